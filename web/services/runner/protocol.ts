import type { Execution, Limits, Rejection } from './types.js';

/** For each file of a runtime, the scripts of its pieces. */
export type PackedFiles = Record<string, Blob[]>;

export type Bytes = Uint8Array<ArrayBuffer>;

/** `trace` holds the places of a C++ fault in the program's code, the innermost first. */
export type Outcome = Execution & { trace?: number[] };

/** What a sandbox can be asked. Each one serves as one of three things for all its life. */
export interface Services {
  startPython(files: PackedFiles): Promise<void>;
  loadPython(source: string): Promise<Rejection | undefined>;
  runPython(input: string, limits: Limits): Promise<Outcome>;

  startCompiler(files: PackedFiles): Promise<void>;
  compile(source: string): Promise<Bytes | Rejection>;
  findLine(binary: Bytes, trace: number[]): Promise<number | undefined>;

  loadBinary(binary: Bytes): Promise<void>;
  runBinary(input: string, limits: Limits): Promise<Outcome>;
}

export interface Request {
  service: keyof Services;
  args: unknown[];
}

/** `started` comes before a run's `value`, when the student's own code begins. */
export type Reply = { started: true } | { value: unknown } | { error: string; isDamaged?: boolean };

export const MEMORY_BYTES = 512 * 2 ** 20;
export const LOG_CHARACTERS = 6000;
