// Back and Forward on the full page, and their absence from embeds.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, fragmentOf, PHONE } from './support/app.js';
import { test } from './support/host.js';
import { SITE } from './support/server.js';
import { openTeacherPage } from './support/teacher.js';

const entries = (page) => page.evaluate(() => history.length);
const card = (app, title) =>
  app.scope.locator('.problems .problem-card', { hasText: title }).last();
const linkTo = (input) => fragmentOf({ problem: 'last-boat', input });
const follow = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment);

async function expectView(page, [tab, title]) {
  await expect(page.locator('#panel')).toHaveClass(new RegExp(`tab-${tab}$`));
  await expect(page).toHaveTitle(`${title} · Sea Battle`);
}

for (const form of ['site', 'single file']) {
  test(`${form}: Back and Forward go through problems and places`, async ({ app, page, site }) => {
    await app.open(
      '',
      form === 'site' ? site.url : String(pathToFileURL(join(SITE, 'seabattle.html'))),
    );
    const steps = [
      [() => undefined, 'problem', 'The last boat'],
      [() => app.openTab('My program'), 'program', 'The last boat'],
      [() => page.locator('.problem-name').click(), 'course', 'Course'],
      [() => card(app, 'L-shaped ships').click(), 'by-hand', 'L-shaped ships'],
      [() => app.openTab('Problem'), 'problem', 'L-shaped ships'],
      [() => app.openTab('Lab'), 'lab', 'Lab'],
      [() => openTeacherPage(app), 'teacher', 'For teachers'],
    ];
    const before = await entries(page);
    for (const [go, ...view] of steps) {
      await go();
      await expectView(page, view);
    }
    expect(await entries(page)).toBe(before + steps.length - 1);
    await page.reload();
    await expect(page.locator('.teacher-choice select')).toHaveValue('lab');
    for (const [, ...view] of steps.slice(0, -1).reverse()) {
      await page.goBack();
      await expectView(page, view);
    }
    for (const [, ...view] of steps.slice(1)) {
      await page.goForward();
      await expectView(page, view);
    }
    expect(await entries(page)).toBe(before + steps.length - 1);
  });
}

test('an edit adds no entry, and Back keeps the newest work and its undo', async ({
  app,
  page,
}) => {
  await app.open();
  const before = await entries(page);
  await app.enter('1 3\n...', '3');
  await app.expectInAddress('1 3\n...');
  expect(await entries(page)).toBe(before);
  await app.openTab('Course');
  await app.openTab('Problem');
  await app.click(0, 0);
  await expect(app.badge).toHaveText('1');
  await page.evaluate(() => history.go(-2));
  await app.expectInAddress('1 3\n*..\n');
  await expect(app.badge).toHaveText('1');
  await expect(app.notices).toBeEmpty();
  await app.button('Undo').click();
  await expect(app.badge).toHaveText('3');
});

test('Back leaves a link for the draft, and Forward returns to it', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.expectInAddress('1 3\n...');
  await follow(page, linkTo('1 5\n.....'));
  await expect(app.badge).toHaveText('5');
  await page.goBack();
  await expect(app.badge).toHaveText('3');
  await expect(app.notices).toBeEmpty();
  await page.goForward();
  await expect(app.badge).toHaveText('5');
  await expect(app.notices).toContainText('You opened a link');
});

for (const isReloaded of [false, true]) {
  test(`a link’s entry shows the edits made since${isReloaded ? ', after a reload' : ''}`, async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await app.open();
    await app.enter('1 3\n...', '3');
    await follow(page, linkTo('1 5\n.....'));
    await expect(app.badge).toHaveText('5');
    await app.openTab('Course');
    await app.openTab('Problem');
    await app.enter('1 7\n.......', '7');
    await app.expectInAddress('1 7\n.......');
    if (isReloaded) await page.reload();
    await expect(app.badge).toHaveText('7');
    // A save that is still pending would write the address whatever Back does.
    await page.clock.runFor(10_000);
    await page.evaluate(() => history.go(-2));
    await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(1);
    await app.expectInAddress('1 7\n.......');
    await expect(app.badge).toHaveText('7');
  });
}

test('an exercise keeps its input and the answer through the course and a reload', async ({
  app,
  page,
}) => {
  await app.open('?problem=row-fleet&exercise=answer&input=777');
  await app.attempt.fill('12');
  await app.openTab('Course');
  await app.expectInAddress('12');
  await page.reload();
  await expectView(page, ['course', 'Course']);
  await page.goBack();
  await expect(app.input).toHaveValue('777');
  await expect(app.attempt).toHaveValue('12');
});

test('a plain address opens the board, whichever place was open last', async ({ app, page }) => {
  for (const tab of ['course', 'teacher', 'by-hand']) {
    await app.open('?problem=l-ships');
    await page.goto(`${page.url().split('?')[0]}?problem=l-ships&tab=${tab}`);
    await expect(page.locator(`.tab-${tab} > :not(.loading)`).first()).toBeVisible();
    await app.open();
    await expectView(page, ['problem', 'L-shaped ships']);
  }
});

test('undo keys leave the board behind a place alone', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.openTab('Course');
  await page.keyboard.press('ControlOrMeta+Z');
  await page.goBack();
  await expect(app.input).toHaveValue('1 3\n...');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a problem starts at the top, and Back returns to its card', async ({ app, page }) => {
    const scroll = () => page.evaluate(() => scrollY);
    await app.open();
    await app.openTab('Course');
    const last = card(app, 'Counting the fleets');
    await last.focus();
    const left = await scroll();
    expect(left).toBeGreaterThan(500);
    await page.keyboard.press('Enter');
    await expect(page.locator('#panel')).toBeFocused();
    expect(await scroll()).toBe(0);
    await page.goBack();
    await expect(last).toBeFocused();
    expect(await scroll()).toBe(left);
  });
});

test('embeds, and the full page in a frame, leave the host’s history alone', async ({
  host,
  page,
  site,
}) => {
  const full = `<iframe src="${site.url}" width="1000" height="800"></iframe>`;
  await host.show(
    `${host.script}<sea-battle tab="course"></sea-battle>${host.iframe('?tab=course')}${full}`,
  );
  const before = [await entries(page), page.url()];
  for (const [app, frame] of [[host.element()], [host.framed(0), 0], [host.framed(1), 1]]) {
    if (frame !== undefined) await page.locator('iframe').nth(frame).scrollIntoViewIfNeeded();
    await app.openTab('Course');
    await card(app, 'An equation').click();
    await app.openTab('My program');
    await expect(app.editor).toBeVisible();
  }
  expect([await entries(page), page.url()]).toEqual(before);
});
