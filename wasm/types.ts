/** Text, or the bytes of a file in UTF-8, UTF-16 or Windows-1251. */
export type Text = string | Uint8Array;

/** Row and column, counted from 0. */
export type Cell = [row: number, column: number];

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Hears how much of a long call is done, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

/** Something the core says: a key and arguments to translate, and the English sentence. */
export interface Message {
  key: string;
  args: Record<string, string>;
  english: string;
}

/** An error or a note about a text. `line` and `column` count from 1. */
export interface Remark {
  code: string;
  message: string;
  line?: number;
  column?: number;
  cause: Message;
  hint?: Message;
}

export const Look = {
  water: 0,
  place: 1,
  ship: 2,
  misfit: 3,
  missed: 4,
  hit: 5,
  hitShip: 6,
  sunk: 7,
  /** A ship of the answer, and not of the input. */
  newShip: 8,
  /** Water that touches a ship. */
  zone: 9,
  /** A cell that the answer shoots at. */
  target: 10,
  /** Past the end of the board. */
  land: 11,
} as const;

/** Bits of `Board.links`: where a cell's ship goes on, and whether the cell bears its label. */
export const Link = { up: 1, right: 2, down: 4, left: 8, label: 16 } as const;

/** What a solitaire puzzle gives. */
export interface BoardPuzzle {
  rowSums: Int32Array;
  columnSums: Int32Array;
  /** One for each ship of the fleet. */
  lengths: Int32Array;
  /** One of `.o#@<>^v+` a cell, row after row. */
  clues: string;
  /** Whether each sum is drawn less the ship cells in its line. */
  showsRemainders: boolean;
}

/** One value a cell, row after row. All arrays but `looks` and `links` may be empty. */
export interface Board {
  rows: number;
  columns: number;
  /** Whether the problem has one row by nature. */
  strip: boolean;
  /** For a board too large to draw: its true size, and the cells that a square stands for each way. */
  overview?: { rows: string; columns: string; scale: string };
  looks: Uint8Array;
  links: Uint8Array;
  sizes: Uint8Array;
  numbers: Int32Array;
  labels: Int32Array;
  heat: Float32Array;
  puzzle?: BoardPuzzle;
}

export interface Mark {
  /** A `take-back` step undoes the last `ship` step that still stands. */
  kind:
    | 'focus'
    | 'cause'
    | 'fault'
    | 'contact'
    | 'miss'
    | 'hit'
    | 'sunk'
    | 'found'
    | 'ship'
    | 'take-back';
  cells: Cell[];
  message: Message;
  /** Whether `cells` are just the top left and bottom right corners of a rectangle. */
  box?: boolean;
  /** For a `ship` step, the cells that no other ship may take while this one stands. */
  zone?: Cell[];
}

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** An explanation as data. */
export interface Scene {
  editor: 'text' | 'cells' | 'numbers' | 'rectangles';
  answer: string;
  summary: Message[];
  board?: Board;
  circles: Circle[];
  working: string[];
  marks: Mark[];
  /** A replay, or the walk through an algorithm. A step's first cell is where it happens. */
  steps: Mark[];
  /** The input's numbers that are not drawn, by the statement's letters. */
  settings: { name: string; label: Message; value: string }[];
  /** For an input of several fields, 1 for each good one. `part` is the one drawn. */
  parts: Uint8Array;
  part: number;
}

/**
 * A part of the course: scanning a field, finding ships, one row, large counts, a warm-up, or
 * writing a bot.
 */
export type Unit = 'scan' | 'ships' | 'row' | 'large' | 'warm-up' | 'bot';

export interface ProblemInfo {
  /** For a variant, its canonical id. */
  id: string;
  /** The stock problem's id. */
  family: string;
  /** Whether it is a variant with more than a seed. */
  hasOwnRules: boolean;
  title: string;
  source: string;
  originalTitles: string[];
  /** Whether it is one of the three main problems: solve, validate and count. */
  main: boolean;
  warmUp: boolean;
  unit: Unit;
  /** From 1 to 5. */
  difficulty: number;
  /** How many small boards it has to solve without a program. */
  handBoards: number;
  /** Whether it has tests in the group `challenge`. */
  hasChallenge: boolean;
  /** It may be a fraction. */
  seconds: number;
  megabytes: number;
  /** False if `seconds` and `megabytes` are Sea Battle's own, and not the source's. */
  hasSourceLimits: boolean;
  /** A program may use STEM.in and STEM.out, as well as input.txt and output.txt. Empty for none. */
  fileStem: string;
  samples: { input: string; output: string }[];
  /** The input that the page opens on. */
  opening: string;
  /** What taps make of a cell, in turn. After the last comes water. */
  brushes: { look: number; cell: string }[];
  /** If not empty, a `paint` with this brush fires at a cell, or takes its shot back. */
  shotBrush: string;
  resizable: boolean;
  presets: string[];
  drawableOutput: boolean;
  hasFootnote: boolean;
  /** Whether an input can have several right outputs. */
  manyAnswers: boolean;
  /** The hint, counted from 1, that says how to do without deep recursion. 0 for none. */
  recursionHint: number;
  /**
   * The program talks to the judge. An input is then the judge's secret, an output is all that the
   * program printed, and `solve` rejects with the code `interactive`.
   */
  interactive: boolean;
}

export interface Solution {
  output: string;
  notes: Remark[];
  scene: Scene;
}

export type Verdict = 'OK' | 'WA' | 'PE' | 'FAIL';

export interface Judgement {
  verdict: Verdict;
  message: string;
  reason: Remark;
  scene: Scene;
}

/** A naive solution passes `small`. `challenge` is past the source's limits, and comes on request. */
export type TestGroup = 'samples' | 'small' | 'edges' | 'random' | 'largest' | 'challenge';

export interface Test {
  /** Unique in its set, such as `edges-03`. */
  name: string;
  group: TestGroup;
  input: string;
  /** One right output. */
  answer: string;
  /** One of the few small tests that together catch the usual mistakes. */
  tricky: boolean;
}

/** A change made on the board. */
export type Edit = { part?: number } & (
  | { kind: 'paint' | 'erase' | 'swap' | 'rectangle'; cells: Cell[]; brush?: string }
  | { kind: 'resize'; rows: number; columns: number; numbers?: string }
  | { kind: 'random'; seed: number }
  | { kind: 'preset'; preset: string; seed: number }
  | { kind: 'clear' | 'add-part' | 'remove-part' }
);

/** Where ships may touch: nowhere, at corners, or anywhere. */
export type Touching = 'none' | 'corners' | 'any';

/** Rows as strings or as lists of cells, or the whole of it as one text. */
export type Rows = readonly (string | readonly (string | number | boolean)[])[] | Text;

/** `board`: `.` unknown, `o` water, `x` a hit on a ship afloat, `#` or `*` a sunk or placed ship. */
export type Position = { board: Rows; touching: Touching } & (
  | { fleet: string; remaining?: undefined }
  | { remaining: string; fleet?: undefined }
);

export interface Ship {
  cells: Cell[];
}

export interface Placement {
  /** Rows of `#` and `.`. */
  board: string[];
  ships: Ship[];
}

export interface Sample extends Placement {
  /** Present if the sample is only near-uniform, which `approximate` allows. */
  approximate?: true;
}

export interface Estimate {
  /** The share of the placements that cover each cell. */
  odds: number[][];
  /** Their standard errors. An error is 0 only where the odds are proved to be 0 or 1. */
  errors: number[][];
  /** The decimal logarithm of the number of placements. */
  log10Total: number;
  /** Its standard error. */
  log10Error: number;
  /** The placements that were attempted. */
  samples: number;
  /** What the reader had to assume about the text, if anything. */
  notes?: Remark[];
}

export interface HeatMap {
  total: bigint;
  /** The placements that cover each cell. */
  cells: bigint[][];
  /** What the reader had to assume about the text, if anything. */
  notes?: Remark[];
}

export interface Fault {
  code: string;
  cells: Cell[];
  message: string;
}

export interface Validation {
  valid: boolean;
  ships: Ship[];
  faults: Fault[];
  /** What the reader had to assume about the text, if anything. */
  notes?: Remark[];
}

export interface HardestPlacement extends Placement {
  /** The round in which the last ship sinks. */
  rounds: number;
  /** What the reader had to assume about the text, if anything. */
  notes?: Remark[];
}
