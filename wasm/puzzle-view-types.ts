// What a puzzle's grid and the core exchange.
import type { Puzzle } from './solitaire-types.js';
import type { Cell } from './types.js';

/** The player's work, one string a row: `.` unknown, `o` water, `#` ship. A clue's cell is `.`. */
export type PuzzleMarks = string[];

/** Changes the cells from `from` to `to`. core/puzzle/view_edit.hpp says what each kind does. */
export interface PuzzleEdit {
  kind: 'cycle' | 'cycle-back' | 'water' | 'ship' | 'clear' | 'drag' | 'drag-ship' | 'fill';
  from: Cell;
  to: Cell;
}

export interface PuzzleSum {
  /** A `short` line has too few unknown cells left to meet its sum. */
  state: 'open' | 'met' | 'passed' | 'short';
  ships: number;
  unknown: number;
}

export interface PuzzleShip {
  length: number;
  /** An `extra` ship is on the board, but the fleet has no place for it. */
  state: 'missing' | 'found' | 'extra';
}

export interface PuzzleFault {
  cell: Cell;
  kind: 'touching' | 'shape' | 'too-long' | 'extra';
}

export interface PuzzleView {
  /** With the edit applied. */
  marks: PuzzleMarks;
  /** The clues and the marks, in the characters of clues. `#` is a piece of undecided shape. */
  pieces: string[];
  rows: PuzzleSum[];
  columns: PuzzleSum[];
  /** Longest first. */
  fleet: PuzzleShip[];
  /** The ships' cells that break a rule. */
  faults: PuzzleFault[];
  /** Any solution counts, and its water need not be marked. */
  isSolved: boolean;
}

export interface PuzzleViewFunctions {
  /** Undefined marks are an empty board. Rejects marks that do not fit the puzzle. */
  puzzleView(
    puzzle: Puzzle,
    marks: PuzzleMarks | undefined,
    edit: PuzzleEdit | undefined,
  ): PuzzleView;
}
