import type { Key } from '../../../lib/translator.js';

/** Something in a program that works in another way here than on most judges. */
export interface PortabilityNote {
  key: Key;
  /** Counted from 1, in order, and never empty. */
  lines: number[];
}

/**
 * All that the page knows about a programming language. Beside the descriptor, its folder holds
 * `interpreter.ts` or `compiler.ts`, which runs in the sandbox.
 */
export interface Language {
  /** The folder's name, the value of the `coding` option, and the key of stored programs. */
  id: string;
  name: string;
  /** The language whose download it runs on. That one's folder holds `pack.js`, for the build. */
  runtime: string;
  /** Of files that can be opened. Models, starters and saved programs have the first. */
  extensions: readonly [string, ...string[]];
  /** A compiler makes a WASI binary, which runs in a second sandbox. */
  kind: 'interpreted' | 'compiled';
  /** The name of the editor's grammar. */
  grammar: string;
  indent: string;
  /** A regular expression for its comments and multi-line strings, which may hold any character. */
  comments: string;
  /** What may explain a failed run of `code`. */
  portabilityNotes(code: string): PortabilityNote[];
}

/** What a language's `pack.js` exports. Paths start at the root of the checkout. */
export interface Packing {
  /** The files whose change makes the packed runtime stale. */
  inputs: string[];
  /** The runtime's files, by the names under which the sandbox unpacks them. */
  files(
    read: (folder: string, names: string[]) => Record<string, Uint8Array>,
  ): Promise<Record<string, Uint8Array | string>>;
}
