/// <reference path="./modules.d.ts" />
import workerSource from '#sandbox-worker?raw';
import { abortable } from '../../lib/abortable.js';
import type { Request, Services } from './protocol.js';
import { type Limits, RunnerError } from './types.js';
import { parseReply } from './untrusted.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

// The frame has no origin and no network, and a worker from a data: URL inherits both. As srcdoc it
// needs no request, which the service worker would not answer.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [port, status] }) => {
  if (source !== parent) return;
  onmessage = null;
  try {
    const url = 'data:text/javascript;charset=utf-8,' + encodeURIComponent(data);
    self.worker = new Worker(url, { type: 'module' });
    worker.onerror = ({ message }) => status.postMessage({ error: message || 'no worker' });
    worker.postMessage(null, [port]);
  } catch ({ message }) {
    status.postMessage({ error: message });
  }
};
</script>`;

/** A host's policy may forbid the frame's script, and nothing reports that. */
const START_SECONDS = 15;
/** The browser does not report a crash of the frame's process either. */
const SILENCE_SECONDS = 600;

/** A run went on past its limit, and the sandbox was closed to end it. */
export class TimeLimitExceeded extends Error {
  /** What an interactive program had printed by then. */
  output = '';
}

/** `seconds` are counted from the start of the student's code. */
type RunLimits = Pick<Limits, 'seconds' | 'outputBytes'>;

const blocked = (cause: string) => new RunnerError('blocked', `The sandbox failed: ${cause}`);

/** A worker in a hidden frame. It takes one call at a time, and any failure closes it for good. */
export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #calls = new MessageChannel();
  readonly #status = new MessageChannel();
  readonly #lifetime = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  static async open(parent: ParentNode, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = new Sandbox();
    await sandbox.#exchange(() => sandbox.#attach(parent), signal);
    return sandbox;
  }

  get isOpen(): boolean {
    return !this.#lifetime.signal.aborted && this.#frame.isConnected;
  }

  /** The result is untrusted. */
  call<Name extends keyof Services>(
    service: Name,
    args: Parameters<Services[Name]>,
    signal: AbortSignal,
    limits?: RunLimits,
  ): Promise<unknown> {
    const send = () => {
      this.#closeIn(SILENCE_SECONDS, blocked('it does not answer'));
      this.#calls.port1.postMessage({ service, args } satisfies Request);
    };
    return this.#exchange(send, signal, limits);
  }

  close(reason: unknown = blocked('it was closed')): void {
    this.#lifetime.abort(reason);
    this.#calls.port1.close();
    this.#status.port1.close();
    this.#frame.remove();
  }

  #attach(parent: ParentNode): void {
    const frame = this.#frame;
    this.#closeIn(START_SECONDS, blocked("it did not start; the page's policy may forbid it"));
    this.#status.port1.onmessage = ({ data }) => this.close(toError(parseReply(data)));
    frame.onload = () => {
      // A frame that is moved loads again, with no worker.
      frame.onload = () => this.close();
      frame.contentWindow?.postMessage(workerSource, '*', [this.#calls.port2, this.#status.port2]);
    };
    frame.sandbox.add('allow-scripts');
    frame.style.display = 'none';
    try {
      frame.srcdoc = FRAME;
    } catch {
      throw blocked('the page requires Trusted Types');
    }
    parent.append(frame);
  }

  #closeIn(seconds: number, reason: Error): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(reason), seconds * 1000);
  }

  async #exchange(send: () => void, signal: AbortSignal, limits?: RunLimits): Promise<unknown> {
    signal.throwIfAborted();
    const late = new TimeLimitExceeded();
    let timeLimit = limits?.seconds;
    const reply = new Promise((resolve, reject) => {
      this.#calls.port1.onmessage = ({ data }) => {
        const fields = parseReply(data);
        if ('value' in fields) resolve(fields.value);
        else if ('error' in fields) reject(toError(fields));
        else if ('output' in fields) {
          late.output += fields.output.slice(0, (limits?.outputBytes ?? 0) - late.output.length);
        } else if (timeLimit !== undefined) {
          this.#closeIn(timeLimit, late);
          // The clock starts once.
          timeLimit = undefined;
        }
      };
      send();
    });
    try {
      return await abortable(abortable(reply, this.#lifetime.signal), signal);
    } catch (error) {
      this.close(error);
      throw error;
    } finally {
      clearTimeout(this.#timer);
    }
  }
}

function toError(reply: ReturnType<typeof parseReply>): RunnerError {
  if (!('error' in reply)) return blocked('an unexpected message');
  return reply.isDamaged ? new RunnerError('download', reply.error) : blocked(reply.error);
}
