import { solvableIds } from '../../scripts/lib/texts.js';
import { App, expect, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { fromTeacherPage } from './support/teacher.js';

for (const [name, options, language] of [
  ['a light desktop', { colorScheme: 'light' }, 'en'],
  ['a dark desktop', { colorScheme: 'dark' }, 'ru'],
  ['a light phone', { ...PHONE, colorScheme: 'light' }, 'kk'],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }, 'ru'],
]) {
  test.describe(name, () => {
    test.use(options);
    const expectClean = async (page) => {
      expect(await violations(page)).toEqual([]);
      expect(await overflow(page)).toBe(0);
    };

    test('every problem passes axe and fits the width', async ({ app, page }) => {
      for (const problem of solvableIds()) {
        await app.open(`?problem=${problem}&lang=${language}`);
        await expectClean(page);
        expect(await page.locator('.controls > *').count()).toBeLessThanOrEqual(5);
      }
    });

    test('so do errors, verdicts and dialogs', async ({ app, page }) => {
      await app.open(`?problem=l-ships&lang=${language}#v1.broken`);
      await app.openAttempt();
      await app.attempt.fill('NO');
      await expect(app.badge).toHaveText('WA');
      await expectClean(page);
      await app.input.fill(`1 1 1 ${'ы'.repeat(300)}`);
      await expect(page.locator('.text-error mark')).toBeVisible();
      await expectClean(page);
      for (const opener of ['.header-end .button', '.controls [aria-haspopup]']) {
        await page.locator(opener).click();
        await expect(page.locator('dialog')).toBeVisible();
        await expectClean(page);
        await app.closeDialog();
        await expect(page.locator(opener)).toBeFocused();
      }
    });
  });
}

test('the theme follows the system, and can be chosen', async ({ app, page }) => {
  await app.open();
  await app.enter('1 2\n*.', '0');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => app.groundOf(0, 1)).toBe('#16374e');
  await app.button('Menu').click();
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('light');
  await expect.poll(() => app.groundOf(0, 1)).toBe('#d5e8f1');
});

const openProjector = (app) => fromTeacherPage(app, 'Projector view');

test('the projector view shows the board alone and large', async ({ app, page }) => {
  await app.open();
  const usual = await app.canvas.boundingBox();
  await openProjector(app);
  await expect(page.locator('dialog canvas')).toBeVisible();
  await expect
    .poll(async () => (await app.canvas.boundingBox()).height)
    .toBeGreaterThan(usual.height * 1.4);
  expect(await violations(page)).toEqual([]);
  await app.closeDialog();
  await expect(page.locator('.stage canvas')).toBeVisible();
});

test('the projector has the question and the fields, and hides the answer until it is shown', async ({
  app,
  page,
}) => {
  await app.open('?problem=l-ships');
  await openProjector(app);
  const projector = new App(page, page.locator('dialog'));
  const chips = projector.scope.locator('.chip');
  const marks = () => projector.board.evaluate(({ drawing }) => drawing.marks.length);
  await expect(projector.scope.locator('.problem-question')).toHaveText(/\?$/);
  await projector.button('Hide the answer').click();
  await chips.nth(1).click();
  await expect(chips.nth(1)).toHaveAttribute('aria-pressed', 'true');
  await projector.canvas.hover();
  await expect(projector.caption).toHaveText(/^Row \d+, column \d+\. (A ship|Water)\.$/);
  await expect(projector.badge).toHaveText('?');
  await expect(projector.scope).not.toContainText(/YES|NO/);
  expect(await marks()).toBe(0);
  expect(await violations(page)).toEqual([]);

  await page.mouse.move(0, 0);
  await projector.button('Show the answer').click();
  await expect(projector.badge).toHaveText('NO');
  await expect(chips).toHaveText([/YES/, /NO/, /YES/]);
  expect(await marks()).toBeGreaterThan(0);

  await projector.button('Hide the answer').click();
  await app.closeDialog();
  await expect(app.badge).toHaveText('NO');
  await openProjector(app);
  await expect(projector.badge).toHaveText('?');
});

test('with the answer hidden, the projector still has all of the input', async ({ app, page }) => {
  for (const [query, given] of [
    ['?problem=equation&input=x%2B1%3D9', 'x+1=9'],
    ['?problem=sure-hit', /ships: 2/i],
  ]) {
    await app.open(query);
    await openProjector(app);
    await app.button('Hide the answer').click();
    await expect(page.locator('dialog .badge')).toHaveText('?');
    await expect(page.locator('.projection-given')).toHaveText(given);
  }
});

test('printing gives the statement alone, dark on white, though it is folded', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await app.open('?theme=dark');
  await expect(page.locator('.statement')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.statement')).toHaveCSS('color', 'rgb(20, 40, 58)');
  for (const part of [
    '.header',
    '.problem-question',
    '.next-step',
    '.stage',
    '.unfold-texts',
    '.texts',
  ])
    await expect(page.locator(part)).toBeHidden();
  await expect(page.locator('.sample pre').first()).toBeVisible();
});

test.describe('with no JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the page says which browsers it needs', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText('Firefox 115+')).toBeVisible();
  });
});
