import type { FileNames, PeakMemory } from '../../../wasm/page-types.js';
import type { Source } from './languages/index.js';

export interface RuntimeStatus {
  /** To download in all. Known with no network request. */
  bytes: number;
  storedBytes: number;
  /** All of it is kept on this device for offline use. */
  stored: boolean;
  /** Usable in this tab with no download. */
  loaded: boolean;
  canStore: boolean;
}

/** Lines and columns are in the student's own source, from 1. */
export interface Diagnostic {
  line?: number | undefined;
  column?: number | undefined;
  message: string;
}

/** What the browser lacks: a GNU-only array or header, a module or real threads in Python. */
export const BROWSER_LIMITS = ['array', 'header', 'module', 'thread'] as const;
export type BrowserLimit = (typeof BROWSER_LIMITS)[number];

export const RUN_ENDS = [
  'finished',
  'crashed',
  'time',
  'output',
  'memory',
  'stack',
  'recursion',
  'unflushed',
  'waiting',
] as const;

export interface Limits {
  seconds: number;
  outputBytes: number;
  /** With none, the program has only the standard streams. */
  files?: FileNames;
  /** The input is for the core's referee alone, and the program talks to that. It has no files. */
  interactive?: boolean;
}

/** Names are as the program spelled them. */
export interface FileUse {
  /** The files that it used for the standard streams. */
  input?: string | undefined;
  output?: string | undefined;
  /** The first few that it tried to open and did not find. */
  missing: string[];
  /** The first few that it made, and that are not read as its answer. */
  unread: string[];
}

export interface Execution {
  /**
   * `finished` includes exit(0). `crashed` is an exception, a trap, a failed bounds check or another
   * exit code. `stack` is the browser's stack running out; `recursion` is Python's own limit.
   *
   * An interactive program is also `finished` when the referee stops it for a broken rule. One that
   * would block for ever is `unflushed` if its move has not left it, and otherwise `waiting`. The
   * `fault` of these two has no message, and its line is that of the read.
   */
  end: (typeof RUN_ENDS)[number];
  output: string;
  /** Standard error and the student's frames of the traceback, cut to a few KB. */
  log: string;
  fault?: Diagnostic | undefined;
  /** The fault is an access out of bounds, which C and C++ need not notice. */
  isUndefinedBehaviour?: boolean | undefined;
  /** The calls that were open at `stack` or `recursion`, if that is known. */
  depth?: number | undefined;
  memory?: PeakMemory | undefined;
  browserLimit?: BrowserLimit | undefined;
  milliseconds: number;
  files?: FileUse | undefined;
}

export interface Program {
  run(input: string, limits: Limits, signal: AbortSignal): Promise<Execution>;
}

export interface CompileError {
  errors: Diagnostic[];
  log: string;
  browserLimit?: BrowserLimit | undefined;
}

export type Compilation = { program: Program } | CompileError;

export type Compile = (source: Source, signal: AbortSignal) => Promise<Compilation>;

export type RunnerErrorCode = 'absent' | 'download' | 'storage' | 'blocked';

export class RunnerError extends Error {
  override readonly name = 'RunnerError';

  /**
   * `absent`: the site was built without the runtime, or its address is unknown.
   * `blocked`: the sandbox or the runtime cannot start here.
   */
  constructor(
    readonly code: RunnerErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const runnerErrorCode = (error: unknown): RunnerErrorCode =>
  error instanceof RunnerError ? error.code : 'blocked';
