// What the name of one file or folder says: a problem, its place in an assignment, and a student.
import catalogue from '#problems';
import { Translator } from '../../../../lib/translator.js';
import '../../../../services/texts/problem-files.js';
import { foldLetters, nameWords } from '../roster/names.js';

const wordSet = (list: string) => new Set(nameWords(list));

/** A letter or a number after one of these is the problem's. */
const TASK_WORDS = wordSet('task problem prob ex exercise zadacha zad задача зад есеп');
/** After one of these it is not. */
const SERIES_WORDS = wordSet(
  `hw homework dz lab lesson week assignment variant version ver try group class grade project
  domashka zadanie klass дз домашка лаб урок неделя задание вариант версия попытка группа класс кл
  тапсырма сынып топ`,
);
/** Nor is a number before one of these. */
const CLASS_WORDS = wordSet('class grade klass класс кл сынып');
const FILLER_WORDS = wordSet(
  `main solution solutions sol source src program code final new copy fixed untitled console
  application app bin debug release submissions results output outputs seabattle the
  test answer python py cpp pascal sea battle battleship boat boats ship ships fleet bot
  reshenie решение решения программа работа работы копия новая папка домашнее домашняя итог
  исправлено исправленная готово морской бой катер катера корабль корабли флот бот
  шешім шешімі үй жұмысы кеме кемелер`,
);

export interface NameParts {
  /** The stock problems that it names by id or title. */
  families: string[];
  /** The places that its letters and numbers give, from 0. */
  places: number[];
  /** What is left. */
  student: string;
}

interface Token {
  text: string;
  folded: string;
  /** The characters on each side. */
  before: string;
  after: string;
}

function tokenize(name: string): Token[] {
  const text = name
    .normalize()
    .replace(/\(\d+\)|['’]/g, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [...text.matchAll(/[\p{L}\p{M}]+|\d+/gu)].map(({ 0: word, index }) => ({
    text: word,
    folded: foldLetters(word),
    before: text[index - 1] ?? '',
    after: text[index + word.length] ?? '',
  }));
}

/** Each id and title, with nothing between its words. */
const SPELLINGS = new Map(
  Object.keys(catalogue).flatMap((id) => {
    const titles = Translator.all.map((t) => t.title(id));
    const bare = titles.map((title) => title.replace(/^(The|An?) /, ''));
    return [id, ...titles, ...bare].map((text) => [nameWords(text).join(''), id] as const);
  }),
);
const LONGEST_TITLE_WORDS = 5;

function takeFamilies(tokens: Token[]): { families: string[]; rest: Token[] } {
  const [families, rest]: [string[], Token[]] = [[], []];
  for (let start = 0; start < tokens.length; ) {
    const words = tokens.slice(start, start + LONGEST_TITLE_WORDS).map(({ folded }) => folded);
    while (words.length > 0 && !SPELLINGS.has(words.join(''))) words.pop();
    const family = SPELLINGS.get(words.join(''));
    if (family) families.push(family);
    else rest.push(...tokens.slice(start, start + 1));
    start += words.length || 1;
  }
  return { families, rest };
}

const isNameWord = ({ text, folded }: Token) =>
  /^\D{2}/.test(text) && ![TASK_WORDS, SERIES_WORDS, FILLER_WORDS].some((set) => set.has(folded));

const isGlued = ({ before, after }: Token) => /[\p{L}\d]/u.test(before + after);

/** В and С are left out: each is one place in the Russian alphabet, and looks like another. */
function placeOf({ text }: Token): number | undefined {
  if (/^\d\d?$/.test(text)) return Number(text) - 1;
  if (/^[a-z]$/i.test(text)) return text.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
  return /^[аб]$/i.test(text) ? 'аб'.indexOf(text.toLowerCase()) : undefined;
}

/** Takes out a school class that is written apart, as in "7 класс" or "7-Б". */
function withoutClass(tokens: Token[]): Token[] {
  const isClassAt = (index: number) => {
    const [number, next] = [tokens[index], tokens[index + 1]];
    if (!number || !next || !/^\d\d?$/.test(number.text)) return false;
    if (TASK_WORDS.has(tokens[index - 1]?.folded ?? '')) return false;
    return CLASS_WORDS.has(next.folded) || /^\p{Script=Cyrillic}$/u.test(next.text);
  };
  return tokens.filter((_, index) => !isClassAt(index) && !isClassAt(index - 1));
}

function isPlace(token: Token, previous: Token | undefined, hasName: boolean): boolean {
  if (placeOf(token) === undefined || SERIES_WORDS.has(previous?.folded ?? '')) return false;
  if (TASK_WORDS.has(previous?.folded ?? '')) return true;
  // As in the class "9A", or "v2".
  if (isGlued(token)) return false;
  if (!hasName || /\d/.test(token.text)) return true;
  // Beside a name, a letter is an initial unless it is Latin and set off as in "Ivanov_A".
  return /[a-z]/i.test(token.text) && /^[_-]+$/.test(token.before + token.after);
}

/** A letter past `problemCount` is an initial. */
export function readName(stem: string, problemCount = Infinity): NameParts {
  const { families, rest } = takeFamilies(withoutClass(tokenize(stem)));
  const hasName = rest.some(isNameWord);
  const marks = rest.filter((token, index) => isPlace(token, rest[index - 1], hasName));
  const isProblemLetter = (token: Token) =>
    marks.includes(token) &&
    problemCount > 1 &&
    (placeOf(token) ?? 0) < problemCount &&
    marks.filter(({ text }) => /\D/.test(text)).length === 1;
  const isInitial = (token: Token, index: number) =>
    /^\D$/.test(token.text) &&
    !isGlued(token) &&
    !isProblemLetter(token) &&
    !TASK_WORDS.has(rest[index - 1]?.folded ?? '');
  // With no name, a long number that is no year is the student's ID.
  const words = hasName
    ? rest.filter((token, index) => isNameWord(token) || isInitial(token, index))
    : rest.filter(({ text }) => /^(?!20\d\d$)\d{3,}$/.test(text));
  return {
    families,
    places: marks.flatMap((token) => placeOf(token) ?? []),
    student: words.map(({ text }) => text).join(' '),
  };
}

/** Only a file has an extension: a folder may be called "Ivanov I.I". */
export const readPath = (path: readonly string[], problemCount?: number) =>
  path.map((part, index) =>
    readName(part.replace(index === path.length - 1 ? /\.[^.]*$/ : /\.zip$/i, ''), problemCount),
  );
