// What passes between the page and the worker inside a sandbox.
import type { CompileError, Execution, Limits } from './types.js';

/** For each file of a runtime, the scripts of its pieces. */
export type PackedFiles = Record<string, Blob[]>;

export type Bytes = Uint8Array<ArrayBuffer>;

/** `trace` holds the offsets of a fault in a binary's code, the innermost first. */
export type Outcome = Execution & { trace?: number[] };

/** What a program reads and writes: a file or a pipe. */
export interface VirtualFile {
  readonly size: number;
  readonly text: string;
  read(position: number, length: number): Bytes;
  write(position: number, bytes: Uint8Array | Int8Array): void;
  resize(size: number): void;
}

/** The text of standard input, or what stands for both standard input and standard output. */
export type Input = string | VirtualFile;

export interface Executable {
  /**
   * Calls `onStart` when the student's own code begins. If a read ends the program as `waiting`,
   * flushes the program's buffers afterwards.
   */
  run(input: Input, limits: Limits, onStart: () => void): Promise<Outcome>;
}

export interface Interpreter extends Executable {
  /** Makes this the program that `run` runs, unless it has a syntax error. */
  load(source: string): Promise<CompileError | undefined>;
}

export interface Compiler {
  compile(source: string): Promise<Bytes | CompileError>;
  /** The innermost line of the student's source in a stack trace. */
  findLine(binary: Bytes, trace: number[]): Promise<number | undefined>;
}

/** A sandbox holds an interpreter, a compiler or binaries for all its life. */
export interface Services extends Compiler {
  startInterpreter(language: string, files: PackedFiles): Promise<void>;
  startCompiler(language: string, files: PackedFiles): Promise<void>;
  loadSource: Interpreter['load'];
  loadBinary(binary: Bytes): Promise<void>;
  /** Runs what was loaded last. */
  run(input: string, limits: Limits): Promise<Outcome>;
}

export interface Request {
  service: keyof Services;
  args: unknown[];
}

/**
 * Before a run's `value` come `started`, when the student's own code begins, and then an interactive
 * program's `output`, piece by piece.
 */
export type Reply =
  | { started: true }
  | { output: string }
  | { value: unknown }
  | { error: string; isDamaged?: boolean };

export const MEMORY_BYTES = 512 * 2 ** 20;
export const LOG_CHARACTERS = 6000;
