import { expect, test } from 'vitest';
import { Translator } from '../../web/lib/translator.js';
import { hintText } from '../../web/ui/puzzle/hint-text.js';
import { realCore } from './support.js';

const make = (side, fleet, level, seed) =>
  realCore.call('makeSolitaire', [side, side, fleet, level, seed]);
const hintFor = (puzzle, marks) => realCore.call('puzzleHint', [puzzle, marks, []]);

// tests/core/puzzle/generator.cpp pins the same puzzles for the native build.
test.each([
  [
    'easy',
    '5 0 1 2 1 3 3 2',
    '6 0 1 4 1 3 0 2',
    '......../......../......../.....@../......../.......v/......../........',
  ],
  [
    'medium',
    '2 2 4 0 4 1 4 0',
    '2 4 2 1 2 2 0 4',
    '......../......../......../......../....>.../......../.+....../........',
  ],
  [
    'hard',
    '4 1 3 1 3 2 3 0',
    '6 0 0 3 1 2 1 4',
    '.......@/......../......../......../......../......../......../........',
  ],
])('a seed gives the same %s puzzle in wasm', async (level, rows, columns, board) => {
  const made = await make(8, '4 3 3 2 2 1 1 1', level, 2027n);
  expect([made.rowSums.join(' '), made.columnSums.join(' '), made.board.join('/')]).toEqual([
    rows,
    columns,
    board,
  ]);
});

test.each([
  ['en', 'H1 cannot be a ship: column H would have too many ship cells.'],
  ['ru', 'В З-1 не может быть корабля: в столбце «З» оказалось бы слишком много палуб.'],
  ['kk', 'З-1 кеме бола алмайды: «З» бағанында кеме бөліктері артық болар еді.'],
])('in %s, a hint and its reason use the letters of the grid', async (locale, sentence) => {
  const puzzle = { rowSums: [2], columnSums: [1, 1, 0, 0, 0, 0, 0, 0], fleet: '2' };
  expect(hintText(Translator.for(locale), await hintFor(puzzle, ['.......#']))).toBe(sentence);
});

test('every hint of a hard puzzle is translated whole', async () => {
  const puzzle = await make(12, '5 4 4 3 3 3 2 2 2 2 1 1 1 1 1', 'hard', 1n);
  let hint = { marks: Array(12).fill('.'.repeat(12)) };
  let reasons = 0;
  while (hint.kind !== 'solved') {
    hint = await hintFor(puzzle, hint.marks);
    if (hint.reason) reasons++;
    expect(hintText(Translator.for('en'), hint)).toBe(hint.message.english);
    for (const locale of ['ru', 'kk'])
      expect(hintText(Translator.for(locale), hint)).not.toMatch(/[A-Za-z{}]/);
  }
  expect(reasons).toBeGreaterThan(0);
});
