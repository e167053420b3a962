import { expect, lines, PHONE, test } from './support/app.js';
import { prepareSwipes, swipe } from './support/fingers.js';

test.use(PHONE);

const EMPTY = lines('4 4/..../..../..../....');

/** How long a finger rests before it holds. */
const HOLD_MS = 320;

test.beforeEach(async ({ app, page }) => {
  await prepareSwipes(page);
  await app.open();
  await app.enter(EMPTY, '16');
  await page.evaluate(() => scrollTo(0, 0));
});

test('a tap paints, and holding explains without painting', async ({ app, page }) => {
  const corner = await app.at(0, 0);
  await swipe(page, [[corner, corner]], HOLD_MS - 1);
  await expect(app.badge).toHaveText('13');
  const beside = await app.at(0, 1);
  await swipe(page, [[beside, beside]], HOLD_MS);
  await expect(app.caption).toContainText('Row 1, column 2. No room');
  await expect(app.badge).toHaveText('13');
});

test('a touch screen is told to hold, and never to point', async ({ app }) => {
  await expect(app.caption).toContainText('Hold a cell to see why, or to drag up or down.');
  await app.open('?problem=sure-hit');
  await expect(app.caption).toHaveText(/Hold a cell to see why\.$/);
});

test('a sideways drag paints', async ({ app, page }) => {
  await swipe(page, [[await app.at(1, 0), await app.at(1, 3)]]);
  await expect(app.input).toHaveValue(lines('4 4/..../****/..../....'));
});

test('an upward swipe scrolls the page and paints nothing', async ({ app, page }) => {
  await swipe(page, [[await app.at(3, 1), await app.at(0, 1)]], HOLD_MS - 1);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(app.input).toHaveValue(EMPTY);
});

test('after a rest, an upward drag paints and the page stays', async ({ app, page }) => {
  await swipe(page, [[await app.at(3, 1), await app.at(0, 1)]], HOLD_MS);
  await expect(app.input).toHaveValue(lines('4 4/.*../.*../.*../.*..'));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a pinch zooms a large field', async ({ app, page }) => {
  await app.enter(`${'.'.repeat(60)}\n`.repeat(60), '3600');
  const [x, y] = await app.at(30, 30);
  await swipe(page, [
    [
      [x - 20, y],
      [x - 100, y],
    ],
    [
      [x + 20, y],
      [x + 100, y],
    ],
  ]);
  await expect.poll(() => app.board.evaluate(({ view }) => view.cellSize)).toBeGreaterThan(15);
  await expect(app.badge).toHaveText('3600');
});
