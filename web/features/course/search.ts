// Students know a problem by its judge, number or original title, in any language.
import type { ProblemInfo } from '../../../wasm/types.js';
import { Translator } from '../../lib/translator.js';

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .match(/\p{L}+|\d+/gu) ?? [];

export function matchesQuery({ id, source, originalTitles }: ProblemInfo, query: string): boolean {
  const titles = Translator.all.flatMap((t) => [t.title(id), t.problem(id, 'technique')]);
  const known = wordsOf([id, source, ...originalTitles, ...titles].join(' '));
  return wordsOf(query).every((word) => known.some((candidate) => candidate.startsWith(word)));
}
