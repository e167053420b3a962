// Students know a problem by its judge, number, original title or address, in any language.
import type { ProblemInfo } from '../../../wasm/types.js';
import { Translator } from '../../lib/translator.js';

/** Other names for a word of a source or a technique. */
const SYNONYMS = new Map(
  Object.entries({
    acmp: 'ацмп акмп асмп',
    codeforces: 'cf кф кодфорсес',
    informatics: 'информатикс мцнмо',
    ozon: 'озон',
    timus: 'тимус',
    yandex: 'яндекс',
    gunner: 'bot бот interactive интерактивная',
    binary: 'бинпоиск двоичный',
    components: 'dfs bfs',
    dp: 'дп дб dynamic динамическое программирование',
    flood: 'dfs bfs',
    greedy: 'жадность жадник',
    sweep: 'scanline сканлайн',
  }),
);

/** Words that say nothing of which problem is meant. */
const STOP_WORDS = new Set(
  'problem task no number the a on from задача задачу задание номер на с из про есеп есебі'.split(
    ' ',
  ),
);

/** Words that share this many first letters are taken for forms of one word. */
const STEM_LENGTH = 5;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .match(/\p{L}+|\d+/gu) ?? [];

function keywordsOf({ id, source, originalTitles }: ProblemInfo): string[] {
  const names = Translator.all.flatMap((t) => [t.title(id), t.problem(id, 'technique')]);
  const words = wordsOf([id, source, ...originalTitles, ...names].join(' '));
  return words.flatMap((word) => [word, ...wordsOf(SYNONYMS.get(word) ?? '')]);
}

/** Of an address, only the site's name and the numbers count, or the id in one of ours. */
function wordsOfAddress(address: string): string[] | undefined {
  const [, host, rest] = address.match(/^(?:https?:\/\/)?([\w.-]+)(?::\d+)?(\/\S*)$/i) ?? [];
  if (!host?.includes('.') || !rest) return undefined;
  const [, id] = rest.match(/[?&]problem=([a-z-]+)/) ?? [];
  if (id) return wordsOf(id);
  const sites = wordsOf(host).filter((word) => SYNONYMS.has(word));
  return [...(sites.length > 0 ? sites : [host]), ...(rest.match(/\d{2,}/g) ?? [])];
}

/** A whole number names a problem best, and the first letter or two of a word least. */
function matchWeight(word: string, keyword: string): number {
  const isNumber = /^\d/.test(word);
  if (word === keyword) return isNumber ? 30 : 10;
  if (keyword.startsWith(word)) return word.length > 2 ? 10 : 1;
  const stem = word.slice(0, STEM_LENGTH);
  return !isNumber && stem.length === STEM_LENGTH && keyword.startsWith(stem) ? 10 : 0;
}

export interface SearchResult {
  /** The problems that match best. All of them, if no word matches any. */
  found: ProblemInfo[];
  /** The words that match no problem. */
  unknown: string[];
}

export function searchProblems(problems: ProblemInfo[], query: string): SearchResult {
  const typed = query.split(/\s+/).flatMap((part) => wordsOfAddress(part) ?? wordsOf(part));
  const words = [...new Set(typed)].filter((word) => !STOP_WORDS.has(word));
  const weights = problems
    .map(keywordsOf)
    .map((keywords) =>
      words.map((word) => Math.max(...keywords.map((each) => matchWeight(word, each)))),
    );
  const scores = weights.map((row) => row.reduce((sum, weight) => sum + weight, 0));
  const best = Math.max(...scores);
  return {
    found: problems.filter((_, i) => scores[i] === best),
    unknown: words.filter((_, i) => weights.every((row) => row[i] === 0)),
  };
}
