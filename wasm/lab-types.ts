// What the Lab and the core exchange.
import type { BoardEdit, Stroke } from './page-types.js';
import type { Board, Cell, Message, Remark, Scene, Touching } from './types.js';

export type LabMode = 'count' | 'validate' | 'hardest' | 'deal';

export interface LabBoards {
  /** Misses, hits and sunk ships, for `count` and `deal`. */
  marks: string;
  /** A fleet to `validate`. */
  drawing: string;
  /** An order of shots, for `hardest`. */
  order: string;
}

export interface LabSetup extends LabBoards {
  mode: LabMode;
  fleet: string;
  touching: Touching;
  anyNumber: boolean;
  seed: number;
}

export interface FleetEntry {
  name: string;
  picture: Board;
  ships: number;
  afloat: number;
}

/** A ship that a tap may have meant. */
export interface ShipChoice {
  /** In reading order. */
  cells: Cell[];
  isStraight: boolean;
  picture: Board;
  /** The board of marks if this ship is meant. */
  marks: string;
}

export interface ShipQuestion {
  message: Message;
  choices: ShipChoice[];
}

/** All that is quick to find. */
export interface LabView {
  /** After an edit, which changes only the mode's own board. */
  boards?: LabBoards;
  /** After a tap. */
  stroke?: Stroke;
  /** After a tap that may mean several ships. The board is then unchanged. */
  question?: ShipQuestion;
  /** After a random fleet that is not exactly uniform. */
  caveat?: Message;
  /** The board alone, or why it cannot be read. */
  scene?: Scene;
  error?: Remark;
  /** What the reader had to assume about the board, if anything. */
  notes?: Remark[];
  fleet?: FleetEntry[];
  fleetError?: Remark;
}

/** What the earlier rounds of `count` have learnt of a position. The page only hands it back. */
export interface Refinement {
  round: number;
  isTooLarge: boolean;
  total: string;
  exactSeconds: number;
  foundEffort: number;
  errorRatio: number;
}

export interface AnalysisOptions {
  refinement?: Refinement | undefined;
  /** Gives the exact odds, or else the exact count, however long that takes. */
  allowSlow?: boolean | undefined;
}

export interface EstimateStatus {
  /** The count with its error, unless the scene's answer has it exactly. */
  total?: Message;
  /** How far off the odds may be, or why a known count has none. */
  note?: Message;
  /** No placement was found, so there are no odds and no output. */
  failure?: Remark;
  /** The forecast for `allowSlow`, if no limit is known to prevent it. */
  exactSeconds?: number;
  /** For a call that gives a better analysis. The last round has none. */
  next?: Refinement;
}

export interface Analysis {
  scene: Scene;
  output: string;
  /** What to say of each cell, row after row. */
  captions: Message[];
  /** No placement fits, or the fleet is not valid. */
  isNegative: boolean;
  /** In `count`: the position is possible, and no ship is afloat. */
  isFleetSunk: boolean;
  /** Present if the odds are not exact. */
  estimate?: EstimateStatus;
}

export interface LabFunctions {
  /** Applies the edit, if any. A refused edit rejects the call. */
  labView(setup: LabSetup, edit: BoardEdit | undefined): LabView;
  /** May take long, and reports progress. */
  labAnalysis(setup: LabSetup, options: AnalysisOptions): Analysis;
  /** Rejects on a bad fleet. */
  describeFleet(fleet: string): FleetEntry[];
}
