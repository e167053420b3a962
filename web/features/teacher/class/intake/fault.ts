import type { Key } from '../../../../lib/translator.js';

/** A file that could not be read. Its message is `t.text(key, { name })`. */
export interface Fault {
  key: Key;
  /** With its path, if it was in a zip. */
  name: string;
}
