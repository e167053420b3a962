// A hint in a solitaire puzzle. core/puzzle/hint.hpp says how it is chosen.
import type { Puzzle } from './solitaire-types.js';
import type { Cell, Message } from './types.js';

export interface PuzzleHint {
  /**
   * - `deduction`: `ships` and `water` follow from the marks.
   * - `reveal`: no deduction applies, so one cell of a solution is given.
   * - `mistake`: no solution has the mark in `wrong`.
   * - `dead-end`: no solution has the mark in `wrong` together with the earlier ones.
   * - `solved`, `no-solution`: there is only the message.
   */
  kind: 'deduction' | 'reveal' | 'mistake' | 'dead-end' | 'solved' | 'no-solution';
  /** One sentence. `hintText` in web/ui/puzzle puts `reason` into it, and names the cells. */
  message: Message;
  reason?: Message;
  /** The unmarked cells that the hint settles. */
  ships: Cell[];
  water: Cell[];
  /** The mark to take back. */
  wrong: Cell[];
  /** The cells and the lines that it rests on. */
  causes: Cell[];
  rows: number[];
  columns: number[];
  /** Of a hard deduction: the refuted supposition, and what would follow from it. */
  supposedShips: Cell[];
  supposedWater: Cell[];
  /** The marks with the hint applied. */
  marks: string[];
}

export interface PuzzleHintFunctions {
  /**
   * `order` lists marked cells, the earliest first, and may be empty. Other marks follow in reading
   * order. Reports progress.
   */
  puzzleHint(puzzle: Puzzle, marks: string[], order: Cell[]): PuzzleHint;
}
