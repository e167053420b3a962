// The files of one run, for every language.
import type { FileNames } from '../../../../wasm/page-types.js';
import { type Bytes, type Input, LOG_CHARACTERS, type VirtualFile } from '../protocol.js';
import type { Execution, Limits } from '../types.js';
import { Halt } from './halt.js';

/** For standard error and a program's scratch files together. */
const SPARE_BYTES = 16 * 2 ** 20;
/** Charged for each opening, so that endless empty files meet the limit too. */
const OPENING_BYTES = 64;

const NAMES_REPORTED = 3;
const NO_FILES: FileNames = { inputs: [], outputs: [] };

const decode = (bytes: Bytes) => new TextDecoder().decode(bytes);
const encode = (text: string) => new TextEncoder().encode(text);

export class Quota {
  constructor(private left: number) {}

  spend(bytes: number): void {
    this.left -= bytes;
    if (this.left < 0) throw new Halt('output');
  }
}

export class DiskFile implements VirtualFile {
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

  append(bytes: Uint8Array | Int8Array): void {
    this.write(this.size, bytes);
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

/** One flat folder, and the standard streams. The input and output files go by any letter case. */
export class Disk {
  readonly stdin: VirtualFile;
  readonly stdout: VirtualFile;
  readonly stderr: DiskFile;
  readonly #names: FileNames;
  readonly #outputBytes: number;
  readonly #spare = new Quota(SPARE_BYTES);
  readonly #files = new Map<string, DiskFile>();
  /** The files that were opened, each with its name as the program spelled it. */
  readonly #opened = new Map<string, string>();
  readonly #missing = new Set<string>();

  constructor(input: Input, { outputBytes, files = NO_FILES }: Omit<Limits, 'seconds'>) {
    this.#outputBytes = outputBytes;
    this.stderr = new DiskFile(this.#spare);
    if (typeof input !== 'string') {
      this.#names = NO_FILES;
      this.stdin = this.stdout = input;
      return;
    }
    const bytes = encode(input);
    this.#names = files;
    this.stdin = new DiskFile(this.#spare, bytes);
    this.stdout = new DiskFile(new Quota(outputBytes));
    for (const name of this.#names.inputs) {
      this.#files.set(name, new DiskFile(this.#spare, bytes.slice()));
    }
  }

  find(name: string): DiskFile | undefined {
    return this.#files.get(this.#keyOf(name));
  }

  create(name: string, text = ''): DiskFile {
    const key = this.#keyOf(name);
    const quota = this.#names.outputs.includes(key) ? new Quota(this.#outputBytes) : this.#spare;
    const file = new DiskFile(quota, encode(text));
    this.#files.set(key, file);
    return file;
  }

  noteOpening(name: string): void {
    this.#spare.spend(OPENING_BYTES);
    // The streams and the Python harness's report have such names.
    if (!name.startsWith('.')) this.#opened.set(this.#keyOf(name), name);
  }

  noteMissing(name: string): void {
    if (this.#missing.size < NAMES_REPORTED) this.#missing.add(name);
  }

  /** If an output file has text, it is the answer, and standard output is taken for debugging. */
  results(): Pick<Execution, 'output' | 'log' | 'files'> {
    const { inputs, outputs } = this.#names;
    const written = outputs.find((name) => this.find(name)?.size);
    const answer = written === undefined ? undefined : this.find(written);
    const spelled = (names: string[]) => names.map((name) => this.#opened.get(name)).find(Boolean);
    const files = {
      input: spelled(inputs),
      output: written && spelled([written]),
      missing: [...this.#missing],
      unread: [...this.#opened.keys()]
        .filter((name) => !this.#isStandard(name))
        .slice(0, NAMES_REPORTED),
    };
    return { output: (answer ?? this.stdout).text, log: abridge(this.stderr.text), files };
  }

  #isStandard(key: string): boolean {
    return this.#names.inputs.includes(key) || this.#names.outputs.includes(key);
  }

  #keyOf(name: string): string {
    return this.#isStandard(name.toLowerCase()) ? name.toLowerCase() : name;
  }
}
