import { type Remote, wrap } from 'comlink';
import workerSource from '#core-worker?raw';
import { CompiledModules } from './compiled-modules.js';
import { SeaBattleError, wrapperError } from './error.js';
import type { ProblemRequest } from './page-types.js';
import type { CoreFunctions, FunctionName } from './protocol.js';
import type { StartThread, Thread } from './thread.js';
import type { CallOptions, Text } from './types.js';
import type { CoreWorker, Reply } from './worker.js';

/** A cancelled job gets this long to finish before its worker is ended. */
const GRACE_MS = 150;

type Arguments<Name extends FunctionName> = ForTransport<Parameters<CoreFunctions[Name]>>;
type ForTransport<List> = {
  [I in keyof List]: Text extends List[I] ? List[I] | Blob : List[I];
};

interface Session {
  thread: Thread;
  /** Kept, as Comlink makes a new proxy each time that a method is named. */
  call: Remote<CoreWorker>['call'];
  maxTextBytes: number;
}

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** The core refuses an oversized text by its length alone, so only that is sent. */
function withinLimit(value: unknown, maxTextBytes: number): unknown {
  if (typeof value !== 'string' && !ArrayBuffer.isView(value)) return value;
  const { length } = value as Text;
  return length > maxTextBytes ? { length } : value;
}

async function encode(argument: unknown, maxTextBytes: number): Promise<unknown> {
  if (argument instanceof Blob) {
    if (argument.size > maxTextBytes) return { length: argument.size };
    return new Uint8Array(await argument.arrayBuffer());
  }
  if (argument instanceof Object && 'input' in argument) {
    const { input, output } = argument as ProblemRequest;
    return {
      ...argument,
      input: withinLimit(input, maxTextBytes),
      output: withinLimit(output, maxTextBytes),
    };
  }
  return withinLimit(argument, maxTextBytes);
}

/** Settles as `work` does, or rejects `delay` ms after the signal fires. */
function unlessAborted<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
  delay = 0,
): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    const onAbort = delay > 0 ? () => setTimeout(giveUp, delay) : giveUp;
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Runs the core's functions in one worker, one at a time, and starts the worker when needed. */
export class CoreClient {
  readonly #modules = new CompiledModules();
  #session: Session | undefined;
  #failRunningJob: ((error: unknown) => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly startThread: StartThread) {}

  call<Name extends FunctionName>(
    name: Name,
    args: Arguments<Name>,
    options: CallOptions = {},
  ): Promise<ReturnType<CoreFunctions[Name]>> {
    const job = this.#enqueue(() => this.#run(name, args as unknown[], options));
    return unlessAborted(job as Promise<ReturnType<CoreFunctions[Name]>>, options.signal);
  }

  /** Frees the worker once the queued jobs are done. The next call starts another. */
  release(): void {
    void this.#enqueue(async () => this.#end());
  }

  #enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #run(name: FunctionName, args: unknown[], options: CallOptions): Promise<unknown> {
    const { signal, onProgress } = options;
    if (signal?.aborted) throw signal.reason;
    const { thread, call, maxTextBytes } = this.#session ?? (await this.#start());
    const forwardProgress = (event: Event) => {
      const { progress } = (event as MessageEvent).data;
      if (progress !== undefined && !signal?.aborted) onProgress?.(progress);
    };

    let outcome: Reply;
    if (onProgress) thread.endpoint.addEventListener('message', forwardProgress);
    thread.setBusy?.(true);
    try {
      const encoded = await Promise.all(args.map((argument) => encode(argument, maxTextBytes)));
      const reply = this.#unlessFailed<Reply>(call(name, encoded));
      outcome = await unlessAborted(reply, signal, GRACE_MS);
    } catch (error) {
      // The job is still running, or has left the core in an unknown state.
      this.#end();
      throw signal?.aborted ? error : wrapperError('internal', reasonOf(error));
    } finally {
      thread.endpoint.removeEventListener('message', forwardProgress);
      thread.setBusy?.(false);
    }
    if ('needsSecondary' in outcome) {
      // The core keeps nothing between calls, so the job can start again in a worker with both modules.
      this.#end();
      await unlessAborted(this.#loadSecondary(), signal);
      return this.#run(name, args, options);
    }
    if ('error' in outcome) throw new SeaBattleError(outcome.error);
    return outcome.value;
  }

  async #loadSecondary(): Promise<void> {
    try {
      await this.#modules.load('secondary');
    } catch (error) {
      throw wrapperError('not-loaded', `A part of the core did not load: ${reasonOf(error)}`);
    }
  }

  async #start(): Promise<Session> {
    let thread: Thread | undefined;
    try {
      thread = this.startThread(workerSource);
      thread.failure.catch((error) => this.#failRunningJob?.(error));
      const primary = await this.#modules.load('primary');
      const worker = wrap<CoreWorker>(thread.endpoint);
      const started = worker.start(primary, this.#modules.ifLoaded('secondary'));
      const maxTextBytes = await Promise.race([started, thread.failure]);
      this.#session = { thread, call: worker.call, maxTextBytes };
      return this.#session;
    } catch (error) {
      thread?.end();
      throw wrapperError('unavailable', `The WebAssembly core cannot start: ${reasonOf(error)}`);
    }
  }

  // Racing each reply with `thread.failure` would keep every result alive as long as the worker.
  #unlessFailed<T>(reply: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#failRunningJob = reject;
      reply.then(resolve, reject);
    });
  }

  #end(): void {
    this.#session?.thread.end();
    this.#session = undefined;
  }
}
