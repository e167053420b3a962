// The teacher makes an assignment, and gives it out.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { expect, PHONE } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { test } from './support/host.js';
import { fillAssignment, openTeacherPage, saveAssignment } from './support/teacher.js';

const HOSTILE = '"></iframe><img src=x onerror=alert(1)> &amp; Үй';

function assignmentOf(link) {
  const packed = new URL(link).searchParams.get('assignment').replace('v1.', '');
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64url')));
}

/** Reads the code from its pixels, with another library than the one that made it. */
async function scan(page, code) {
  const picture = (await code.screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, picture);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test.use({ timezoneId: 'Asia/Tokyo' });

test('the link and its QR code hold all that the teacher chose', async ({ app, page }) => {
  await app.open('?theme=dark');
  await fillAssignment(app, { title: HOSTILE, problems: ['L-shaped ships', 'The last boat'] });
  await page.getByLabel('Due date').fill('2099-03-01');
  await page.getByLabel('Hints are open').uncheck();
  await page.getByLabel(/Editorials/).check();
  await page.getByLabel(/seeds a variant/).check();

  await app.button('Add a variant of your own').click();
  await page.getByLabel('Rows').fill('7');
  await expect(page.locator('.preview').first()).toHaveAttribute('problem', 'last-boat:size=7x100');
  await app.button('Use this variant').click();
  const link = await saveAssignment(app);

  expect(assignmentOf(link)).toEqual({
    id: expect.any(String),
    title: HOSTILE,
    problems: ['l-ships', 'last-boat', 'last-boat:size=7x100'],
    due: Date.parse('2099-03-01T23:59+09:00'),
    hints: false,
    editorials: true,
    personal: true,
  });
  await expect(page.locator('.assign-heading b')).toHaveText(HOSTILE);
  await expect(page.locator('dialog')).toContainText('works only on this computer');
  expect(await scan(page, page.locator('.qr-code'))).toBe(link);
});

for (const route of ['iframe', 'script']) {
  test(`the ${route} code shows the assignment on another site`, async ({ app, page, host }) => {
    await app.open();
    await fillAssignment(app, { title: HOSTILE, problems: ['L-shaped ships'] });
    await saveAssignment(app);
    await page.locator('dialog').getByRole('button', { name: 'Embed in a site' }).click();
    await page.getByLabel('How to embed').selectOption(route);
    await host.show(await page.getByLabel('HTML code').inputValue());
    const { scope } = route === 'iframe' ? host.framed() : host.element();
    await expect(scope.getByRole('heading', { name: HOSTILE })).toBeVisible();
    await expect(page.locator('img')).toHaveCount(0);
  });
}

test('each fault is named beside its field, and closing the form loses nothing', async ({
  app,
  page,
}) => {
  await app.open();
  await openTeacherPage(app);
  await app.button('New assignment').click();
  await page.getByLabel('Due date').pressSequentially('03');
  await app.button('Save and get the link').click();
  await expect(app.refusal).toHaveText([/title/, /at least one problem/, /whole date/]);

  await page.getByLabel('Title').fill('Week 1');
  await page.getByLabel('Due date').fill('2020-01-01');
  await expect(page.locator('dialog')).toContainText('This time has passed');
  await app.closeDialog();
  await app.button('New assignment').click();
  await expect(page.getByLabel('Title')).toHaveValue('Week 1');
  await expect(page.getByLabel('Due date')).toHaveValue('2020-01-01');
  await expect(app.refusal).toHaveText([/at least one problem/]);
});

test('a stored assignment is edited, removed, brought back and read from its link', async ({
  app,
  page,
}) => {
  const entries = JSON.parse(
    readFileSync(new URL('../formats/saved-assignment-v1.json', import.meta.url), 'utf8'),
  );
  const [[name, entry]] = Object.entries(entries);
  await app.open();
  await page.evaluate((item) => localStorage.setItem(...item), [name, JSON.stringify(entry)]);
  await openTeacherPage(app);
  await app.button('Edit “Үй жұмысы № 1”').click();
  await expect(page.getByLabel('Due time')).toHaveValue('17:00');
  await page.getByLabel('Title').fill('Week 2');
  const link = await saveAssignment(app);
  expect(assignmentOf(link)).toEqual({ ...entry.assignment, title: 'Week 2' });

  await page.reload();
  const rows = page.locator('.assign-list li');
  await app.button('Remove “Week 2”').click();
  await expect(rows).toHaveCount(0);
  await app.button('Undo').click();
  await expect(rows).toHaveText([/Week 2\s*2 problems · due Jan 15, 2027, 5:00.PM/]);

  await app.button('Remove “Week 2”').click();
  await app.button('Add from a link').click();
  const box = page.getByLabel(/Paste the link/);
  await box.fill(link.slice(0, -20));
  await expect(app.refusal).toContainText('This link is broken');
  await box.fill(`Here it is: ${link}.`);
  expect(await saveAssignment(app)).toBe(link);
});

test.describe(() => {
  test.use(PHONE);

  test('the form and the link fit a phone, and axe finds nothing', async ({ app, page }) => {
    await app.open();
    await fillAssignment(app, { title: 'w'.repeat(100), problems: ['L-shaped ships'] });
    expect(await violations(page)).toEqual([]);
    await saveAssignment(app);
    expect(await violations(page)).toEqual([]);
    await app.closeDialog();
    expect(await overflow(page)).toBe(0);
  });
});
