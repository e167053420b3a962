// Students' names, and whether two spellings may be one person's.

/** As they are typed on a Russian keyboard. The Latin i also stands for the Kazakh one. */
const TYPED_AS = new Map(
  'ёе әа əа ғг қк ңн өо ұу үу һх іи iи'.split(' ').map(([from, to]) => [from, to]),
);

export const foldLetters = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/./gu, (letter) => TYPED_AS.get(letter) ?? letter);

/** Moodle drops the apostrophes from a folder's name. */
export const nameWords = (name: string): string[] =>
  foldLetters(name.replace(/['’`ʼ]/g, '')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const isInitial = (word: string) => /^\p{L}$/u.test(word);

/** Takes the first word that passes out of `words`. */
function take(words: string[], passes: (word: string) => boolean): boolean {
  const index = words.findIndex(passes);
  if (index >= 0) words.splice(index, 1);
  return index >= 0;
}

/** Whether each word of the shorter name is in the longer, whole or as an initial, and one is whole. */
export function areCompatible(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const spare = [...longer];
  const rest = shorter.filter((word) => isInitial(word) || !take(spare, (other) => other === word));
  if (rest.length === shorter.length) return false;
  // A whole word can pair only with an initial now, so these choose first.
  const [words, initials] = [rest.filter((word) => !isInitial(word)), rest.filter(isInitial)];
  return (
    words.every((word) => take(spare, (other) => isInitial(other) && word.startsWith(other))) &&
    initials.every((initial) => take(spare, (other) => other.startsWith(initial)))
  );
}

const PARTICIPANT = /(?:participant|участник|қатысушы)[\s_]*(\d*)$/iu;

/** The number in "Participant 123", as Moodle calls a student in a worksheet and in blind marking. */
export const participantNumber = (text: string) => text.match(PARTICIPANT)?.[1] || undefined;

export const isAnonymous = (name: string) => PARTICIPANT.test(name);

const MOST_LISTED = 8;

export const nameList = (names: readonly string[]) =>
  names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? '…' : '');
