// Students know a problem by its judge, number or original title, in any language.
import type { ProblemInfo } from '../../../wasm/types.js';
import { Translator } from '../../lib/translator.js';

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('ё', 'е')
    .match(/\p{L}+|\d+/gu) ?? [];

function matchesQuery({ id, source, originalTitles }: ProblemInfo, query: string): boolean {
  const titles = Translator.all.flatMap((t) => [t.title(id), t.problem(id, 'technique')]);
  const known = wordsOf([id, source, ...originalTitles, ...titles].join(' '));
  return wordsOf(query).every((word) => known.some((candidate) => candidate.startsWith(word)));
}

export function searchProblems(problems: ProblemInfo[], query: string): ProblemInfo[] {
  // The number in «Морской бой - 3» is whole, and not the start of a judge's 305.
  const isNumberedTitle = (title: string) =>
    /\d/.test(title) && wordsOf(title).join() === wordsOf(query).join();
  const titled = problems.filter(({ originalTitles }) => originalTitles.some(isNumberedTitle));
  return titled.length > 0 ? titled : problems.filter((info) => matchesQuery(info, query));
}
