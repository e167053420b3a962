// The models and starters that a student's program is compared with.
import type { ProblemFiles } from '#problems';
import variantModels from '#variant-models';
import type { ComparedSource, References } from '../../../../../wasm/comparison-types.js';
import { wrapperError } from '../../../../../wasm/error.js';
import { familyOf, isVariantId } from '../../../../lib/problem-id.js';
import type { Core } from '../../../../services/core/core.js';
import { filesOf } from '../../../../services/texts/problem-files.js';

/** The programs of the other locales differ only in their comments. */
const sourcesIn = (programs: ProblemFiles['programs'] | undefined, kind: 'model' | 'starter') =>
  Object.entries(programs?.en ?? {})
    .filter(([fileName]) => fileName.startsWith(kind))
    .map(([language, { code }]): ComparedSource => ({ language, code }));

/** Those of the stock problem and, for a loaded variant, its own. */
export async function referencesOf(
  core: Core,
  id: string,
  signal: AbortSignal | undefined,
): Promise<References> {
  const family = familyOf(id);
  const stock = await filesOf(family)?.load();
  if (!stock) throw wrapperError('not-loaded', family);
  const models = sourcesIn(stock.programs, 'model');
  const starters = sourcesIn(stock.programs, 'starter');
  if (!isVariantId(id)) return { models, starters };

  for (const { language, code } of sourcesIn(variantModels[family], 'model')) {
    const own = await core.call('variantProgram', [id, language, code], { signal });
    models.push({ language, code: own });
  }
  starters.push(...sourcesIn((await filesOf(id)?.load())?.programs, 'starter'));
  return { models, starters };
}
