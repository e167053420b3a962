// A problem's texts and programs are loaded with the problem.
import catalogue, { type ProblemFiles } from '#problems';
import { Lazy } from '../../lib/lazy.js';
import { Translator } from '../../lib/translator.js';

const files = new Map<string, Lazy<ProblemFiles>>();

for (const [id, { card, load }] of Object.entries(catalogue)) {
  Translator.addTexts(card);
  addFiles(id, async () => (await load()).default);
}

export const isStockId = (id: string) => Object.hasOwn(catalogue, id);

export const filesOf = (problem: string) => files.get(problem);

export function addFiles(problem: string, load: () => Promise<ProblemFiles>): Lazy<ProblemFiles> {
  const lazy = new Lazy(async () => {
    const loaded = await load();
    Translator.addTexts(loaded.texts);
    return loaded;
  });
  files.set(problem, lazy);
  return lazy;
}
