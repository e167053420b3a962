import { WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { overflowDepth } from '../languages/cpp/stack-overflow.js';
import type { Bytes, Input, Outcome } from '../protocol.js';
import type { Limits } from '../types.js';
import { Disk } from './disk.js';
import { callOnOwnStack, Halt, isStackOverflow } from './halt.js';
import { descriptorsOf } from './wasi-files.js';
import { MemoryGauge } from './wasi-memory.js';

type Ending = Pick<Outcome, 'end' | 'fault' | 'trace' | 'depth' | 'isUndefinedBehaviour'>;

/** More than the engine's stack holds, so that the trace of an overflow tells its depth. */
const TRACE_FRAMES = 1_000_000;
/** Firefox cuts every trace at this many frames. */
const CUT_TRACE_FRAMES = 128;

const FAILED_CHECK = /libc\+\+ Hardening assertion .* failed: (.*)/;
const OTHER_ABORT =
  /((?:Assertion failed|Uncaught exception).*|\w+ was thrown in -fno-exceptions mode.*)/;

/** A program may name any import, and must not find `constructor` by doing so. */
const withoutPrototype = <T extends object>(fields: T): T =>
  Object.assign(Object.create(null), fields);

/** The offsets of the calls in the binary, the innermost first. */
function callsOf(error: unknown): number[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const places = stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
  return Array.from(places, ([, offset]) => Number(offset));
}

function faultOf(error: unknown, log: string): Pick<Ending, 'fault' | 'isUndefinedBehaviour'> {
  const cause = error instanceof Error ? error.message : String(error);
  if (!/^unreachable/i.test(cause)) {
    return { fault: { message: cause }, isUndefinedBehaviour: /out of bounds/i.test(cause) };
  }
  // What the standard library printed before it aborted, without the location in its headers.
  const last = log.trimEnd().split('\n').at(-1) ?? '';
  const failedCheck = FAILED_CHECK.exec(last)?.[1];
  const message =
    failedCheck ??
    OTHER_ABORT.exec(last)?.[1] ??
    'Aborted, or reached the end of a function that must return a value';
  return { fault: { message }, isUndefinedBehaviour: failedCheck !== undefined };
}

function endingOf(error: unknown, exports: WebAssembly.Exports, log: string): Ending {
  if (error instanceof Halt && error.end === 'waiting') {
    return { end: error.end, fault: { message: '' }, trace: [...new Set(callsOf(error))] };
  }
  if (error instanceof Halt) return { end: error.end };
  if (error instanceof WASIProcExit) {
    if (error.code === 0) return { end: 'finished' };
    return { end: 'crashed', fault: { message: `Exit code ${error.code}` } };
  }
  const calls = callsOf(error);
  const trace = [...new Set(calls)];
  const counted = overflowDepth(exports);
  if (counted === undefined && !isStackOverflow(error)) {
    return { end: 'crashed', ...faultOf(error, log), trace };
  }
  const depth = counted ?? (calls.length > CUT_TRACE_FRAMES ? calls.length : undefined);
  return { end: 'stack', fault: { message: 'Stack overflow' }, depth, trace };
}

/** Calls a function of support.c, which a program may have replaced or broken. */
function callSupport(exported: unknown): void {
  try {
    (exported as () => void)();
  } catch {
    // It only makes the run closer to a judge's, or its report more exact.
  }
}

/** Makes each of `functions` call `before` first. */
const preceded = (functions: WASI['wasiImport'], before: () => void) =>
  Object.fromEntries(
    Object.entries(functions).map(([name, call]) => [
      name,
      (...args: unknown[]) => {
        before();
        return call(...args);
      },
    ]),
  );

/** Runs a compiled program, each time in a new instance with a new memory. */
export class WasiHost {
  private constructor(private readonly module: WebAssembly.Module) {}

  static async load(binary: Bytes): Promise<WasiHost> {
    Error.stackTraceLimit = TRACE_FRAMES;
    return new WasiHost(await WebAssembly.compile(binary));
  }

  async run(input: Input, limits: Limits, onStart: () => void): Promise<Outcome> {
    const disk = new Disk(input, limits);
    const wasi = new WASI(['main'], [], descriptorsOf(disk), { debug: false });
    const out_of_memory = () => {
      throw new Halt('memory');
    };
    let exports: WebAssembly.Exports = {};
    let gauge: MemoryGauge | undefined;
    const imports = withoutPrototype({
      wasi_snapshot_preview1: withoutPrototype(preceded(wasi.wasiImport, () => gauge?.sample())),
      judge: withoutPrototype({ out_of_memory }),
    });
    let start = performance.now();
    let ending: Ending = { end: 'finished' };
    try {
      const instance = await WebAssembly.instantiate(this.module, imports);
      wasi.inst = instance as unknown as WASI['inst'];
      exports = instance.exports;
      gauge = new MemoryGauge(exports);
      if (limits.interactive) callSupport(exports.__judge_start_interactive);
      onStart();
      start = performance.now();
      await callOnOwnStack(exports._start as () => void);
    } catch (error) {
      ending = endingOf(error, exports, disk.results().log);
      if (ending.end === 'waiting') callSupport(exports.__judge_flush);
    }
    const milliseconds = performance.now() - start;
    const peakBytes = gauge?.peakBytes();
    const memory = peakBytes === undefined ? undefined : { peakBytes, interpreterBytes: 0 };
    return { ...ending, milliseconds, memory, ...disk.results() };
  }
}
