// What the page and the core exchange about the interactive problem, `gunner`.
import type { RunEnd } from './page-types.js';
import type { ShotLog } from './review-types.js';
import type { Cell, ProblemInfo, Remark, Text } from './types.js';

/** A mean number of shots. */
export interface MeanShots {
  /** To one decimal, from which the points follow. */
  value: number;
  /** As the command prints it, such as "57.3". */
  text: string;
}

/** A shot that is off the board or repeated. It is not among its game's shots. */
export interface IllegalShot {
  /** An index of `games`. */
  game: number;
  /** From 0, so the shot "0 11" is [-1, 10]. */
  cell: Cell;
  /** The index of the game's earlier shot at that cell. Absent if the cell is off the board. */
  repeats?: number;
  reason: Remark;
}

export interface GameResults {
  /** The games that were begun. Only the last may not be won. */
  games: { log: ShotLog; isWon: boolean }[];
  /** How many the input has. */
  total: number;
  illegalShot?: IllegalShot;
  /** Both are over the games that are won. The mean needs one, and its error two. */
  mean?: MeanShots;
  standardError?: number;
  /** What the mean is worth; 0 unless every game is won. */
  points: number;
  /** Indices of `games`: one that is not won, and then the longest first. */
  worstFirst: number[];
  /** The games won in `from` to `to` shots, both included. The bins are always the same. */
  histogram: { from: number; to: number; games: number }[];
  scale: {
    /** The computer's levels on the fleets of a submission, the weakest first. */
    levels: { level: 'random' | 'hunter' | 'exact'; mean: MeanShots }[];
    noPoints: MeanShots;
    fullPoints: MeanShots;
  };
}

export interface DialogueLine {
  isJudge: boolean;
  text: string;
}

export interface GunnerFunctions {
  /** Those of `problems`, and the interactive ones. */
  allProblems(): ProblemInfo[];
  /** The input in the strict format, for the runner. Rejects if it cannot be played. */
  interactorInput(id: string, input: Text): string;
  /** The first lines that the judge and a program with this output said, up to its first fault. */
  dialogue(id: string, input: Text, output: Text, maxLines: number): DialogueLine[];
  /** Replays a run of `gunner`. */
  games(input: Text, output: Text, end: RunEnd): GameResults;
}
