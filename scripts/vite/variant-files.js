import { join } from 'node:path';
import { programsIn } from '../lib/programs.js';
import { root } from '../lib/run.js';
import { familyFolder, familyIds, LANGUAGES, textsIn } from '../lib/texts.js';
import { englishTemplates } from './core-texts.js';
import { dataModules } from './data-modules.js';

const FOLDER = join(root, 'core/variants');

/** @param {(language: string) => unknown} valueIn */
const byLanguage = (valueIn) => Object.fromEntries(LANGUAGES.map((each) => [each, valueIn(each)]));

/**
 * Each family's programs of one kind.
 * @param {'starter' | 'model'} kind
 */
function programsOf(kind) {
  const programs = (/** @type {string} */ family) =>
    byLanguage((language) => {
      const all = Object.entries(programsIn(familyFolder(family), language));
      return Object.fromEntries(all.filter(([name]) => name.startsWith(`${kind}.`)));
    });
  return Object.fromEntries(familyIds().map((each) => [each, programs(each)]));
}

const texts = () =>
  byLanguage((language) => ({
    ...(language === 'en' && englishTemplates([FOLDER])),
    ...textsIn([FOLDER], language),
  }));

/** @type {Record<string, () => unknown>} */
const MODULES = {
  '#variants': () => ({ texts: texts(), starters: programsOf('starter') }),
  '#variant-models': () => programsOf('model'),
};

/**
 * Makes one module of what any variant needs, and one of the models, which only the teachers' page
 * loads. web/modules.d.ts gives their types.
 */
export const variantFiles = () => dataModules('variant-files', MODULES);
