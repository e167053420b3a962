// Word, messengers and phones put typographic characters into code, where no compiler takes them.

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
const TYPOGRAPHIC_STRINGS = '[“”„«][^\\n“”»"]*[“”»"]|[‘’‚][^\\n‘’\']*[‘’\']';

const plainForm = (character: string) => PLAIN.find(([odd]) => odd.test(character))?.[1];

/** The offsets of the typographic characters outside strings and the pattern `comments`. */
export function findOddCharacters(code: string, comments: string): number[] {
  const pieces = new RegExp(`${comments}|${STRINGS}|(${TYPOGRAPHIC_STRINGS}|[^ -~\\n])`, 'g');
  return [...code.matchAll(pieces)].flatMap(({ 1: suspect = '', index }) =>
    suspect
      .split('')
      .flatMap((character, i) => (plainForm(character) === undefined ? [] : index + i)),
  );
}

export function fixTypography(code: string, comments: string): string {
  const characters = code.split('');
  for (const offset of findOddCharacters(code, comments)) {
    characters[offset] = plainForm(code.charAt(offset)) ?? '';
  }
  return characters.join('');
}
