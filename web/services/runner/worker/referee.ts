// The core's referee, as a module of its own; see wasm/referee/exports.cpp.
/// <reference path="../modules.d.ts" />
import dataUrl from '#wasm/referee.wasm?url';
import type { Bytes } from '../protocol.js';

/** In the order of `Interactor::State`. */
const STATES = ['awaiting-move', 'inside-move', 'complete', 'failed'] as const;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  resize_text(size: number): void;
  text_data(): number;
  text_size(): number;
  start(): void;
  feed(): number;
}

const IMPORTS = {
  env: { emscripten_notify_memory_growth: () => undefined },
  wasi_snapshot_preview1: {
    proc_exit() {
      throw new Error('The referee has failed');
    },
  },
};

let compiled: Promise<WebAssembly.Module> | undefined;

/** The sandbox can fetch nothing, not even a data URL. */
function compile(): Promise<WebAssembly.Module> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return WebAssembly.compile(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
}

/** It has a memory of its own, so the program cannot read the input from it. */
export class Referee {
  /** What the program can read before it has printed anything. */
  readonly opening: Bytes;
  #state = 0;

  private constructor(
    private readonly exports: Exports,
    input: string,
  ) {
    exports._initialize();
    this.#put(new TextEncoder().encode(input));
    exports.start();
    this.opening = this.#text.slice();
  }

  /** The core has validated `input`, and it is in the contest's own format. */
  static async start(input: string): Promise<Referee> {
    compiled ??= compile();
    const { exports } = await WebAssembly.instantiate(await compiled, IMPORTS);
    return new Referee(exports as unknown as Exports, input);
  }

  get state(): (typeof STATES)[number] | undefined {
    return STATES[this.#state];
  }

  /** Takes the next bytes of the program's output, and returns the replies to them. */
  feed(bytes: Uint8Array | Int8Array): Bytes {
    this.#put(bytes);
    this.#state = this.exports.feed();
    return this.#text.slice();
  }

  get #text(): Bytes {
    const { memory, text_data, text_size } = this.exports;
    return new Uint8Array(memory.buffer, text_data(), text_size());
  }

  #put(bytes: Uint8Array | Int8Array): void {
    this.exports.resize_text(bytes.length);
    this.#text.set(bytes);
  }
}
