import { WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Bytes, Outcome } from '../protocol.js';
import type { Limits } from '../types.js';
import { Disk } from './disk.js';
import { callOnOwnStack, Halt, isStackOverflow } from './halt.js';
import { descriptorsOf } from './wasi-files.js';

type Ending = Pick<Outcome, 'end' | 'fault' | 'trace'>;

/** A program may name any import, and must not find `constructor` by doing so. */
const withoutPrototype = <T extends object>(fields: T): T =>
  Object.assign(Object.create(null), fields);

function traceOf(error: unknown): number[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const places = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return [...new Set(Array.from(places, ([, offset]) => Number(offset)))];
}

/** What the standard library printed before it aborted, without the location in its headers. */
function abortMessage(log: string): string | undefined {
  const last = log.trimEnd().split('\n').at(-1) ?? '';
  return /(?:libc\+\+ Hardening assertion .* failed: )(.*)|(Assertion failed: .*|\w+ was thrown in -fno-exceptions mode.*)/
    .exec(last)
    ?.slice(1)
    .join('');
}

function endingOf(error: unknown, log: string): Ending {
  if (error instanceof Halt) return { end: error.end };
  if (error instanceof WASIProcExit) {
    if (error.code === 0) return { end: 'finished' };
    return { end: 'crashed', fault: { message: `Exit code ${error.code}` } };
  }
  if (isStackOverflow(error)) return { end: 'stack' };
  const cause = error instanceof Error ? error.message : String(error);
  const message = /^unreachable/i.test(cause)
    ? (abortMessage(log) ?? 'Aborted, or reached the end of a function that must return a value')
    : cause;
  return { end: 'crashed', fault: { message }, trace: traceOf(error) };
}

/** Runs a compiled program, each time in a new instance with a new memory. */
export class WasiHost {
  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(binary: Bytes): Promise<WasiHost> {
    // The student's frame may lie under many of the library's.
    Error.stackTraceLimit = 40;
    return new WasiHost(await WebAssembly.compile(binary));
  }

  async run(input: string, limits: Limits, onStart: () => void): Promise<Outcome> {
    const disk = new Disk(input, limits.outputBytes);
    const wasi = new WASI(['main'], [], descriptorsOf(disk), { debug: false });
    const out_of_memory = () => {
      throw new Halt('memory');
    };
    const imports = withoutPrototype({
      wasi_snapshot_preview1: withoutPrototype(wasi.wasiImport),
      judge: withoutPrototype({ out_of_memory }),
    });
    let start = performance.now();
    let ending: Ending = { end: 'finished' };
    try {
      const instance = await WebAssembly.instantiate(this.module, imports);
      wasi.inst = instance as unknown as WASI['inst'];
      onStart();
      start = performance.now();
      await callOnOwnStack(instance.exports._start as () => void);
    } catch (error) {
      ending = endingOf(error, disk.results().log);
    }
    return { ...ending, milliseconds: performance.now() - start, ...disk.results() };
  }
}
