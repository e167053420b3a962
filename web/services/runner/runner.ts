import { abortable } from '../../lib/abortable.js';
import type { Bytes } from './protocol.js';
import { forgetRuntime, runtimeFiles } from './runtime-files.js';
import { Overtime, Sandbox } from './sandbox.js';
import {
  type Compilation,
  type Execution,
  type Limits,
  type Program,
  RunnerError,
  type Runtime,
} from './types.js';
import { toExecution, toPlace, toRejection, toTrace } from './untrusted.js';

/** The compiler has a sandbox to itself, so that ending a C++ program does not end it too. */
type Role = 'python' | 'compiler' | 'binary';

/** Python mostly stops itself at the limit, which spares a restart. This leaves it the time to. */
const GRACE_SECONDS = 0.3;

/** Compiles and runs students' programs, one job at a time. */
export class Runner {
  readonly #sandboxes = new Map<Role, Sandbox>();
  /** The program that each sandbox is ready to run. */
  readonly #loaded = new WeakMap<Sandbox, string | Bytes>();
  readonly #latest = new Map<Runtime, { source: string; compilation: Compilation }>();
  #queue: Promise<unknown> = Promise.resolve();
  #job: AbortController | undefined;
  #closings = 0;

  /** `parent` takes the hidden frames, and must be in the document. */
  constructor(
    private readonly site: string | undefined,
    private readonly parent: ParentNode,
  ) {}

  /** Downloads the runtime first, if `fetchRuntime` has not. */
  compile(runtime: Runtime, source: string, signal: AbortSignal): Promise<Compilation> {
    return this.#enqueue(signal, async (stop) => {
      const latest = this.#latest.get(runtime);
      if (latest?.source === source) return latest.compilation;
      const compilation = await (runtime === 'python'
        ? this.#compilePython(source, stop)
        : this.#compileCpp(source, stop));
      this.#latest.set(runtime, { source, compilation });
      return compilation;
    });
  }

  /** Aborts every job and frees the sandboxes. A later job starts new ones. */
  close(): void {
    this.#closings += 1;
    this.#job?.abort();
    for (const sandbox of this.#sandboxes.values()) sandbox.close();
    this.#sandboxes.clear();
  }

  #enqueue<T>(signal: AbortSignal, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
    const closings = this.#closings;
    const result = this.#queue.then(() => {
      const job = new AbortController();
      const abort = () => job.abort(signal.reason);
      if (signal.aborted || closings !== this.#closings) abort();
      job.signal.throwIfAborted();
      this.#job = job;
      signal.addEventListener('abort', abort);
      return work(job.signal).finally(() => signal.removeEventListener('abort', abort));
    });
    this.#queue = result.catch(() => undefined);
    return abortable(result, signal);
  }

  async #sandbox(role: Role, signal: AbortSignal): Promise<Sandbox> {
    const known = this.#sandboxes.get(role);
    if (known?.isOpen) return known;
    known?.close();
    const runtime = role === 'python' ? role : 'cpp';
    const files = role === 'binary' ? undefined : await runtimeFiles(runtime, this.site, signal);
    const sandbox = await Sandbox.open(this.parent, signal);
    try {
      const service = role === 'python' ? 'startPython' : 'startCompiler';
      if (files) await sandbox.call(service, [files], signal);
    } catch (error) {
      sandbox.close();
      // Pieces that do not unpack would fail every later try.
      if (error instanceof RunnerError && error.code === 'download') {
        await forgetRuntime(runtime, this.site);
      }
      throw error;
    }
    this.#sandboxes.set(role, sandbox);
    return sandbox;
  }

  #program(run: Program['run']): Compilation {
    return {
      program: {
        run: (input, limits, signal) =>
          this.#enqueue(signal, (stop) => run(input, limits, stop).catch(asTimeLimit(limits))),
      },
    };
  }

  async #compilePython(source: string, signal: AbortSignal): Promise<Compilation> {
    const load = async (stop: AbortSignal) => {
      const sandbox = await this.#sandbox('python', stop);
      if (this.#loaded.get(sandbox) === source) return { sandbox };
      const rejection = await sandbox.call('loadPython', [source], stop);
      if (!rejection) this.#loaded.set(sandbox, source);
      return { sandbox, rejection };
    };
    const { rejection } = await load(signal);
    if (rejection) return toRejection(rejection);
    return this.#program(async (input, limits, stop) => {
      const { sandbox } = await load(stop);
      const seconds = limits.seconds + GRACE_SECONDS;
      const outcome = await sandbox.call('runPython', [input, limits], stop, seconds);
      const execution = toExecution(outcome, limits);
      // A wasm memory never shrinks.
      if (execution.end === 'memory') sandbox.close();
      return execution;
    });
  }

  async #compileCpp(source: string, signal: AbortSignal): Promise<Compilation> {
    const compiler = await this.#sandbox('compiler', signal);
    const compiled = await compiler.call('compile', [source], signal);
    if (!(compiled instanceof Uint8Array)) return toRejection(compiled);
    const binary = compiled as Bytes;

    // Shrinking an input meets the same fault hundreds of times.
    const lines = new Map<string, number | undefined>();
    const findLine = async (trace: number[], stop: AbortSignal) => {
      if (!lines.has(trace.join())) {
        const sandbox = await this.#sandbox('compiler', stop);
        lines.set(trace.join(), toPlace(await sandbox.call('findLine', [binary, trace], stop)));
      }
      return lines.get(trace.join());
    };

    return this.#program(async (input, limits, stop) => {
      const sandbox = await this.#sandbox('binary', stop);
      if (this.#loaded.get(sandbox) !== binary) await sandbox.call('loadBinary', [binary], stop);
      this.#loaded.set(sandbox, binary);
      const seconds = limits.seconds + GRACE_SECONDS;
      const outcome = await sandbox.call('runBinary', [input, limits], stop, seconds);
      const execution = toExecution(outcome, limits);
      if (execution.end === 'memory') sandbox.close();
      const trace = toTrace(outcome);
      const line = trace.length > 0 && (await findLine(trace, stop));
      if (line && execution.fault) execution.fault.line = line;
      return execution;
    });
  }
}

const asTimeLimit =
  ({ seconds }: Limits) =>
  (error: unknown): Execution => {
    if (!(error instanceof Overtime)) throw error;
    return { end: 'time', output: '', log: '', milliseconds: seconds * 1000 };
  };
