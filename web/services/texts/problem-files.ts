// A problem's texts and programs are loaded with the problem.
import catalogue, { type ProblemFiles } from '#problems';
import { Lazy } from '../../lib/lazy.js';
import { Translator } from '../../lib/translator.js';

const files = new Map<string, Lazy<ProblemFiles>>();

for (const [id, { card, load }] of Object.entries(catalogue)) {
  Translator.addTexts(card);
  const fetch = async () => {
    const loaded = (await load()).default;
    Translator.addTexts(loaded.texts);
    return loaded;
  };
  files.set(id, new Lazy(fetch));
}

export const filesOf = (problem: string) => files.get(problem);
