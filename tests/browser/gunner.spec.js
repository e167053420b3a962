// The interactive problem in the page: a bot's result, its replays and its faults.
import { readFileSync } from 'node:fs';
import { modelOf } from '../problem-programs.js';
import { expect, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { violations } from './support/axe.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const PROGRAM_TAB = '?problem=gunner&tab=program';
const bot = (name) => readFileSync(new URL(`../bots/${name}.py`, import.meta.url), 'utf8');
const numbersIn = async (locator) => (await locator.allTextContents()).map(Number);

test('the statement shows a dialogue, and never the hidden fleet as a sample', async ({
  app,
  page,
}) => {
  await app.open('?problem=gunner');
  await expect(page.locator('.sample .dialogue td').first()).toHaveText('1');
  await expect(page.locator('.sample')).toContainText('miss');
  await expect(page.locator('.sample')).not.toContainText('#');
  await app.button(/Write a bot/).click();
  await expect(app.outcome).toContainText('100 games');
});

test('a submission gets points, a place on the scale, a histogram and its replays', async ({
  app,
  page,
}) => {
  await app.open(PROGRAM_TAB);
  await app.write(bot('2-skip-water'));
  await app.press('Submit', 'OK');
  await expect(app.answer).toContainText('53 of 100 points');
  await expect(page.locator('.bot-scale span')).toHaveText([/Hard/, /Medium/, /Easy/, 'Your bot']);
  await expect(page.locator('.bot-scale .own b')).toHaveText('76.5');
  const bins = await numbersIn(page.locator('.bot-histogram b'));
  expect(bins.reduce((sum, games) => sum + games)).toBe(100);
  await expect(app.button('Next problem')).toHaveCount(0);

  const picker = page.getByLabel('Game to replay');
  const names = await picker.locator('option').allTextContents();
  const shots = names.map((name) => Number(name.match(/(\d+) shots/)[1]));
  expect(shots).toEqual([...shots].sort((a, b) => b - a));
  expect(shots.reduce((sum, each) => sum + each) / 100).toBeCloseTo(76.5, 0);
  const replay = page.locator('.bot-replay');
  await expect(replay).toContainText(`Shot 1 of ${shots[0]}`);
  await picker.selectOption({ index: 99 });
  await expect(replay).toContainText(`Shot 1 of ${shots[99]}`);
  await expect(replay).toContainText('Skill', { timeout: RUN_TIMEOUT });
  expect(await violations(page)).toEqual([]);

  await app.button('Back to my fleet').click();
  await expect(app.input).toHaveValue(/^1\n/);
  await app.button('Replay the games').click();
  await expect(replay).toContainText(`Shot 1 of ${shots[0]}`);

  await page.reload();
  await expect(app.outcome).toContainText('Your best: 53 of 100 points');
  await app.openTab('Course');
  await expect(page.locator('.standing')).toHaveText('53 of 100 points');
});

for (const coding of ['python', 'c', 'cpp']) {
  test(`in ${coding}, the starter wins and the model earns all the points`, async ({ app }) => {
    await app.open(`${PROGRAM_TAB}&coding=${coding}`);
    await app.press('Run', 'OK');
    await expect(app.answer).toContainText('Games won: 1');
    await app.write(modelOf('gunner', coding));
    await app.press('Submit', 'OK');
    await expect(app.answer).toContainText('100 of 100 points');
    await expect(app.button('Next problem')).toBeVisible();
  });
}

test('an illegal shot is drawn, and a stuck bot is told why', async ({ app, page }) => {
  const replay = page.locator('.bot-replay');
  const drawn = () => app.board.evaluate(({ drawing }) => drawing.marks.flatMap((m) => m.cells));
  const firing = (...shots) =>
    `input()\nfor shot in ${JSON.stringify(shots)}:\n    print(shot, flush=True)\n    input()\n`;
  await app.open(PROGRAM_TAB);

  await app.write(firing('1 1', '4 7', '4 7'));
  await app.press('Submit', 'WA');
  await expect(replay).toContainText('Shot 3 is illegal');
  await expect.poll(drawn).toEqual([[3, 6]]);
  await app.button('Back to my fleet').click();
  await app.button('Show the game that failed').click();
  await expect(replay).toContainText('Shot 3 is illegal');

  await app.write(firing('0 5'));
  await app.press('Run', 'WA');
  await expect(replay).toContainText('Shot 1 is illegal');
  await expect.poll(drawn).toEqual([[-1, 4]]);

  await app.write('import sys\nsys.stdin.readline()\nprint(1, 1)\nsys.stdin.readline()\n');
  await app.press('Run', 'TLE');
  await expect(app.answer).toContainText('Line 4: The program waits for a reply');

  await app.write('input()\ninput()\n');
  await app.press('Run', 'TLE');
  await expect(app.answer).toContainText('Line 2: The program waits for input that will not come');

  await app.write('input()\nprint("<b>A1</b>", flush=True)\ninput()\n');
  await app.press('Run', 'PE');
  await expect(replay.locator('.dialogue td').last()).toHaveText('<b>A1</b>');
});

test('a run against an illegal fleet is refused, and blames no program', async ({ app }) => {
  await app.open(PROGRAM_TAB);
  await app.click(0, 0);
  await expect(app.input).toHaveValue(/^1\n#/);
  await app.button('Run').click();
  await expect(app.outcome.locator('.refusal')).toContainText('fleet', { timeout: RUN_TIMEOUT });
  await expect(app.outcome.locator('.badge')).toHaveCount(0);
});

test('another language gets the command, and nothing to paste', async ({ app }) => {
  await app.open(PROGRAM_TAB);
  await app.button('Other').click();
  expect(await app.copied('Copy the command')).toBe('seabattle judge gunner -- ./bot');
  await expect(app.attempt).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the scale comes before the replay, and nothing is wider than the screen', async ({
    app,
    page,
  }) => {
    await app.open(`${PROGRAM_TAB}&lang=kk`);
    await app.button('Жіберу').click();
    await expect(app.outcome.locator('.badge')).toHaveText('OK', { timeout: RUN_TIMEOUT });
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    expect(await top('.bot-scale')).toBeLessThan(await top('.bot-replay'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
