// What the page and the core exchange. None of it is part of the package.
import type { Cell, Edit, Judgement, Mark, Message, Remark, Scene, TestGroup } from './types.js';

/** What the rest of a stroke does, as decided by its first cell. */
export type Stroke = { kind: 'paint'; brush: string } | { kind: 'erase' };

export type LabBrush = 'miss' | 'hit' | 'sunk';

type WithoutPart<Each> = Each extends unknown ? Omit<Each, 'part'> : never;

/** For `tap` the core decides, from what the text has on `cells[0]`, what all the cells get. */
export type BoardEdit =
  WithoutPart<Edit> | { kind: 'tap'; cells: Cell[]; labBrush?: LabBrush | undefined };

export interface ProblemRequest {
  problem: string;
  input: string;
  part: number;
  /** Applied first, to the field `part`. A refused edit rejects the call. */
  edit?: BoardEdit | undefined;
  /** An output to check. */
  output?: string | undefined;
  /**
   * `output` is drawn on the board: '' is an empty field, and tap, paint, erase and clear change
   * it, not the input.
   */
  isSketch?: boolean | undefined;
  /** On WA, turn to the field on which the output went wrong. */
  showMistake?: boolean | undefined;
  /** Show the editorial's algorithm as the scene's steps. */
  trace?: boolean | undefined;
  /** Leave only the input in the scene. */
  concealed?: boolean | undefined;
  /** The cell under the cursor, to explain. */
  cell?: Cell | undefined;
  /** For a problem that may take long, return `outline` and do not solve. */
  allowOutline?: boolean | undefined;
  /** Without it, an input that would take more than a few seconds gives the error `too-slow`. */
  allowSlow?: boolean | undefined;
  /** The output that an earlier view gave for this input. A slow problem is then not solved again. */
  knownAnswer?: string | undefined;
}

export interface ProblemView {
  /** The new texts; present only for the one that an edit was applied to. */
  input?: string;
  sketch?: string;
  /** After a tap. */
  stroke?: Stroke;
  /** The input with no answer, in place of `solution` and `judgement`. */
  outline?: { notes: Remark[]; scene: Scene; given: Uint8Array };
  /** Present whenever `output` was given; FAIL for a broken input. */
  judgement?: Omit<Judgement, 'scene'>;
  /** Unless it was to be edited, a broken input gives `error` in place of `solution`. */
  error?: Remark;
  solution?: {
    output: string;
    notes: Remark[];
    /**
     * The one to draw: the trace, else the judgement's if it is of this part, else the answer's.
     * Its `part` is the field shown (clamped; the next one after add-part), and its `settings` are
     * always the input's.
     */
    scene: Scene;
    /** For each cell of the scene's board, the Look of what the input has there. */
    given: Uint8Array;
    /** Why `cell` is drawn as it is. */
    mark?: Mark;
  };
}

/**
 * How a board is answered by hand: by typing a `number` or any `text`, by choosing `words`, or by
 * tapping cells to `count`, one `cell`, several `cells` or a whole `field`.
 */
export type AnswerKind = 'number' | 'text' | 'words' | 'count' | 'cell' | 'cells' | 'field';

export interface HandBoards {
  kind: AnswerKind;
  /** For `words`. After a word that `takesNumbers`, those are typed. */
  choices: { word: string; takesNumbers: boolean }[];
  /** The smallest first. `words` is how many the answer has. */
  boards: { input: string; words: number }[];
}

export interface HandEntry {
  /** The tapped cells. Where the answer is typed or chosen, they are the student's notes. */
  cells: Cell[];
  /** One for each word of the answer; '' where none is chosen yet. */
  words: string[];
  /** If present, it takes the place of what the cells stand for. */
  text?: string | undefined;
}

export type HandAction = 'draw' | 'check' | 'reveal';

/** A `malformed` entry is no answer yet, right or wrong. */
export type HandResult = 'right' | 'wrong' | 'malformed' | 'revealed';

export interface HandRequest {
  problem: string;
  input: string;
  kind: AnswerKind;
  entry: HandEntry;
  action: HandAction;
}

export interface HandView {
  /** The input with the entry on it. Only for `right` and `revealed` is it the explanation. */
  scene: Scene;
  /** What the tapped cells stand for. */
  tapped: string;
  /** Absent for `draw`. */
  result?: HandResult;
  /** The explanation, the nudge, or what is malformed. */
  messages: Message[];
  /** The answer's words and numbers. Only with the explanation, and not where it is drawn. */
  answer: string[];
}

export type TestNaming = 'testlib' | 'ejudge' | 'icpc';

export interface TestFile {
  path: string;
  text: string;
}

/** The files that may stand for the standard streams, in lower case. */
export interface FileNames {
  inputs: string[];
  /** The first that has text is the answer. */
  outputs: string[];
}

export interface RunLimits {
  seconds: number;
  outputBytes: number;
  files: FileNames;
  /** The program talks to the referee, and has no files. */
  interactive?: boolean;
  /** The limits in the problem's statement: the source's own, or else ours. */
  stated: { seconds: number; megabytes: number; isSource: boolean };
}

/**
 * The last two are of an interactive problem. The program waits for the reply to a move that it has
 * not flushed or ended, or it reads when no reply is due.
 */
export type RunEnd =
  | 'finished'
  | 'crashed'
  | 'time'
  | 'output'
  | 'memory'
  | 'stack'
  | 'recursion'
  | 'unflushed'
  | 'waiting';

export interface PeakMemory {
  peakBytes: number;
  /** What the interpreter had taken before the program began; 0 for a compiled program. */
  interpreterBytes: number;
}

export interface Run {
  end: RunEnd;
  output: string;
  /** The runner found a feature that the browser lacks. */
  unsupported: boolean;
  /** The calls that were open at `stack` or `recursion`, if that is known. */
  depth?: number | undefined;
  memory?: PeakMemory | undefined;
}

export interface RunVerdict {
  verdict: 'OK' | 'WA' | 'PE' | 'RE' | 'TLE';
  /** The checker's, if the program finished. `unflushed` and `waiting` have their own. */
  reason?: Remark;
  /** Why the run ended in `stack` or `recursion`. `frames` is a few calls with large variables. */
  overflow?: 'endless' | 'deep' | 'frames';
  /** The browser, not the student, is to blame. */
  isBrowserLimit: boolean;
  /** The program's own peak, if it was measured. */
  memory?: { megabytes: number; isOverLimit: boolean };
}

export interface JudgeOptions {
  stopAtFirstFailure: boolean;
  shrink: boolean;
  /** Whether a right program goes on to the challenge tests. */
  challenge?: boolean;
}

export interface Score {
  /** From 0 to 100. A test that has not been run counts as failed. */
  points: number;
  /** The groups that carry points. The samples count with one of them. */
  groups: {
    group: TestGroup;
    points: number;
    maxPoints: number;
    hasSamples: boolean;
    /** Only a limit of the browser kept the points back. */
    isUndecided: boolean;
  }[];
  /** Whether every challenge test is passed. */
  hasStar: boolean;
}

/** Plain data that the page only hands back, so the worker may be restarted between two steps. */
export type JudgeState = readonly unknown[];

export interface JudgeStep {
  state: JudgeState;
  /** The phase of the next run. */
  phase: 'tests' | 'random' | 'shrinking' | 'challenge' | 'done';
  score: Score;
  /** The input to run next; absent when done. */
  input?: string;
  /** The verdict of the run just reported; absent in the first step. */
  last?: RunVerdict;
  /**
   * Present if the run just reported is now the failure to show. `test` counts from 1; a random
   * input has none.
   */
  newFailure?: { test?: number; shrunk: boolean };
}
