// The boards that only the later problems have: rectangles, strips and overviews.
import { createSeaBattle } from 'seabattle';
import { problemFolder, textsIn } from '../../scripts/lib/texts.js';
import { modelOf } from '../problem-programs.js';
import { expect, lines, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { overflow } from './support/axe.js';

const sb = await createSeaBattle();
const PROBLEMS = await sb.problems();

const titleOf = ({ id }) => textsIn([problemFolder(id)], 'en')[`${id}.title`];

const point = async (app, row, column) => app.page.mouse.move(...(await app.at(row, column)));

test('rectangles are dragged out, keyed in, removed and undone', async ({ app, page }) => {
  await app.open('?problem=largest-ship');
  await app.enter('5 6 0', '30');
  await app.drag([1, 1], [0, 0]);
  await expect(app.input).toHaveValue(lines('5 6 1/1 1 2 2'));
  await expect(app.badge).toHaveText('15');
  await app.click(1, 0);
  await expect(app.badge).toHaveText('30');
  for (const key of ['Space', 'ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(app.input).toHaveValue(lines('5 6 1/2 1 3 2'));
  await app.button('Undo').click();
  await expect(app.badge).toHaveText('30');
});

test('the input’s numbers are set in a dialog, and an impossible edit is refused', async ({
  app,
  page,
}) => {
  await app.open('?problem=sure-hit');
  await app.enter('5 1 2 1\n00100', '2');
  await app.button(/^Sizes/).click();
  await page.getByLabel('Ships, a').fill('2');
  await app.button('Apply').click();
  await expect(app.input).toHaveValue(lines('5 2 2 1/00100'));
  const refusal = page.locator('.stage .refusal');
  const before = await app.canvas.boundingBox();
  await app.click(0, 0);
  await expect(refusal).toContainText('room for 1, and not 2');
  expect(await app.canvas.boundingBox()).toEqual(before);
  await expect(app.input).toHaveValue(lines('5 2 2 1/00100'));
  await app.click(0, 2);
  await expect(app.input).toHaveValue(lines('5 2 2 0/00000'));
  await expect(refusal).toBeEmpty();
});

test('on the referee’s board a press fires a shot, until the switch turns to the ships', async ({
  app,
}) => {
  await app.open('?problem=referee');
  await app.enter(lines('1 4/**../1/1 1'), 'hit');
  await app.drag([0, 1], [0, 3]);
  await expect(app.badge).toHaveText('hit sunk');
  await app.click(0, 1);
  await expect(app.badge).toHaveText('hit');
  await app.button('Edit ships').click();
  await app.click(0, 1);
  await expect(app.input).toHaveValue(lines('1 4/*.../1/1 1'));
  await expect(app.badge).toHaveText('sunk');
  await expect(app.button(/^Sizes/)).toBeVisible();
});

test('a strip’s shots are stepped through', async ({ app }) => {
  await app.open('?problem=caught-cheating');
  await app.enter('11 3 3\n5\n4 8 6 1 11', '3');
  for (const words of [
    /shot 1 .* enough/,
    /shot 2 .* enough/,
    /shot 3 .* 2 ships, which is too few/,
  ]) {
    await app.button('Next step').click();
    await expect(app.caption).toHaveText(words);
  }
});

test('a board too large to draw gets an overview in true coordinates', async ({ app }) => {
  await app.open('?problem=one-more-ship');
  await app.input.fill('30000 29500 1\n29500 2 1 H\n1');
  await expect(app.answer).toContainText('884 999 994');
  await point(app, 0, 29);
  await expect(app.caption).toHaveText(/^Rows 1–1000, columns 29001–29500\..*1000×1000/);

  await app.open('?problem=row-fleet');
  await app.input.fill('999999999999999999');
  await expect(app.answer).toContainText('1 817 118');
  await point(app, 0, 49);
  await expect(app.caption).toContainText('Cells 980000000000000001–999999999999999999.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long strip wraps, and a tap finds its cell', async ({ app, page }) => {
    await app.open('?problem=caught-cheating');
    await app.enter('35 1 20\n1\n1', '-1');
    await expect(app.board).toHaveJSProperty('view.perLine', 10);
    await page.touchscreen.tap(...(await app.at(0, 17)));
    await expect(app.input).toHaveValue(lines('35 1 20/2/1 18'));
    await expect(app.badge).toHaveText('2');
    expect(await overflow(page)).toBe(0);
  });
});

/** The last steps that say more than “The answer is …”, for the input that the page opens on. */
const LAST_STEPS = {
  'l-ships': 'No star is left. The answer is YES, and the sizes in order are 1 1 1 1 3 3 3 3 5 7.',
  'hardest-fleet':
    'All the ships are placed, and the last sinks in round 100. This is one right answer.',
  solitaire: 'Every ship is placed and every sum is met. Print the field.',
};

async function lastStepOf({ id, opening }) {
  const { answer } = (await sb.solve(id, opening)).scene;
  return LAST_STEPS[id] ?? `The answer is ${answer}.`;
}

test('every problem’s Python model passes in the page, and its walk can be followed', async ({
  app,
  page,
}) => {
  test.setTimeout(4 * RUN_TIMEOUT);
  await app.open('?tab=program');
  for (const problem of PROBLEMS) {
    const { id } = problem;
    await page.locator('sea-battle').evaluate((element, problem) => {
      element.problem = problem;
    }, id);
    await expect(page.locator('.problem-name')).toContainText(titleOf(problem));
    await app.write(modelOf(id, 'python'));
    await app.press('Submit', 'OK');
    await app.button('Show the editorial').click();
    await app.button('Step through it on this input').click();
    await expect(app.answer).toContainText('Press the arrow');
    await page.getByRole('slider').press('End');
    await expect(app.answer.locator('p')).toHaveText(await lastStepOf(problem));
  }
});

test('the statement gives the source’s limits, and marks those that are ours', async ({
  app,
  page,
}) => {
  const limits = page.locator('.statement .source').first();
  await app.open('?problem=best-cell');
  await expect(limits).toHaveText(/1\.5 s, 256 MB\s*$/);
  await app.open('?problem=best-cell&lang=ru');
  await expect(limits).toContainText('1,5 с, 256 МБ');
  await app.open('?problem=hardest-fleet&lang=en');
  await expect(limits).toContainText('2 s, 256 MB (our own limits)');
  await expect(limits).toContainText('battleship.in and battleship.out');
});
