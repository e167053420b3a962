// The problem `solitaire`: its board has sums and clues, and its step-through goes back.
import { expect, lines, test } from './support/app.js';

const SAMPLE = lines('3 3 2/2 1/2 0 1/1 1 1/<../.../...');

test('a tap changes a clue, and a puzzle with no solution says why', async ({ app }) => {
  await app.open(`?${new URLSearchParams({ problem: 'solitaire', input: SAMPLE })}`);
  await expect(app.answer).toContainText('There is no other solution.');
  await expect(app.canvas).toHaveAccessibleDescription(/Row sums: 2 0 1\..*Ships: 2 1\./);
  await app.click(1, 1);
  await expect(app.input).toHaveValue(/\n\.o\.\n/);
  await app.click(1, 1);
  await expect(app.input).toHaveValue(/\n\.#\.\n/);
  await expect(app.badge).toHaveText('NO');
  await expect(app.findings.first()).toContainText('Clue:');
});

test('a board that has no room draws its sums without an error', async ({ app }) => {
  await app.open(`?${new URLSearchParams({ problem: 'solitaire', input: SAMPLE })}`);
  await expect(app.answer).toContainText('There is no other solution.');
  await app.board.evaluate((board) => board.style.setProperty('width', '10px'));
  await expect.poll(() => app.board.evaluate(({ view }) => view.cellSize)).toBeLessThan(1);
});

test('a contradiction is told in the page’s language', async ({ app }) => {
  const input = SAMPLE.replace('2 0 1', '2 0 2');
  await app.open(`?${new URLSearchParams({ problem: 'solitaire', input, lang: 'ru' })}`);
  await expect(app.answer).toContainText('Суммы рядов дают 4');
});

test('the step-through takes a ship off the board again', async ({ app }) => {
  await app.open('?problem=solitaire&tab=program');
  await app.button('Show the editorial').click();
  await app.button('Step through it on this input').click();
  const shipCells = () =>
    app.board.evaluate(({ drawing }) => drawing.board.looks.filter((look) => look === 2).length);
  for (const [sentence, cells] of [
    ['longest first', 0],
    ['Ship 1 of 6', 3],
    ['Ship 2 of 6', 6],
    ['Dead end: row', 6],
    ['Go back: take ship 2 off', 3],
    ['Ship 2 of 6', 6],
    ['Dead end: no ship can cover', 6],
    ['Go back: take ship 2 off', 3],
    ['Go back further', 0],
  ]) {
    await app.button('Next step').click();
    await expect(app.answer).toContainText(sentence);
    expect(await shipCells()).toBe(cells);
  }
});
