import type { Remark } from '../../wasm/types.js';
import type { Key, Translator } from './translator.js';

/** Why something was not done: a text of the page, or a remark of the core. */
export type Reason = { key: Key; args?: Record<string, string> } | Remark;

export const reasonText = (t: Translator, reason: Reason) =>
  'key' in reason ? t.text(reason.key, reason.args) : t.remark(reason);
