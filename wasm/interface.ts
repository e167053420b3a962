import type { FullPuzzle, Puzzle, PuzzleRules, PuzzleSolutions } from './solitaire-types.js';
import type {
  CallOptions,
  Cell,
  Estimate,
  HardestPlacement,
  HeatMap,
  Judgement,
  Position,
  ProblemInfo,
  Rows,
  Sample,
  Solution,
  Test,
  Text,
  Touching,
  Validation,
} from './types.js';

export interface SolveOptions extends CallOptions {
  /** Which field the scene draws, for an input of several. The first by default. */
  part?: number | undefined;
}

export interface SampleOptions extends CallOptions {
  /** The same seed gives the same samples everywhere. Random by default. */
  seed?: number | bigint | undefined;
  /** 1 by default. */
  count?: number | undefined;
  /** Allows near-uniform samples where exact ones would be too large. */
  approximate?: boolean | undefined;
}

export interface EstimateOptions extends CallOptions {
  /** The same seed gives the same estimate everywhere. Random by default. */
  seed?: number | bigint | undefined;
  /** Four times as many halve the errors. By default, as many as take about two seconds. */
  samples?: number | undefined;
}

export interface NextShotOptions extends CallOptions {
  /** `exact` by default. */
  level?: 'random' | 'hunter' | 'exact' | undefined;
  /** Breaks ties. The same seed gives the same shot everywhere. Random by default. */
  seed?: number | bigint | undefined;
}

export interface ValidateOptions extends CallOptions {
  /** Any number of each of the fleet's shapes will do. */
  anyNumber?: boolean | undefined;
}

export interface SolitaireOptions extends CallOptions {
  /** The count stops here: a whole number from 1, or Infinity. 2 by default, which proves uniqueness. */
  limit?: number | bigint | undefined;
}

export interface MakeSolitaireOptions extends CallOptions {
  /** The same seed gives the same puzzle everywhere. Random by default. */
  seed?: number | bigint | undefined;
}

export interface Drawing {
  /** `.` or `0` for water, and `#`, `*` or `1` for a ship. */
  board: Rows;
  fleet: string;
  touching: Touching;
}

export interface Battle {
  /** The round in which each cell is shot, from 1. */
  order: readonly (readonly number[])[] | Text;
  fleet: string;
  touching: Touching;
  /** What is known beforehand, as in a position. */
  board?: Rows | undefined;
}

export interface SeaBattle {
  /** Those that have an answer to each input. `all` adds the interactive ones. */
  problems(options?: CallOptions & { all?: boolean | undefined }): Promise<ProblemInfo[]>;
  /** Rejects with `SeaBattleError` on bad input. */
  solve(id: string, input: Text, options?: SolveOptions): Promise<Solution>;
  /** Judges anybody's output. Bad input is the verdict `FAIL`. */
  check(id: string, input: Text, output: Text, options?: CallOptions): Promise<Judgement>;
  /** The problem's test set, which is the same everywhere. `challenge` adds that group. */
  tests(id: string, options?: CallOptions & { challenge?: boolean | undefined }): Promise<Test[]>;
  /**
   * The id of a variant drawn from the seed, or with none from a random one. A family gets other
   * rules, and any other problem other random tests.
   */
  variant(
    id: string,
    settings?: CallOptions & { seed?: number | bigint | string | undefined },
    options?: CallOptions,
  ): Promise<string>;

  count(position: Position, options?: CallOptions): Promise<bigint>;
  heatmap(position: Position, options?: CallOptions): Promise<HeatMap>;
  /** Odds with standard errors. Rejects with the code `not-found` if no sample succeeds. */
  estimate(
    position: Position,
    settings?: EstimateOptions,
    options?: CallOptions,
  ): Promise<Estimate>;
  /** Uniform placements. Rejects with the code `impossible` if there is none. */
  sample(position: Position, settings?: SampleOptions, options?: CallOptions): Promise<Sample[]>;
  /** An unknown cell to shoot at. Rejects with the code `game-over` if no ship is afloat. */
  nextShot(position: Position, settings?: NextShotOptions, options?: CallOptions): Promise<Cell>;
  validate(
    drawing: Drawing,
    settings?: ValidateOptions,
    options?: CallOptions,
  ): Promise<Validation>;
  /** The placement that lasts longest. Rejects with the code `impossible` if there is none. */
  hardest(battle: Battle, options?: CallOptions): Promise<HardestPlacement>;

  /** Counts a puzzle's solutions, and gives the first. One that contradicts itself counts 0. */
  solitaire(
    puzzle: Puzzle,
    settings?: SolitaireOptions,
    options?: CallOptions,
  ): Promise<PuzzleSolutions>;
  /** A puzzle with one solution. Rejects with `impossible` or `not-found` if the fleet allows none. */
  makeSolitaire(
    rules: PuzzleRules,
    settings?: MakeSolitaireOptions,
    options?: CallOptions,
  ): Promise<FullPuzzle>;
}
