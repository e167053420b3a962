import { expect } from './app.js';

/**
 * Moves real fingers, each from its first point to its second, after a rest. The page's clock
 * stands still but for that rest, so a slow machine cannot turn a touch into a hold.
 */
export async function swipe(page, fingers, restMs = 0) {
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

/** Call it before the page opens. */
export async function prepareSwipes(page) {
  await page.clock.install();
  await page.addInitScript(trackFingers);
}
