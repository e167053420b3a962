import { App, expect, LAPTOP, lines, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';

async function openLab(app, site, options = {}) {
  await app.page.goto(`${site.url}?${new URLSearchParams({ problem: 'lab', ...options })}`);
  await expect(app.canvas).toBeVisible();
}

const nameOf = (index) => `${'ABCDEFGHIJ'[index % 10]}${Math.floor(index / 10) + 1}`;

/** The opponent's fleets. Each letter is a ship. */
const RUSSIAN_FLEET = [
  'aaaa.b.c.d',
  '.....b.c..',
  'ee...b.c..',
  '..........',
  '...f....g.',
  '...f......',
  '......hh..',
  'i.........',
  '..........',
  '.....j....',
];
const TOUCHING_FLEET = [
  '..........',
  '..........',
  '..........',
  '...bbbbc..',
  '..aaaaac..',
  '...eed.c..',
  '.....d....',
  '.....d....',
  '..........',
  '..........',
];

for (const [name, options] of [
  ['a laptop', LAPTOP],
  ['a small phone', { ...PHONE, viewport: { width: 360, height: 640 } }],
]) {
  test.describe(name, () => {
    test.use(options);

    test('the best shot, the replies and the board share the first screen', async ({
      app,
      site,
    }) => {
      await openLab(app, site, { lang: 'ru' });
      await expect(app.badge).toHaveText('В1');
      for (const part of [app.answer, app.button('Убит'), app.canvas]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await expect(app.output).toBeHidden();
      await app.scope.getByText('Числа для каждой клетки').click();
      await expect(app.output).toBeVisible();
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [preset, fleet, asks] of [
    ['russian', RUSSIAN_FLEET, false],
    ['milton-bradley', TOUCHING_FLEET, true],
  ]) {
    test(`a whole ${preset} game is played by the best shots`, async ({ app, page, site }) => {
      test.slow();
      await openLab(app, site);
      await page.getByLabel('Game', { exact: true }).selectOption(preset);
      await expect(app.answer).toContainText(asks ? '15 046 987 768' : '1 855 545 978 831 780');
      await page.evaluate(() => scrollTo(0, 0));
      const cells = [...fleet.join('')];
      const afloat = [...cells];
      const board = await app.canvas.boundingBox();
      const question = page.getByRole('group', { name: 'Which ship has sunk?' });
      let questions = 0;
      while (afloat.some((cell) => cell !== '.')) {
        await expect(app.answer).toContainText(/Best shot/);
        await expect(app.badge).toBeInViewport({ ratio: 1 });
        const shot = await app.badge.textContent();
        const index = cells.findIndex((_, i) => nameOf(i) === shot);
        const [ship] = afloat.splice(index, 1, '.');
        await app.button(ship === '.' ? 'Miss' : afloat.includes(ship) ? 'Hit' : 'Sunk').tap();
        await page.touchscreen.tap(...(await app.at(Math.floor(index / 10), index % 10)));
        await expect(
          question.or(app.badge.filter({ hasNotText: new RegExp(`^${shot}$`) })),
        ).toBeVisible();
        if (!(await question.isVisible())) continue;
        questions++;
        await app.button(`${nameOf(cells.indexOf(ship))}–${nameOf(cells.lastIndexOf(ship))}`).tap();
        await expect(app.badge).not.toHaveText(shot);
      }
      await expect(app.answer).toContainText('The whole fleet is sunk');
      await expect(page.locator('.fleet-strip .gone')).toHaveCount(4);
      expect(await app.canvas.boundingBox()).toEqual(board);
      expect(questions > 0).toBe(asks);
      await app.button('Undo').tap();
      await expect(app.answer).toContainText(/Best shot/);
    });
  }

  test('the lab asks which ship has sunk, and the board stays', async ({ app, page, site }) => {
    await openLab(app, site, { fleet: '3 2', touching: 'any', input: '..xx.' });
    await app.button('Sunk').tap();
    const board = await app.canvas.boundingBox();
    await page.touchscreen.tap(...(await app.at(0, 4)));
    const choices = page.getByRole('group', { name: 'Which ship has sunk?' }).locator('.button');
    await expect(choices).toHaveText(['C1–E1', 'D1–E1']);
    expect(await app.canvas.boundingBox()).toEqual(board);
    expect(await violations(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
    await choices.last().tap();
    await expect(app.input).toHaveValue(lines('..x##'));
    await expect(app.badge).toHaveText('A1');
  });
});

test('a ship is sunk by a drag, and by the keyboard', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '3 2', touching: 'any', input: '.xx..\n.....' });
  await app.button('Sunk').click();
  await app.drag([0, 0], [0, 2]);
  await expect(app.input).toHaveValue(lines('###../.....'));
  await app.button('Undo').click();
  await expect(app.input).toHaveValue('.xx..\n.....');

  await app.canvas.focus();
  for (const key of ['Home', 'Space']) await page.keyboard.press(key);
  await expect(app.button('A1–B1')).toBeVisible();
  for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expect(app.input).toHaveValue(lines('##x../.....'));
  await expect(app.canvas).toBeFocused();
  await expect(app.caption).toHaveText('A1. A sunk ship.');
});

test('a shape with no ships keeps its row', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '3 2 1', input: '........' });
  const [counts, text] = [page.locator('.ship-types b'), page.getByLabel('The fleet as text')];
  await app.button('One ship “2” fewer').click();
  await expect(counts).toHaveText(['1', '0', '1']);
  await app.button('One ship “3” fewer').click();
  await expect(counts).toHaveText(['0', '0', '1']);
  await expect(app.button('One ship “2” fewer')).toBeDisabled();
  await app.button('One ship “2” more').click();
  await expect(counts).toHaveText(['0', '1', '1']);
  await expect(text).toHaveValue('2 1');
});

test('a drawn ship is named in words, and its row is kept too', async ({ app, page, site }) => {
  await openLab(app, site, { fleet: '###/.#. 1', input: '.....\n.....' });
  await app.button(/^One ship of this shape fewer.*row 2: 2\.$/).click();
  await expect(page.getByLabel('The fleet as text')).toHaveValue('1');
  await app.button(/^One ship of this shape more/).click();
  await expect(page.locator('.ship-types b')).toHaveText(['1', '1']);
  await expect(page.locator('.fleet-strip')).not.toContainText('#');
});

test('a draft of version 1 opens as written, and keeps its seed', async ({ app, page, site }) => {
  const rules = { fleet: '3 1', touching: 'none', anyNumber: false };
  const boards = { marks: 'xx#..\n.....\n', drawing: '#.\n', order: '2 1\n' };
  const lab = { mode: 'deal', seed: 1, ...rules, ...boards };
  await page.addInitScript(
    (draft) => {
      localStorage['seabattle:draft:lab'] ??= draft;
    },
    JSON.stringify({ version: 1, problem: 'lab', input: '', lab }),
  );
  await openLab(app, site);
  for (const [mode, board] of [
    ['Validate', boards.drawing],
    ['Shot order', boards.order],
    ['Deal', boards.marks],
    ['Count', boards.marks],
  ]) {
    await app.button(mode).first().click();
    await expect(app.input).toHaveValue(board);
  }
  await app.button('Sunk').click();
  await app.click(0, 0);
  await expect(app.input).toHaveValue(lines('###../.....'));
  const stored = () => page.evaluate(() => JSON.parse(localStorage['seabattle:draft:lab']).lab);
  await expect.poll(stored).toMatchObject({ ...lab, mode: 'count', marks: lines('###../.....') });
});

test('two visitors are dealt different fleets, and a reload keeps each', async ({
  browser,
  site,
}) => {
  const fleets = [];
  for (const visitor of [0, 1]) {
    const app = new App(await browser.newPage());
    await openLab(app, site, { mode: 'deal' });
    await expect(app.output).toContainText('#');
    fleets[visitor] = await app.output.textContent();
    await app.expectInAddress('deal');
    await app.page.reload();
    await expect(app.output).toHaveText(fleets[visitor]);
    await app.page.close();
  }
  expect(fleets[0]).not.toBe(fleets[1]);
});
