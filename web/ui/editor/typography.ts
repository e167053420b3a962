// Word, messengers and phones put typographic characters into code, where no compiler takes them.
import type { Runtime } from '../../services/runner/types.js';

const PLAIN: [odd: RegExp, plain: string][] = [
  [/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/, ' '],
  [/[\u00ad\u200b-\u200f\u2060\ufeff]/, ''],
  [/[“”„«»]/, '"'],
  [/[‘’‚]/, "'"],
  [/[‐‑–−]/, '-'],
  [/—/, '--'],
  [/…/, '...'],
];

const STRINGS = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
/** A string that a typographic quote opens is read whole, as a `#` in it starts no comment. */
const SPOILED_STRINGS = '[“”„«][^\\n“”»"]*[“”»"]|[‘’‚][^\\n‘’\']*[‘’\']';

/** Comments and proper strings may hold anything. */
const FREE_TEXT: Record<Runtime, string> = {
  python: `#.*|"""[^]*?"""|'''[^]*?'''|${STRINGS}`,
  cpp: String.raw`//.*|/\*[^]*?\*/|${STRINGS}`,
};

const plainForm = (character: string) => PLAIN.find(([odd]) => odd.test(character))?.[1];

/** The offsets of the typographic characters that are not in a comment or a string. */
export function findOddCharacters(code: string, language: Runtime): number[] {
  const pieces = new RegExp(`${FREE_TEXT[language]}|(${SPOILED_STRINGS}|[^ -~\\n])`, 'g');
  return [...code.matchAll(pieces)].flatMap(({ 1: suspect = '', index }) =>
    suspect
      .split('')
      .flatMap((character, i) => (plainForm(character) === undefined ? [] : index + i)),
  );
}

export function mendTypography(code: string, language: Runtime): string {
  const characters = code.split('');
  for (const offset of findOddCharacters(code, language)) {
    characters[offset] = plainForm(code.charAt(offset)) ?? '';
  }
  return characters.join('');
}
