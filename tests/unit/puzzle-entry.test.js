// A puzzle while it is being entered: its draft, and the typing of its sums.
import { expect, test } from 'vitest';
import {
  CLUES,
  MAX_SIDE,
  missingSums,
  NO_CLUE,
  visiblePart,
} from '../../web/features/puzzle/entry/draft.js';
import { EntryState } from '../../web/features/puzzle/entry/entry-state.js';
import { fullestLine, SumTyping } from '../../web/features/puzzle/entry/sum-typing.js';
import { WorkStorage } from '../../web/services/storage/work-storage.js';
import { realCore, sample } from './support.js';

/** The sums after the texts are typed into four fields, and where the focus is. */
function typed(texts, largest) {
  const sums = ['_', '_', '_', '_'];
  let focused = 0;
  const typing = new SumTyping({
    set: (slot, sum) => sums.splice(slot, 1, sum),
    focus(slot) {
      focused = slot;
    },
    largest: (slot) => (slot < sums.length ? largest : -1),
  });
  for (const text of texts) typing.type(focused, text);
  return `${sums.join(' ')} at ${focused}`;
}

test.each([
  ['310', 8, '3 1 0 _ at 3'],
  ['3 1,0 ', 8, '3 1 0 _ at 3'],
  ['3  1', 8, '3 _ 1 _ at 3'],
  ['-3x.', 8, '3 _ _ _ at 1'],
  ['1', 11, '1 _ _ _ at 0'],
  ['101 0', 11, '10 1 0 _ at 3'],
  ['125', 11, '1 2 5 _ at 3'],
  ['22215', 11, '2 2 2 1 at 4'],
  [['12, 0 3'], 8, '12 0 3 _ at 3'],
  [['1.5', '310 2'], 8, '_ _ _ _ at 0'],
])('typing %j where sums reach %i', (texts, largest, result) => {
  expect(typed(texts, largest)).toBe(result);
});

test('a second digit is awaited only where the fleet can fill ten cells of a line', () => {
  expect(fullestLine([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 10)).toBe(8);
  expect(fullestLine([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 12)).toBe(10);
  expect(fullestLine([10, 1], 10)).toBe(10);
  expect(fullestLine([2, 1], 20)).toBe(3);
});

function openEntry() {
  const storage = new WorkStorage();
  storage.setRemember(true);
  return new EntryState(realCore, storage);
}

test('the form offers just the sizes and the clues that the core reads', async () => {
  const read = async (row) => {
    const text = `1 ${row.length} 1\n1\n1\n${'0 '.repeat(row.length)}\n${row}\n`;
    return (await realCore.call('readPuzzle', [text])).puzzle.board[0];
  };
  const widest = NO_CLUE.repeat(MAX_SIDE);
  expect(await read(widest)).toBe(widest);
  await expect(read(widest + NO_CLUE)).rejects.toMatchObject({ code: 'too-large' });

  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const clues = await Promise.all(ascii.map((symbol) => read(symbol).catch(() => NO_CLUE)));
  expect(new Set(clues)).toEqual(new Set([NO_CLUE, ...CLUES]));
});

test('neither a smaller size nor Clear loses what was entered', () => {
  const entry = openEntry();
  entry.setSum('rows', 9, 0);
  entry.setClue([8, 9], '^');
  const before = visiblePart(entry.draft);
  entry.resize('rows', 4);
  expect(missingSums(entry.draft)).toBe(14);
  entry.resize('rows', 10);
  entry.clear();
  expect(missingSums(entry.draft)).toBe(20);
  entry.clear();
  openEntry().restore();
  expect(visiblePart(openEntry().draft)).toEqual(before);
  expect(openEntry().replaced).toBeUndefined();
});

test('what a text or a file replaced outlasts a reload, and so does the text in the box', async () => {
  const text = '1 2 1\n1\n1\n1 0\n..\n';
  const entry = openEntry();
  entry.setSum('rows', 0, 7);
  await entry.readText(text);
  entry.typeText('3 3');
  await entry.readText(new File(['x'], 'bad.txt'));
  expect(entry.state.textError).toMatchObject({ file: 'bad.txt', line: 1 });
  await entry.readText(new File([text], 'good.txt'));
  openEntry().restore();
  const { draft, replaced } = openEntry();
  expect([draft.rowSums[0], draft.text, replaced.columnSums]).toEqual([7, '3 3', [1, 0]]);
});

test('a stored draft of version 1 opens whole', () => {
  const [[key, stored]] = Object.entries(JSON.parse(sample('puzzle-entry-v1.json')));
  localStorage.setItem(key, JSON.stringify(stored));
  expect({ version: 1, ...openEntry().draft }).toEqual(stored);
});
