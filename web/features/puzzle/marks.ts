// Compares and merges a player's marks. What they mean is for the core to say.
import type { PuzzleMarks } from '../../../wasm/puzzle-view-types.js';
import type { Cell } from '../../../wasm/types.js';

const UNKNOWN = '.';

export const hasMarks = (marks: PuzzleMarks) =>
  [...marks.join('')].some((mark) => mark !== UNKNOWN);

export const blankMarks = (like: readonly string[]) =>
  like.map((row) => UNKNOWN.repeat(row.length));

export const isSameMarks = (a: PuzzleMarks, b: PuzzleMarks) => a.join() === b.join();

export const changedCells = (before: PuzzleMarks, after: PuzzleMarks): Cell[] =>
  after.flatMap((marks, row) =>
    [...marks].flatMap((mark, column): Cell[] =>
      mark === before[row]?.[column] ? [] : [[row, column]],
    ),
  );

/** Their marks, with the changes that ours made to `base`. */
export const mergeMarks = (base: PuzzleMarks, theirs: PuzzleMarks, ours: PuzzleMarks) =>
  ours.map((marks, row) =>
    [...marks]
      .map((mark, column) => (mark === base[row]?.[column] && theirs[row]?.[column]) || mark)
      .join(''),
  );
