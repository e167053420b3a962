import type { Cell, Message, Placement, Remark, Text } from './types.js';

/** A solitaire puzzle of up to 20×20. Its ships are straight, and do not touch even at a corner. */
export interface Puzzle {
  /** The number of ship cells in each row. */
  rowSums: readonly number[];
  columnSums: readonly number[];
  /** The ships' lengths, such as `4 3 3 2`. */
  fleet: string;
  /**
   * The clues: `.` unknown, `o` water, `#` some ship's cell, `@` a one-cell ship, `<` `>` `^` `v` a
   * ship's left, right, top or bottom end, `+` a middle cell. None by default.
   */
  board?: readonly string[] | undefined;
}

/** A puzzle as the core returns it. */
export interface FullPuzzle extends Puzzle {
  rowSums: number[];
  columnSums: number[];
  board: string[];
}

export type PuzzleLevel = 'easy' | 'medium' | 'hard';

export interface PuzzleRules {
  /** Each from 6 to 12. */
  rows: number;
  columns: number;
  fleet: string;
  /** `medium` by default. */
  level?: PuzzleLevel | undefined;
}

/** Why a puzzle has no solution, and the clues and the sums that show it. */
export interface Contradiction {
  message: Message;
  cells: Cell[];
  rows: number[];
  columns: number[];
}

export interface PuzzleSolutions {
  /** At most the limit. */
  count: bigint;
  /** Present unless the count is 0. */
  solution?: Placement;
  /** Present if the count is 0 for a reason that needs no search. */
  contradiction?: Contradiction;
}

export interface PuzzleCheck {
  /** 2 stands for two or more. */
  solutions: 0 | 1 | 2;
  contradiction?: Contradiction;
  /** Where two of several solutions differ. */
  differences?: Cell[];
}

export interface SolitaireFunctions {
  /**
   * `limit` is a whole number from 1, or Infinity. The solution is JSON, as copying its many small
   * arrays out of the worker would take longer than the search.
   */
  solitaire(
    puzzle: Puzzle,
    limit: number,
  ): Omit<PuzzleSolutions, 'solution'> & { solution?: string };
  makeSolitaire(
    rows: number,
    columns: number,
    fleet: string,
    level: string,
    seed: bigint,
  ): FullPuzzle;
  checkPuzzle(puzzle: Puzzle): PuzzleCheck;
  /** For a puzzle with no solution, a minimal set of clues to blame. Empty if the sums are. */
  conflictingClues(puzzle: Puzzle): Cell[];
  /** Longest first. Rejects a fleet that no puzzle can have. */
  puzzleLengths(fleet: string): number[];
  /** Reads the format of the problem `solitaire`. */
  readPuzzle(text: Text): { puzzle: FullPuzzle; notes: Remark[] };
}
