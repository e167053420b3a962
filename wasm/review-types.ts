// What the page and the core exchange to review a game.
import type { Board, Cell } from './types.js';

/** One side of a game: a hidden fleet, and the legal shots that were fired at it, in order. */
export interface ShotLog {
  rows: number;
  columns: number;
  touching: string;
  ships: Cell[][];
  shots: Cell[];
}

/** A chance of a hit, from 0 to 1, and as it is shown. */
export interface Chance {
  odds: number;
  percent: string;
}

/** What the shooter knows, with the odds of each cell as the board's heat. */
export interface ShotOdds {
  board: Board;
  /** None if the fleet is sunk, or the estimate found no placement. */
  bestCells: Cell[];
  best: Chance;
  isEstimate: boolean;
}

export interface ShotReview {
  before: ShotOdds;
  chance: Chance;
  reply: 'miss' | 'hit' | 'sunk' | 'win';
  isBest: boolean;
}

export interface ShotValue {
  odds: number;
  bestOdds: number;
  isHit: boolean;
}

/** core/game/review.hpp describes the fields. */
export interface ReviewSummary {
  hits: number;
  expectedHits: number;
  mean: Chance;
  bestMean: Chance;
  skillPercent: number;
  luck: 'bad' | 'even' | 'good';
  costliest: number[];
}

export interface ReviewFunctions {
  /** After all the shots of the log. */
  shotOdds(log: ShotLog): ShotOdds;
  /** `shot` counts from 0. */
  reviewShot(log: ShotLog, shot: number): ShotReview;
  /** All the shots of the log, and all the ships. */
  finalBoard(log: ShotLog): Board;
  reviewSummary(shots: ShotValue[]): ReviewSummary;
}
