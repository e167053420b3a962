import { expect, lines, PHONE, test } from './support/app.js';

test.use(PHONE);

const EMPTY = lines('4 4/..../..../..../....');

/** How long a finger rests before it holds. */
const HOLD_MS = 320;

/**
 * Moves real fingers, each from its first point to its second, after a rest. The page's clock
 * stands still but for that rest, so a slow machine cannot turn a touch into a hold.
 */
async function swipe(page, fingers, restMs = 0) {
  const session = await page.context().newCDPSession(page);
  const send = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      })),
    });
  const expectFingers = (count) =>
    expect.poll(() => page.evaluate(() => window.fingers.size)).toBe(count);

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3_600_000));
  await send('touchStart', 0);
  await expectFingers(fingers.length);
  await page.clock.runFor(restMs);
  for (let step = 1; step <= 6; step++) await send('touchMove', step / 6);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectFingers(0);
  await page.clock.resume();
}

/** Runs in the page, and keeps the pointers that it has seen go down and not yet end. */
function trackFingers() {
  window.fingers = new Set();
  addEventListener('pointerdown', ({ pointerId }) => window.fingers.add(pointerId));
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, ({ pointerId }) => window.fingers.delete(pointerId));
  }
}

test.beforeEach(async ({ app, page }) => {
  await page.clock.install();
  await page.addInitScript(trackFingers);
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
