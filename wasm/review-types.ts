// What the page and the core exchange to review a game.
import type { Cell } from './types.js';

/** One side of a game: a hidden fleet, and the legal shots that were fired at it, in order. */
export interface ShotLog {
  rows: number;
  columns: number;
  touching: string;
  ships: Cell[][];
  shots: Cell[];
}

export type ReviewFunctions = Record<never, never>;
