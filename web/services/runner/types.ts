export type Runtime = 'python' | 'cpp';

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
  line?: number;
  column?: number;
  message: string;
}

/** A cause that is ours: `try` or `throw`, a GNU-only header, a module that Pyodide lacks. */
export type BrowserLimit = 'exceptions' | 'header' | 'module';

export interface Limits {
  seconds: number;
  outputBytes: number;
}

export interface Execution {
  /**
   * `finished` includes exit(0). `crashed` is an exception, a trap, a failed bounds check or another
   * exit code. `stack` is the browser's stack running out; Python's RecursionError is `crashed`.
   */
  end: 'finished' | 'crashed' | 'time' | 'output' | 'memory' | 'stack';
  output: string;
  /** Standard error and the student's frames of the traceback, cut to a few KB. */
  log: string;
  fault?: Diagnostic;
  browserLimit?: BrowserLimit;
  milliseconds: number;
  /** The names as the program spelled them, where it used files for the standard streams. */
  files?: { input?: string; output?: string };
}

export interface Program {
  run(input: string, limits: Limits, signal: AbortSignal): Promise<Execution>;
}

export interface Rejection {
  errors: Diagnostic[];
  log: string;
  browserLimit?: BrowserLimit;
}

export type Compilation = { program: Program } | Rejection;

export class RunnerError extends Error {
  override readonly name = 'RunnerError';

  /**
   * `absent`: the site was built without the runtime, or its address is unknown.
   * `blocked`: the sandbox or the runtime cannot start here.
   */
  constructor(
    readonly code: 'absent' | 'download' | 'storage' | 'blocked',
    message: string,
  ) {
    super(message);
  }
}
