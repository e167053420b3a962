// The boards to solve by hand, on a small phone unless a test says otherwise.
import { solvableIds } from '../../scripts/lib/texts.js';
import { App, expect, PHONE } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { test as base } from './support/host.js';
import { SITE, serve } from './support/server.js';

const WARM_UPS = ['two-circles', 'equation'];
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

class Hand extends App {
  constructor(page, scope = page) {
    super(page, scope.locator('.hand'));
    this.title = this.scope.getByRole('heading');
    this.text = this.scope.getByRole('textbox');
    this.main = this.scope.locator('.hand-main');
    this.verdict = this.scope.getByRole('status');
  }

  /** Each cell is a row and a column, counted from 1 as on the screen. */
  async tap(...cells) {
    for (const [row, column] of cells)
      await this.page.touchscreen.tap(...(await this.at(row - 1, column - 1)));
  }

  async check(verdict) {
    await this.button('Check').click();
    await expect(this.verdict).toContainText(verdict);
  }

  async type(text, verdict) {
    await this.text.fill(text);
    await this.check(verdict);
  }

  async next(board) {
    await this.button('Next board').click();
    await expect(this.title).toHaveText(`Board ${board} of 3`);
    await expect(this.main).toHaveText('Check');
  }
}

const test = base.extend({
  hand: async ({ page, site }, use) => {
    const hand = new Hand(page);
    hand.open = async (problem, more = '') => {
      await page.goto(`${site.url}?problem=${problem}&tab=by-hand${more}`);
      await expect(hand.canvas).toBeVisible();
    };
    await use(hand);
  },
});

test.use(SMALL_PHONE);

test('three boards lead to the program, leave the draft alone, and outlast a reload', async ({
  app,
  hand,
  page,
}) => {
  await app.open('?problem=last-boat');
  await app.click(1, 1);
  await expect(app.button('Undo')).not.toHaveAttribute('aria-disabled');
  const draft = await app.input.inputValue();
  await app.button('By hand: 0 of 3').click();
  await expect(hand.title).toHaveText('Board 1 of 3');

  const place = await hand.canvas.boundingBox();
  await hand.check('Mark your answer on the board first.');
  await hand.tap([2, 2], [1, 2]);
  await expect(hand.text).toHaveValue('2');
  await hand.check(/Not yet\..*shares a side/s);
  expect(await hand.canvas.boundingBox()).toEqual(place);
  await hand.tap([1, 2]);
  await hand.check('Right: 1.');
  expect(await hand.canvas.boundingBox()).toEqual(place);
  await hand.tap([2, 2]);
  await expect(hand.verdict).toContainText('a ship at a corner does not matter');

  await hand.next(2);
  await hand.type('4', 'Right: 4.');
  await page.keyboard.press('ControlOrMeta+Z');
  await hand.button('Try your own field').click();
  await expect(app.button('By hand: 2 of 3')).toBeVisible();
  await expect(app.input).toHaveValue(draft);
  await app.button('Undo').click();
  await expect(app.input).not.toHaveValue(draft);
  await expect(app.button('Undo')).toHaveAttribute('aria-disabled');

  await page.reload();
  await app.button('By hand: 2 of 3').click();
  await expect(hand.title).toHaveText('Board 3 of 3');
  await expect(hand.button('Board 2, solved')).toBeVisible();
  await hand.type('3', 'Right: 3.');
  await hand.button(/^Write a program/).click();
  await expect(page.getByRole('tab', { name: 'My program' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
});

test('a problem that opens on its boards has its question, in the page’s language', async ({
  app,
  hand,
  page,
}) => {
  await app.open('?lang=ru');
  await app.openTab('Курс');
  await page.locator('.problem-card', { hasText: 'Сколько кораблей' }).click();
  await expect(hand.scope).toContainText('Сколько кораблей на поле?');
  await hand.text.fill('3');
  await hand.button('Проверить').click();
  await expect(hand.verdict).toContainText('На поле 3 корабля.');
});

test('a slip is not called wrong, and a shown answer does not count', async ({ hand }) => {
  await hand.open('damage-report');
  await hand.type('<b>2</b>', '“<b>2</b>” is not a whole number.');
  await hand.type('203', 'Type 3 numbers');
  await expect(hand.button('Show why')).toHaveCount(0);
  await hand.type('2 1 3', /Not yet\..*place 2/s);
  await hand.button('Show why').click();
  await expect(hand.verdict).toContainText('The answer: 2 0 3.');
  await expect(hand.button('Board 1')).toBeVisible();
  await hand.button('Try again').click();
  await hand.type('2, 0, 3', 'Right: 2 0 3.');
  await expect(hand.button('Board 1, solved')).toBeVisible();
});

test('choices, with numbers after one of them', async ({ hand }) => {
  await hand.open('l-ships');
  await hand.check('Choose an answer first.');
  await hand.button('No').click();
  await hand.check('touch at a corner');
  await hand.next(2);
  await hand.button('Yes').click();
  await hand.type('5 1', 'their order is not');
  await hand.type('1 5', 'Right: Yes, 1 5.');
});

test('a word for each shot, and a replay of the shots', async ({ hand }) => {
  await hand.open('referee');
  const words = ['hit', 'miss', 'sunk', 'hit'];
  for (const word of words) await hand.button(word).click();
  await hand.check(`Right: ${words.join(', ')}.`);
  const ground = await hand.groundOf(0, 2);
  await hand.scope.getByRole('slider').fill('2');
  await expect(hand.verdict).toContainText('Shot 2');
  await expect.poll(() => hand.groundOf(0, 2)).not.toBe(ground);
});

test('one cell, and several cells', async ({ hand }) => {
  await hand.open('best-cell');
  await hand.tap([1, 2]);
  await hand.check('There is a better cell.');
  await hand.tap([3, 3]);
  await hand.check('Right!');

  await hand.open('sure-hit');
  await expect(hand.scope.getByText('Length of a ship: 3')).toBeVisible();
  await hand.tap([1, 2]);
  await hand.check('can miss');
  await hand.tap([1, 3]);
  await hand.check('Fewer cells are enough.');
  await hand.tap([1, 2]);
  await hand.check('Right!');
});

test('a fleet is drawn once, and mended for the next board', async ({ hand }) => {
  await hand.open('hardest-fleet');
  const rows = { 1: '####.###', 3: '###.##.##', 5: '##.#.#.#.#' };
  for (const [row, cells] of Object.entries(rows))
    await hand.tap(
      ...[...cells].flatMap((cell, i) => (cell === '#' ? [[Number(row), i + 1]] : [])),
    );
  await hand.check('Right!');
  await hand.next(2);
  await hand.check('Right!');
  await hand.next(3);
  await hand.check(/Not yet\..*round 100/s);
  await hand.button('Clear').click();
  await hand.check('Mark your answer on the board first.');
});

for (const [name, langs, device] of [
  ['a phone', ['en', 'ru', 'kk'], SMALL_PHONE],
  [
    'a laptop',
    ['ru'],
    { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false },
  ],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    for (const lang of langs) {
      test(`every board fits the screen, in ${lang}`, async ({ hand, page }) => {
        test.slow();
        for (const problem of solvableIds().filter((id) => !WARM_UPS.includes(id))) {
          await hand.open(problem, `&lang=${lang}`);
          for (const step of await hand.scope.locator('.hand-steps button').all()) {
            await step.click();
            await hand.main.click();
            await expect(hand.scope.locator('.hand-verdict.malformed')).toBeVisible();
            const { y, height } = await hand.scope.locator('.hand-verdict').boundingBox();
            const bottom = y + height + (await page.evaluate(() => scrollY));
            expect.soft(bottom, problem).toBeLessThanOrEqual(device.viewport.height);
            expect.soft(await overflow(page), problem).toBe(0);
            await expect(hand.board).not.toHaveAttribute('zoomable');
          }
        }
      });
    }
  });
}

test('the keyboard alone solves a board, and a screen reader hears it', async ({ hand, page }) => {
  await hand.open('caught-cheating');
  await hand.button('Statement').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('opponent');
  await page.keyboard.press('Escape');
  await expect(hand.button('Statement')).toBeFocused();
  for (const key of ['Tab', 'End', 'Space']) await page.keyboard.press(key);
  await expect(hand.scope.locator('.hand-board [aria-live]')).toHaveText(
    'Cell 7. Water. Shot 1. Marked by you.',
  );
  for (const key of ['Tab', '2', 'Enter']) await page.keyboard.press(key);
  await expect(hand.verdict).toContainText('The answer is smaller.');
  expect(await violations(page)).toEqual([]);
  for (const key of ['Backspace', '1', 'Enter']) await page.keyboard.press(key);
  await expect(hand.button('Next board')).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(hand.title).toHaveText('Board 2 of 3');
});

test('it opens offline, though it was never opened before', async ({ app, hand, page }) => {
  const server = await serve({ folder: SITE });
  await app.open('', server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.close();
  await page.goto(`${server.url}?problem=largest-ship&tab=by-hand`);
  await hand.type('0', 'Right: 0.');
});

test('a sandboxed embed that names it', async ({ host, page }) => {
  const query = '?problem=largest-ship&tab=by-hand';
  await host.show(host.iframe(query, 'sandbox="allow-scripts" style="width: 340px"'));
  const hand = new Hand(page, page.locator('iframe').contentFrame());
  await hand.text.fill('0');
  await hand.text.press('Enter');
  await expect(hand.verdict).toContainText('Right: 0.');
  await hand.next(2);
  await hand.type('3', 'Right: 3.');
});
