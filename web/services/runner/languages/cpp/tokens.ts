// Just enough of C's lexical rules to tell code from comments and strings.

export interface Token {
  text: string;
  offset: number;
  /** Counted from 1. */
  line: number;
}

export type TokenEdit = [token: Token, text: string];

const COMMENT = /\/\/(?:\\\r?\n|.)*|\/\*[\s\S]*?(?:\*\/|$)/;
const RAW_STRING = /(?:u8|[uUL])?R"(?<delimiter>[^\s()\\]{0,16})\([\s\S]*?(?:\)\k<delimiter>"|$)/;
// Each may be left open, so that no text is read twice.
const QUOTED = /"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const NUMBER = /\.?\d(?:[eEpP][+-]|'?[\w.])*/;
const WORD = /[\p{L}\w$]+/u;
const PIECE = new RegExp(
  [COMMENT, RAW_STRING, QUOTED, NUMBER, WORD, /[\s\S]/].map(({ source }) => source).join('|'),
  'gu',
);

/** The tokens of `code`, without its comments. Each mark of punctuation is a token of its own. */
export function tokenize(code: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const { 0: text, index: offset } of code.matchAll(PIECE)) {
    if (!/^(\s|\/[/*])/.test(text)) tokens.push({ text, offset, line });
    line += text.split('\n').length - 1;
  }
  return tokens;
}

/** The index of the partner of the bracket at `index`, in either direction, or -1. */
export function findBracket(tokens: Token[], index: number): number {
  const weight = ({ text }: Token) => Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));
  const step = tokens[index] ? weight(tokens[index]) : 0;
  for (let depth = 0, other = index; step !== 0 && tokens[other]; other += step) {
    depth += weight(tokens[other] as Token);
    if (depth === 0) return other;
  }
  return -1;
}
