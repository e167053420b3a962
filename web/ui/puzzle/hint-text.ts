// A hint's sentence in the user's language.
import type { Message } from '../../../wasm/types.js';
import { Translator } from '../../lib/translator.js';
import { cellName, columnName } from '../board/coordinates.js';

Translator.addTexts(import.meta.glob('./hint-texts/*.json', { eager: true, import: 'default' }));

/** The core names columns and cells in Latin letters, as C and C4. */
function translateNames(t: Translator, text: string): string {
  return text.replace(/([A-Z])(\d*)/g, (_, letter: string, row: string) => {
    const column = letter.charCodeAt(0) - 'A'.charCodeAt(0);
    return row ? cellName(t, [Number(row) - 1, column]) : columnName(t, column);
  });
}

function translate(t: Translator, message: Message, clauses: Message['args'] = {}): string {
  const named = Object.entries(message.args).map(([name, text]) => [name, translateNames(t, text)]);
  return t.message({ ...message, args: { ...Object.fromEntries(named), ...clauses } });
}

export function hintText(t: Translator, hint: { message: Message; reason?: Message }): string {
  return translate(t, hint.message, hint.reason && { reason: translate(t, hint.reason) });
}
