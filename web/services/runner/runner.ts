import { abortable } from '../../lib/abortable.js';
import { LANGUAGES, type LanguageId } from './languages/index.js';
import type { Bytes } from './protocol.js';
import { forgetRuntime, runtimeFiles } from './runtime-files.js';
import { Sandbox, TimeLimitExceeded } from './sandbox.js';
import {
  type Compilation,
  type Execution,
  type Limits,
  type Program,
  RunnerError,
} from './types.js';
import { parseCompileError, parseLine, parseOutcome } from './untrusted.js';

/** Binaries have a sandbox to themselves, so that ending one does not end its compiler too. */
type SandboxName = LanguageId | 'binaries';

/** An interpreter usually stops itself at the limit, which avoids a restart. This gives it time to. */
const GRACE_SECONDS = 0.3;

const START_SERVICE = { interpreted: 'startInterpreter', compiled: 'startCompiler' } as const;

async function runLoaded(sandbox: Sandbox, input: string, limits: Limits, signal: AbortSignal) {
  const seconds = limits.seconds + GRACE_SECONDS;
  const reply = await sandbox.call('run', [input, limits], signal, { ...limits, seconds });
  const outcome = parseOutcome(reply, limits);
  // A wasm memory never shrinks.
  if (outcome.end === 'memory') sandbox.close();
  return outcome;
}

const asTimeLimit =
  ({ seconds }: Limits) =>
  (error: unknown): Execution => {
    if (!(error instanceof TimeLimitExceeded)) throw error;
    return { end: 'time', output: error.output, log: '', milliseconds: seconds * 1000 };
  };

/** Compiles and runs students' programs, one job at a time. */
export class Runner {
  readonly #sandboxes = new Map<SandboxName, Sandbox>();
  /** The program that each sandbox is ready to run. */
  readonly #loaded = new WeakMap<Sandbox, string | Bytes>();
  readonly #latest = new Map<LanguageId, { source: string; compilation: Compilation }>();
  #queue: Promise<unknown> = Promise.resolve();
  #job: AbortController | undefined;
  #timesClosed = 0;

  /** `parent` takes the hidden frames, and must be in the document. */
  constructor(
    private readonly site: string | undefined,
    private readonly parent: ParentNode,
  ) {}

  /** Downloads the runtime first, if `fetchRuntime` has not. */
  compile(language: LanguageId, source: string, signal: AbortSignal): Promise<Compilation> {
    return this.#enqueue(signal, async (stop) => {
      const latest = this.#latest.get(language);
      if (latest?.source === source) return latest.compilation;
      const compilation = await (LANGUAGES[language].kind === 'interpreted'
        ? this.#loadSource(language, source, stop)
        : this.#compileBinary(language, source, stop));
      this.#latest.set(language, { source, compilation });
      return compilation;
    });
  }

  /** Aborts every job and frees the sandboxes. A later job starts new ones. */
  close(): void {
    this.#timesClosed += 1;
    this.#job?.abort();
    for (const sandbox of this.#sandboxes.values()) sandbox.close();
    this.#sandboxes.clear();
  }

  #enqueue<T>(signal: AbortSignal, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
    const timesClosed = this.#timesClosed;
    const result = this.#queue.then(() => {
      const job = new AbortController();
      const abort = () => job.abort(signal.reason);
      if (signal.aborted || timesClosed !== this.#timesClosed) abort();
      job.signal.throwIfAborted();
      this.#job = job;
      signal.addEventListener('abort', abort);
      return work(job.signal).finally(() => signal.removeEventListener('abort', abort));
    });
    this.#queue = result.catch(() => undefined);
    return abortable(result, signal);
  }

  async #sandbox(name: SandboxName, signal: AbortSignal): Promise<Sandbox> {
    const known = this.#sandboxes.get(name);
    if (known?.isOpen) return known;
    known?.close();
    const sandbox = await (name === 'binaries'
      ? Sandbox.open(this.parent, signal)
      : this.#startLanguage(name, signal));
    this.#sandboxes.set(name, sandbox);
    return sandbox;
  }

  async #startLanguage(language: LanguageId, signal: AbortSignal): Promise<Sandbox> {
    const files = await runtimeFiles(language, this.site, signal);
    const sandbox = await Sandbox.open(this.parent, signal);
    try {
      await sandbox.call(START_SERVICE[LANGUAGES[language].kind], [language, files], signal);
      return sandbox;
    } catch (error) {
      sandbox.close();
      // Pieces that do not unpack would fail every later try.
      if (error instanceof RunnerError && error.code === 'download') {
        await forgetRuntime(language, this.site);
      }
      throw error;
    }
  }

  #program(run: Program['run']): Compilation {
    return {
      program: {
        run: (input, limits, signal) =>
          this.#enqueue(signal, (stop) => run(input, limits, stop).catch(asTimeLimit(limits))),
      },
    };
  }

  async #loadSource(language: LanguageId, source: string, signal: AbortSignal) {
    const load = async (stop: AbortSignal) => {
      const sandbox = await this.#sandbox(language, stop);
      if (this.#loaded.get(sandbox) === source) return { sandbox };
      const error = await sandbox.call('loadSource', [source], stop);
      if (!error) this.#loaded.set(sandbox, source);
      return { sandbox, error };
    };
    const { error } = await load(signal);
    if (error) return parseCompileError(error);
    return this.#program(async (input, limits, stop) => {
      const { sandbox } = await load(stop);
      return runLoaded(sandbox, input, limits, stop);
    });
  }

  async #compileBinary(language: LanguageId, source: string, signal: AbortSignal) {
    const compiler = await this.#sandbox(language, signal);
    const compiled = await compiler.call('compile', [source], signal);
    if (!(compiled instanceof Uint8Array)) return parseCompileError(compiled);
    const binary = compiled as Bytes;

    // Shrinking an input meets the same fault hundreds of times.
    const lines = new Map<string, number | undefined>();
    const findLine = async (trace: number[], stop: AbortSignal) => {
      if (!lines.has(trace.join())) {
        const sandbox = await this.#sandbox(language, stop);
        lines.set(trace.join(), parseLine(await sandbox.call('findLine', [binary, trace], stop)));
      }
      return lines.get(trace.join());
    };

    return this.#program(async (input, limits, stop) => {
      const sandbox = await this.#sandbox('binaries', stop);
      if (this.#loaded.get(sandbox) !== binary) await sandbox.call('loadBinary', [binary], stop);
      this.#loaded.set(sandbox, binary);
      const { trace, ...execution } = await runLoaded(sandbox, input, limits, stop);
      const line = trace.length > 0 && (await findLine(trace, stop));
      if (line && execution.fault) execution.fault.line = line;
      return execution;
    });
  }
}
