// Which programs of a column are the model's or a classmate's. The core decides; this is a hint.
import './texts.js';
import type { Translator } from '../../../../lib/translator.js';
import type { Core } from '../../../../services/core/core.js';
import { referencesOf } from './references.js';
import type { ComparedProgram, Similarity } from './types.js';

/** One result for each program, undefined where it is like no other. Rejects if a download fails. */
export async function findSimilar(
  core: Core,
  programs: readonly ComparedProgram[],
  signal?: AbortSignal,
): Promise<(Similarity | undefined)[]> {
  const ids = [...new Set(programs.map(({ problem }) => problem))];
  const references = await Promise.all(ids.map((id) => referencesOf(core, id, signal)));
  const sources = programs.map(({ language, code, problem }) => ({
    language,
    code,
    problem: ids.indexOf(problem),
  }));
  const matches = await core.call('matchPrograms', [sources, references], { signal });
  return matches.map(({ isModel, others }) => {
    const classmates = others.flatMap((other) => programs[other]?.student ?? []);
    return isModel || classmates.length > 0 ? { isModel, classmates } : undefined;
  });
}

export const similarityLabel = (t: Translator) => t.text('similar.label');

export function similarityText(t: Translator, { isModel, classmates }: Similarity): string {
  const names = classmates.join(', ');
  const modelKey = names ? 'similar.both' : 'similar.model';
  return `${t.text(isModel ? modelKey : 'similar.classmates', { names })} ${t.text('similar.hint')}`;
}
