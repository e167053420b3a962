import type { Key } from '../../../../lib/translator.js';

/** A file that could not be read. Its message is `t.text(key, { name })`. */
export interface Fault {
  key: Key;
  /** With its path, if it was in a zip. */
  name: string;
}

const LONGEST_PART = 80;

/** For messages. A long part loses its middle, as its end tells the kind of file. */
export const pathText = (path: readonly string[]) =>
  path
    .map((part) => (part.length > LONGEST_PART ? `${part.slice(0, 50)}…${part.slice(-25)}` : part))
    .join('/');
