// An interactive run. A worker cannot wait for the page, so the referee answers inside the program's
// own write, and a read that finds no reply would never get one.
import type { Bytes, Executable, Outcome, VirtualFile } from '../protocol.js';
import type { Limits } from '../types.js';
import { DiskFile, Quota } from './disk.js';
import { Halt } from './halt.js';
import { Referee } from './referee.js';

const SPACE = 0x20;

/** A program's standard input and output, which act as pipes: they have no size and no position. */
class Dialogue implements VirtualFile {
  readonly size = 0;
  readonly #moves: DiskFile;
  readonly #replies = new DiskFile(new Quota(Number.POSITIVE_INFINITY));
  readonly #decoder = new TextDecoder();
  #bytesRead = 0;
  #bytesReported = 0;
  #isBlocked = false;
  #hadBufferedText = false;

  constructor(
    private readonly referee: Referee,
    outputBytes: number,
    private readonly onOutput: (text: string) => void,
  ) {
    this.#moves = new DiskFile(new Quota(outputBytes));
    this.#replies.append(referee.opening);
  }

  /** All that has reached the referee. */
  get text(): string {
    return this.#moves.text;
  }

  /** Whether the program's move is still in its own buffer, or has no end of line. */
  get isUnflushed(): boolean {
    return this.#hadBufferedText || this.referee.state === 'inside-move';
  }

  read(_position: number, length: number): Bytes {
    const bytes = this.#replies.read(this.#bytesRead, length);
    this.#bytesRead += bytes.length;
    if (bytes.length > 0 || length === 0 || this.referee.state === 'complete') return bytes;
    this.#isBlocked = true;
    throw new Halt('waiting');
  }

  write(_position: number, bytes: Uint8Array | Int8Array): void {
    if (this.#isBlocked) {
      // The program has been ended, and its host empties its buffers to show what was in them.
      this.#hadBufferedText ||= bytes.some((byte) => (byte & 0xff) > SPACE);
      return;
    }
    this.#moves.append(bytes);
    const replies = this.referee.feed(bytes);
    // The core's checker will find the same fault in the output.
    if (this.referee.state === 'failed') throw new Halt('finished');
    if (replies.length === 0) return;
    this.#replies.append(replies);
    this.#reportOutput();
  }

  resize(): void {
    // Opening a pipe for writing erases nothing.
  }

  #reportOutput(): void {
    const bytes = this.#moves.read(this.#bytesReported, Number.POSITIVE_INFINITY);
    this.#bytesReported += bytes.length;
    this.onOutput(this.#decoder.decode(bytes, { stream: true }));
  }
}

/**
 * `input` is for the referee alone. `onOutput` gets each move as it is answered, so that the page
 * has them even if it must end the worker.
 */
export async function runInteractive(
  executable: Executable,
  input: string,
  limits: Limits,
  { onStart, onOutput }: { onStart(): void; onOutput(text: string): void },
): Promise<Outcome> {
  const dialogue = new Dialogue(await Referee.start(input), limits.outputBytes, onOutput);
  const outcome = await executable.run(dialogue, limits, onStart);
  if (outcome.end !== 'waiting') return outcome;
  if (dialogue.isUnflushed) return { ...outcome, end: 'unflushed', browserLimit: undefined };
  // On a judge, such a program might not wait at all.
  return outcome.browserLimit ? { ...outcome, end: 'crashed' } : outcome;
}
