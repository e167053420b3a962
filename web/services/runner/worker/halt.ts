import type { Execution } from '../types.js';

/** Thrown through a program's wasm frames to end it. The program cannot catch it. */
export class Halt extends Error {
  constructor(readonly end: Execution['end']) {
    super(end);
  }
}

/** Chromium and Safari throw a RangeError, and Firefox an InternalError. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

type Entry = (...args: number[]) => unknown;

/** Calls a wasm export on a stack of its own, where the browser offers one: a worker's is smaller. */
export function callOnOwnStack(entry: Entry, ...args: number[]): unknown {
  const { promising } = WebAssembly as { promising?: (entry: Entry) => Entry };
  return (promising?.(entry) ?? entry)(...args);
}
