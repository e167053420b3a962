// Seeded changes to inputs and outputs: of their bytes, of their spacing and of their meaning.

/** A generator of its own, so that tests that run side by side stay repeatable. */
export function seededRandom(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const BLANKS = [' ', '\t', '\n', '\r', '\r\n', '\v', '\u0085', '\u00a0', '\u2003', '\u2028'];
const ODDITIES = ['\ufeff', '\u200b', '\u00ad', '\x1a', '\0', ',', '"', '<', 'ж', '😀'];
const TOKENS = [
  ...['0', '1', '-1', '-0', '-', 'YES', 'no', 'hit', 'Sunk', 'V', 'H', 'x', '#', '*', '.'],
  ...[2n ** 31n, 2n ** 32n + 1n, 2n ** 63n - 1n, 2n ** 63n, -(2n ** 63n), 10n ** 30n].map(String),
];
const OPPOSITES = { YES: 'NO', NO: 'YES', miss: 'hit', hit: 'sunk', sunk: 'miss', V: 'H', H: 'V' };

/** Replaces one random match of `pattern`. */
function replaceOne(text, pattern, change, random) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: found, index } = random.pick(matches);
  return text.slice(0, index) + change(found) + text.slice(index + found.length);
}

/** Each is a pattern, and what to put in place of one match. */
const changesOf = (text, { pick }) => {
  const near = (number) => String(BigInt(number) + pick([-2n, -1n, 1n, 2n]));
  const cells = text.match(/\S/g) ?? ['0'];
  return {
    meaning: [
      [/-?\b\d{1,19}\b/g, near],
      [/-?\b\d{1,19}\b/g, () => pick(text.match(/\b\d{1,19}\b/g))],
      [/\S/g, () => pick(cells)],
      [/\S\S/g, (pair) => [...pair].reverse().join('')],
      [/[a-z]+/gi, (word) => OPPOSITES[word] ?? word],
    ],
    form: [
      [/\S+/g, () => pick(TOKENS)],
      [/\S+/g, (token) => pick(['', `${token} ${token}`, `${token} ${pick(TOKENS)}`])],
      [/\d+/g, (number) => pick([`+${number}`, `0${number}`, `${number}.0`, `-${number}`])],
      [/[a-z]+/gi, (word) => pick([word.toLowerCase(), word.toUpperCase()])],
      [/.*\n/g, (line) => pick(['', line + line])],
      [/\s/g, (blank) => pick(['', blank + pick(BLANKS), pick(BLANKS)])],
      [/^|$/gm, () => pick([...BLANKS, ...ODDITIES])],
      [/./gs, () => pick(['', ...ODDITIES])],
    ],
  };
};

const ENCODINGS = [
  (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  (text) => Buffer.from(text.slice(0, -1)),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`${text}\x1a`),
  (text) => Buffer.from(text, 'latin1'),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

/** The bytes of `text` after a few changes. Half of the results keep its form. */
export function mutated(text, random) {
  const kind = random.pick(['meaning', 'form']);
  const isRecoded = kind === 'form' && random.below(3) === 0;
  let changed = text;
  for (let left = random.below(2) + (isRecoded ? 0 : 1); left > 0; left--) {
    changed = replaceOne(changed, ...random.pick(changesOf(changed, random)[kind]), random);
  }
  return isRecoded ? random.pick(ENCODINGS)(changed) : Buffer.from(changed);
}
