// A variant's texts and starters, which the core composes from its family's templates.
import '../texts/secondary.js';
import type { ProblemFiles } from '#problems';
import templates from '#variants';
import type { ProblemInfo } from '../../../wasm/types.js';
import { mapValuesAsync } from '../../lib/objects.js';
import { Translator } from '../../lib/translator.js';
import type { Core } from '../core/core.js';
import { addFiles, filesOf } from '../texts/problem-files.js';

Translator.addTexts(templates.texts);

/** A family's programs, with the constants of one variant. */
export const composePrograms = (core: Core, id: string, programs: ProblemFiles['programs']) =>
  mapValuesAsync(programs, (files) =>
    mapValuesAsync(files, async ({ code }, fileName) => ({
      code: await core.call('variantProgram', [id, fileName, code]),
      stepLines: {},
    })),
  );

async function compose(core: Core, info: ProblemInfo, stock: ProblemFiles): Promise<ProblemFiles> {
  const { id, family, hasOwnRules } = info;
  const texts = await mapValuesAsync(stock.texts, async (own, locale) => {
    const composed = await core.call('problemTexts', [id, { ...own, ...templates.texts[locale] }]);
    return Object.fromEntries(
      Object.entries(composed).map(([key, text]) => [`${id}.${key}`, text]),
    );
  });
  const starters = hasOwnRules && templates.starters[family];
  return { texts, programs: starters ? await composePrograms(core, id, starters) : stock.programs };
}

/** Rejects with the core's reason. Resolves to undefined if the family's files do not download. */
export async function loadVariant(core: Core, id: string): Promise<ProblemInfo | undefined> {
  const info = await core.call('problemInfo', [id]);
  const stock = await filesOf(info.family)?.load();
  if (!stock) return undefined;
  if (!filesOf(info.id)) {
    const files = await compose(core, info, stock);
    await addFiles(info.id, async () => files).load();
  }
  return info;
}
