// A student who switches keyboard layouts types Cyrillic letters that look just like Latin ones.

const CYRILLIC = 'аеорсухкіјѕһүАВЕКМНОРСТУХІЈЅҺҮ';
const LATIN = 'aeopcyxkijshyABEKMHOPCTYXIJSHY';

/** A string that is still being typed runs to the end of its line. */
const STRINGS = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?|[“„«][^\n“”»"]*`;
/** As in `1'000`, where the quote opens no string. */
const GROUPED_NUMBERS = String.raw`\d+(?:'\d+)+`;
const NAMES = String.raw`[\p{L}\p{N}_]+`;
/** The words of a name in snake_case or camelCase. */
const WORDS = /\p{Lu}?\p{Ll}+|\p{Lu}+/gu;

/** A name with Cyrillic letters where Latin ones were meant. */
export interface Lookalike {
  name: string;
  /** Where the name starts in the code. */
  offset: number;
  /** Where the Cyrillic letters are in the name. */
  letters: number[];
}

const isCyrillic = (letter: string) => /\p{Script=Cyrillic}/u.test(letter);
const countLatin = (text: string) => text.match(/[a-z]/gi)?.length ?? 0;

export const toLatin = (text: string) =>
  text.replace(/./g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);

/** Whether a word reads as Latin. `длина` in `max_длина` does not, and was written on purpose. */
const readsAsLatin = (word: string) =>
  countLatin(toLatin(word)) === word.length || 2 * countLatin(word) >= word.length;

function cyrillicLetters(name: string, allNames: Set<string>): number[] {
  const latin = toLatin(name);
  const hasLatinTwin = latin !== name && allNames.has(latin);
  if (countLatin(name) === 0 && !hasLatinTwin) return [];
  return [...name.matchAll(WORDS)]
    .filter(([word]) => readsAsLatin(word))
    .flatMap(({ 0: word, index }) =>
      word.split('').flatMap((letter, i) => (isCyrillic(letter) ? index + i : [])),
    );
}

/** The names outside strings and the pattern `comments` that only look Latin. */
export function findLookalikes(code: string, comments: string): Lookalike[] {
  const pieces = new RegExp(`${comments}|${STRINGS}|${GROUPED_NUMBERS}|(${NAMES})`, 'gu');
  const names = [...code.matchAll(pieces)].flatMap(({ 1: name, index: offset }) =>
    name ? { name, offset } : [],
  );
  const allNames = new Set(names.map(({ name }) => name));
  return names
    .filter(({ name }) => isCyrillic(name))
    .map(({ name, offset }) => ({ name, offset, letters: cyrillicLetters(name, allNames) }))
    .filter(({ letters }) => letters.length > 0);
}

export const offsetsOf = (lookalikes: Lookalike[]): number[] =>
  lookalikes.flatMap(({ offset, letters }) => letters.map((letter) => offset + letter));

/** A letter that looks like no Latin one stays, as there is no telling what was meant. */
export function fixLookalikes(code: string, comments: string): string {
  const characters = code.split('');
  for (const offset of offsetsOf(findLookalikes(code, comments))) {
    characters[offset] = toLatin(code.charAt(offset));
  }
  return characters.join('');
}
