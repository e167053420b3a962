import { createSeaBattle } from 'seabattle';
import { modelOf } from '../problem-programs.js';
import { App, expect, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { drop } from './support/drop.js';
import { SITE, serve } from './support/server.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const BOAT = 'last-boat:ship=L3:touching=none';

async function openMaker(page, site, problem) {
  await page.goto(`${site.url}?tab=teacher&problem=${problem}`);
  await page.getByRole('button', { name: 'Make a variant' }).click();
  const maker = page.locator('.dialog-maker');
  await expect(maker.locator('.maker-result code')).toHaveText(problem);
  return { maker, id: maker.locator('.maker-result code'), preview: maker.locator('.preview') };
}

test('from the teacher’s variant to the student’s hand-in', async ({
  app,
  page,
  site,
  context,
}) => {
  const { maker, id, preview } = await openMaker(page, site, 'last-boat');
  await maker.getByRole('button', { name: 'Ship “L3”' }).click();
  await maker.getByRole('combobox', { name: 'Touching' }).selectOption('none');
  await expect(id).toHaveText(BOAT);
  await expect(preview.locator('.ship-row [role=img]')).not.toHaveCount(0);
  expect(await violations(page)).toEqual([]);
  await app.button('Use this variant').click();
  const link = await app.copied('Copy a link for students');
  await app.button('Model solution').click();
  await expect(page.getByText('Copied', { exact: true })).toBeHidden();
  const model = await app.copied('Copy the solution');
  await app.closeDialog();

  const student = new App(await context.newPage());
  await student.page.goto(link);
  await student.write(modelOf('last-boat', 'python'));
  await student.press('Submit', 'WA');
  await expect(student.canvas).toBeVisible();
  await student.write(model);
  await student.press('Submit', 'OK');
  await expect(student.page.locator('.guide')).toHaveCount(0);
  await student.openTab('Course');
  await expect(student.page.locator('.variants li')).toContainText([/ship L3.*Solved/is]);
  await student.button('Hand in').click();
  await student.page.getByLabel('Your name').fill('Aru');
  const { bytes } = await student.take('Save the file');
  await student.page.close();

  await drop(page, { 'aru.json': bytes.toString() });
  await app.button('Judge all').click();
  await expect(page.locator('.marks-sheet .mark')).toHaveText('100', { timeout: RUN_TIMEOUT });
  await expect(page.locator('.marks-sheet thead')).toContainText(
    'The last boat (ship L3 · no touching',
  );
});

test('the maker refuses with a reason, takes a drawn ship, and draws from a word', async ({
  app,
  page,
  site,
}) => {
  const { maker, id } = await openMaker(page, site, 'classic-fleet');
  await maker.getByLabel('Rows').fill('2');
  await expect(app.refusal).toContainText('2×10');
  await expect(app.button('Use this variant')).toBeDisabled();
  await maker.getByLabel('Rows').fill('12');
  await expect(id).toHaveText('classic-fleet:size=12x10');

  await app.button('Draw a new ship').click();
  await page.locator('.shape-grid').waitFor();
  await page.keyboard.press('Escape');
  await expect(id).toHaveText('classic-fleet:size=12x10');
  await app.button('Draw a new ship').click();
  for (const cell of [0, 1, 6, 7]) await page.locator('.shape-grid button').nth(cell).click();
  await app.button('Add to the fleet').click();
  await expect(id).toContainText('xx_xx');

  const seed = 'Әлия <b>';
  await maker.getByLabel('Generate from a word').fill(seed);
  await page.keyboard.press('Enter');
  await expect(id).toHaveText(await (await createSeaBattle()).variant('classic-fleet', { seed }));
});

test('a variant opens with the server gone, and its draft stays', async ({ app, page }) => {
  const server = await serve({ folder: SITE, base: '/' });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  await app.open(`?problem=${BOAT}`, server.url);
  await app.enter('2 3 ... ...', '8');
  await app.expectInAddress('2 3 ... ...');
  await app.open('', server.url);
  await expect(app.badge).toHaveText('8');
});

test('a refusal of an id is in the page’s language, and a seed stays text', async ({
  app,
  page,
}) => {
  await app.open('?lang=ru&problem=hardest-fleet:size=3x3');
  await expect(app.notices).toContainText(/[а-я]{4}.*3×3|3×3.*[а-я]{4}/);
  await app.open(`?lang=en&problem=${encodeURIComponent('equation:seed=<b>`x`</b>')}`);
  await expect(page.locator('.problem-name small')).toHaveText('tests “<b>`x`</b>”');
});

test('a sandboxed frame shows a variant', async ({ page, site }) => {
  const address = `${site.url}embed.html?lang=en&problem=${BOAT}&input=2 3 ... ...`;
  await page.goto(`${site.url}lesson.html`);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="1200" height="900" src="${address}"></iframe>`,
  );
  const frame = new App(page, page.frameLocator('iframe'));
  await expect(frame.badge).toHaveText('8');
  await expect(frame.scope.locator('.ship-row')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the maker and a variant’s tools fit', async ({ app, page, site }) => {
    const { maker } = await openMaker(
      page,
      site,
      'classic-fleet:fleet=5-4-3-3-2:touching=corners:size=8x12',
    );
    expect(await maker.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    await app.button('Use this variant').click();
    await expect(app.button('Model solution')).toBeVisible();
    expect(await overflow(page)).toBe(0);
  });
});
