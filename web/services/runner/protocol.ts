// What passes between the page and the worker inside a sandbox.
import type { CompileError, Execution, Limits } from './types.js';

/** For each file of a runtime, the scripts of its pieces. */
export type PackedFiles = Record<string, Blob[]>;

export type Bytes = Uint8Array<ArrayBuffer>;

/** `trace` holds the offsets of a fault in a binary's code, the innermost first. */
export type Outcome = Execution & { trace?: number[] };

export interface Executable {
  /** Calls `onStart` when the student's own code begins. */
  run(input: string, limits: Limits, onStart: () => void): Promise<Outcome>;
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

/** `started` comes before a run's `value`, when the student's own code begins. */
export type Reply = { started: true } | { value: unknown } | { error: string; isDamaged?: boolean };

export const MEMORY_BYTES = 512 * 2 ** 20;
export const LOG_CHARACTERS = 6000;
