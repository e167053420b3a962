// Finds the types that have 32 bits in WebAssembly, and 64 on a 64-bit Linux judge.
import './texts.js';
import type { PortabilityNote } from '../language.js';
import { type Token, tokenize } from './tokens.js';

const SPECIFIER = /^(long|int|double|signed|unsigned|const|volatile|static)$/;
const LONG_NAME =
  /^(U?LONG_(MAX|MIN)|atol|labs|(str|s)tou?l|to_ulong|l(round|rint)|__builtin_(popcount|clz|ctz|ffs|parity|clrsb)l)$/;
const LONG_LITERAL = /^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i;
const LONG_FORMAT = /%[-+ #*.\d]*l[diuoxX]/;
const SIZE_NAME = /^(s?size_t|size_type|ptrdiff_t|u?intptr_t|SIZE_MAX)$/;
const SIZE_FORMAT = /%[-+ #*.\d]*[zt][diuoxX]/;

const hasFormat = ({ text }: Token, format: RegExp) =>
  text.startsWith('"') && format.test(text.replaceAll('%%', ''));

/** Whether this is the `long` of a type that is neither `long long` nor `long double`. */
function isPlainLong(tokens: Token[], index: number): boolean {
  const isWidenedFrom = (step: number) => {
    for (let other = index + step; ; other += step) {
      const text = tokens[other]?.text ?? '';
      if (!SPECIFIER.test(text)) return false;
      if (text === 'long' || text === 'double') return true;
    }
  };
  return tokens[index]?.text === 'long' && !isWidenedFrom(-1) && !isWidenedFrom(1);
}

export function portabilityNotes(code: string): PortabilityNote[] {
  const tokens = tokenize(code);
  const linesWith = (isMatch: (token: Token, index: number) => boolean) => [
    ...new Set(tokens.filter(isMatch).map(({ line }) => line)),
  ];
  const long = linesWith(
    (token, index) =>
      isPlainLong(tokens, index) ||
      LONG_NAME.test(token.text) ||
      LONG_LITERAL.test(token.text) ||
      hasFormat(token, LONG_FORMAT),
  );
  const size = linesWith((token) => SIZE_NAME.test(token.text) || hasFormat(token, SIZE_FORMAT));
  const notes: PortabilityNote[] = [
    { key: 'portability.long', lines: long },
    { key: 'portability.size', lines: size },
  ];
  return notes.filter(({ lines }) => lines.length > 0);
}
