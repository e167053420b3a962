// Points, the star, and the way on from a solved problem.
import { createSeaBattle } from '../../dist/package/node.js';
import { modelOf } from '../problem-programs.js';
import { expect, RUN_TIMEOUT } from './support/app.js';
import { violations } from './support/axe.js';
import { test } from './support/host.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const sb = await createSeaBattle();

/** The model, which first runs `code` on a field of more than `cells` cells. */
const failingPast = (id, cells, code) => `import io, sys
text = sys.stdin.read()
if int(text.split()[0]) * int(text.split()[1]) > ${cells}:
    ${code}
sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
${modelOf(id, 'python')}`;

async function pasteRightOutputs(app, id) {
  const inputs = (await sb.tests(id)).filter(({ tricky }) => tricky);
  await app.choosePasting();
  for (const [i, { answer }] of inputs.entries()) {
    await expect(app.button('Next problem')).toHaveCount(0);
    if (i > 0) await app.button('Next input').click();
    await expect(app.badge).toHaveText('?');
    await app.attempt.fill(answer);
  }
  await expect(app.outcome).toContainText('All the pasted outputs are right');
}

test('points go by groups, the best is kept, and OK leads to the next problem', async ({
  app,
  page,
}) => {
  const groups = page.locator('.group-scores b');
  await app.open('?problem=last-boat&tab=program');
  await app.write(failingPast('last-boat', 9999, 'sys.exit(print(-1))'));
  await app.press('Submit', 'WA');
  await expect(app.answer).toContainText('70 of 100 points');
  await expect(groups).toHaveText(['30 / 30', '20 / 20', '20 / 20', '0 / 30']);
  await expect(app.button('Next problem')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  await app.write(failingPast('last-boat', 9999, '__import__("numpy")'));
  await app.press('Submit', '?');
  await expect(groups.last()).toHaveText('? / 30');
  await expect(app.results).toContainText('Your program may be right there');

  await app.write('print(-1)');
  await app.press('Submit', 'WA');
  await expect(app.outcome).toContainText(/\b0 of 100 points.*Your best: 70 of 100/s);
  await app.button('My input').click();
  await app.button('Show the failing input').click();
  await expect(app.badge).toHaveText('WA');

  await app.write(modelOf('last-boat', 'python'));
  await app.press('Submit', 'OK');
  const next = await page.locator('.way-on p').textContent();
  expect(await violations(page)).toEqual([]);
  await app.button('Next problem').click();
  await expect(page.locator('.header')).toContainText(next);
  await expect(page.locator('.header')).not.toContainText('The last boat');
});

test('the challenge is an invitation, and leaving it keeps the OK', async ({ app, page }) => {
  const note = page.locator('.challenge-note');
  await app.open('?problem=largest-ship&tab=program');
  await app.write(failingPast('largest-ship', 10_000, 'while True: pass'));
  await app.button('Submit').click();
  await expect(page.locator('.activity')).toContainText('For the star', { timeout: RUN_TIMEOUT });
  await expect(app.badge).toHaveText('OK');
  await page.reload();
  await expect(app.outcome).toContainText('Your best: 100 of 100');

  await app.write(failingPast('largest-ship', 10_000, '1 // 0'));
  await app.press('Submit', 'OK');
  await expect(note).toContainText(/Try for the star.*50,000/s);
  await expect(page.locator('.program-columns .bad')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  await app.write(modelOf('largest-ship', 'python'));
  await app.press('Submit', 'OK');
  await expect(note).toContainText('The star is yours');
});

test('a host hears the OK of a frame that is left during the challenge', async ({ host, page }) => {
  await host.show(host.iframe('?problem=largest-ship&tab=program'));
  const app = host.framed();
  await app.write(failingPast('largest-ship', 10_000, 'while True: pass'));
  await app.button('Submit').click();
  await expect(app.outcome).toContainText('For the star', { timeout: RUN_TIMEOUT });
  await page.locator('iframe').evaluate((frame) => frame.setAttribute('src', 'about:blank'));
  const verdicts = async () =>
    (await host.heard('messages')).flatMap(({ verdict }) => verdict ?? []);
  await expect.poll(verdicts).toEqual(['OK']);
});

for (const [panels, courseButtons] of [
  ['', 0],
  ['panels="header program board course"', 1],
]) {
  test(`right pasted outputs lead on, until no problem is left: ${courseButtons} course buttons`, async ({
    host,
  }) => {
    await host.show(
      `${host.script}<sea-battle problem="last-boat best-cell" tab="program" coding="other" ${panels}></sea-battle>`,
    );
    const app = host.element();
    await pasteRightOutputs(app, 'last-boat');
    await expect(app.scope.getByText('seabattle')).toHaveCount(0);
    await app.button('Next problem').click();
    await app.openTab('My program');
    await pasteRightOutputs(app, 'best-cell');
    await expect(app.outcome).toContainText('No problems are left');
    await expect(app.button('Open the course')).toHaveCount(courseButtons);
  });
}
