// The data of `AppState`, and what it is given.
import type { Remark } from '../../../wasm/types.js';
import type { Core } from '../core/core.js';
import { type Coding, DEFAULT_LANGUAGE } from '../runner/languages/index.js';
import type { Snapshot, SnapshotFormat } from '../storage/snapshot.js';
import type { BoardKind, BoardState } from './board-state.js';
import type { Options } from './options.js';
import type { OutputJudgement } from './problem-data.js';
import type { ProblemState } from './problem-state.js';

export interface AppServices {
  core: Core;
  boardKinds: readonly BoardKind[];
  snapshotFormat: SnapshotFormat;
  onResult(board: BoardState): void;
  onVerdict(problem: ProblemState, judgement: OutputJudgement): void;
}

export interface AppData {
  options: Options;
  isFullPage: boolean;
  /** Whether the host has ever set an input. */
  hasHostInput: boolean;
  /** False while the element is out of the document. */
  isRunning: boolean;
  /** Why the core could not start. */
  failure: Remark | undefined;
  tab: string;
  /** The tab that was open before this one. */
  previousTab: string | undefined;
  /** The last tab that showed the open board. Its draft reopens on this one. */
  boardTab: string;
  /** Counts the changes of board, tab and subject. Each restarts the board on the screen. */
  navigations: number;
  /** The open board: a problem, or a feature's own. */
  board: BoardState | undefined;
  /** The problem that is open, or was open last. */
  problem: ProblemState | undefined;
  sketching: boolean;
  chosenCoding: Coding;
  /** The problems whose present input the student has answered rightly. */
  solvedExercises: readonly string[];
}

export const initialData = (options: Options): AppData => ({
  options,
  isFullPage: false,
  hasHostInput: false,
  isRunning: true,
  failure: undefined,
  tab: 'problem',
  previousTab: undefined,
  boardTab: 'problem',
  navigations: 0,
  board: undefined,
  problem: undefined,
  sketching: false,
  chosenCoding: DEFAULT_LANGUAGE,
  solvedExercises: [],
});

/** The open board with the given work of its own. `coding` is kept only for a problem. */
export function snapshotOf(
  { board, problem, boardTab: tab, sketching }: AppData,
  coding: Coding,
  work: 'stored' | 'shared',
): Snapshot | undefined {
  if (!board) return undefined;
  return {
    problem: board.id,
    tab,
    step: board.replay.state.step,
    input: '',
    part: 0,
    attempt: '',
    sketch: '',
    sketching: false,
    ...(board === problem && { sketching, coding }),
    ...board[work],
  };
}
