import type { Remark } from '../../../../../wasm/types.js';
import type { Key, Translator } from '../../../../lib/translator.js';

/** A file that could not be read. */
export interface Fault {
  key: Key;
  /** With its path, if it was in a zip. */
  name: string;
  /** The cause, where the core found it. */
  remark?: Remark | undefined;
}

export const faultText = (t: Translator, { key, name, remark }: Fault) =>
  t.text(key, { name }) + (remark ? ` ${t.remark(remark)}` : '');

/** Why a file cannot be read, from code that does not know its path. */
export class FileError extends Error {
  constructor(
    readonly key: Key,
    readonly remark?: Remark,
  ) {
    super(key);
  }
}

const LONGEST_PART = 80;

/** For messages. A long part loses its middle, as its end tells the kind of file. */
export const pathText = (path: readonly string[]) =>
  path
    .map((part) => (part.length > LONGEST_PART ? `${part.slice(0, 50)}…${part.slice(-25)}` : part))
    .join('/');
