// The files of one run, for both languages.
import { type Bytes, LOG_CHARACTERS } from '../protocol.js';
import type { Execution } from '../types.js';
import { Halt } from './halt.js';

/** For standard error and a program's scratch files together. */
const SPARE_BYTES = 16 * 2 ** 20;
/** Charged for each opening, so that endless empty files meet the limit too. */
const OPENING_BYTES = 64;

const decode = (bytes: Bytes) => new TextDecoder().decode(bytes);
const encode = (text: string) => new TextEncoder().encode(text);

class Quota {
  constructor(private left: number) {}

  spend(bytes: number): void {
    this.left -= bytes;
    if (this.left < 0) throw new Halt('output');
  }
}

export class DiskFile {
  size: number;

  constructor(
    private readonly quota: Quota,
    private buffer: Bytes = new Uint8Array(),
  ) {
    this.size = buffer.length;
  }

  get text(): string {
    return decode(this.read(0, this.size));
  }

  read(position: number, length: number): Bytes {
    return this.buffer.subarray(position, Math.min(position + length, this.size));
  }

  write(position: number, bytes: Uint8Array | Int8Array): void {
    this.resize(Math.max(this.size, position + bytes.length));
    this.buffer.set(bytes, position);
  }

  resize(size: number): void {
    this.quota.spend(size - this.size);
    if (size > this.buffer.length) {
      const larger = new Uint8Array(2 * size);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.fill(0, size, this.size);
    this.size = size;
  }
}

/** The start and the end of a long text: a traceback comes last. */
export function abridge(text: string): string {
  const half = LOG_CHARACTERS / 2 - 2;
  return text.length <= LOG_CHARACTERS ? text : `${text.slice(0, half)}\n…\n${text.slice(-half)}`;
}

/** One flat folder, and the standard streams. `input.txt` and `output.txt` go by any letter case. */
export class Disk {
  readonly stdin: DiskFile;
  readonly stdout: DiskFile;
  readonly stderr: DiskFile;
  readonly #spare = new Quota(SPARE_BYTES);
  readonly #files = new Map<string, DiskFile>();
  readonly #spelled: { input?: string; output?: string } = {};

  constructor(
    input: string,
    private readonly outputBytes: number,
  ) {
    const bytes = encode(input);
    this.stdin = new DiskFile(this.#spare, bytes);
    this.stdout = new DiskFile(new Quota(outputBytes));
    this.stderr = new DiskFile(this.#spare);
    this.#files.set('input.txt', new DiskFile(this.#spare, bytes.slice()));
  }

  find(name: string): DiskFile | undefined {
    return this.#files.get(roleOf(name) ? name.toLowerCase() : name);
  }

  create(name: string, text = ''): DiskFile {
    const quota = roleOf(name) === 'output' ? new Quota(this.outputBytes) : this.#spare;
    const file = new DiskFile(quota, encode(text));
    this.#files.set(roleOf(name) ? name.toLowerCase() : name, file);
    return file;
  }

  noteOpening(name: string): void {
    this.#spare.spend(OPENING_BYTES);
    const role = roleOf(name);
    if (role) this.#spelled[role] = name;
  }

  /** If both have text, `output.txt` is the answer, and standard output is taken for debugging. */
  results(): Pick<Execution, 'output' | 'log' | 'files'> {
    const file = this.find('output.txt');
    const answer = file && (file.size > 0 || this.stdout.size === 0) ? file : this.stdout;
    const files = { ...this.#spelled };
    if (answer !== file) delete files.output;
    return { output: answer.text, log: abridge(this.stderr.text), files };
  }
}

function roleOf(name: string): 'input' | 'output' | undefined {
  return (['input', 'output'] as const).find((role) => name.toLowerCase() === `${role}.txt`);
}
