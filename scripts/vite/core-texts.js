import { join } from 'node:path';
import { root } from '../lib/run.js';
import { coreTemplates, textsIn } from '../lib/texts.js';
import { dataModules } from './data-modules.js';

/**
 * The core's English templates that have arguments, so that the page can format their numbers.
 * @param {string[]} folders Only the templates that are translated in these are taken.
 */
export function englishTemplates(folders) {
  const translated = textsIn(folders, 'ru');
  const templates = Object.entries(coreTemplates(root))
    .filter(([code, text]) => code in translated && text.includes('{'))
    // The escapes of these C++ literals are JSON's too.
    .map(([code, text]) => [code, JSON.parse(`"${text}"`)]);
  return Object.fromEntries(templates);
}

const firstLoadTemplates = () =>
  englishTemplates(['core', 'placing'].map((name) => join(root, 'web/services/texts', name)));

function secondaryTemplates() {
  const first = firstLoadTemplates();
  const all = Object.entries(englishTemplates([join(root, 'web')]));
  return Object.fromEntries(all.filter(([code]) => !(code in first)));
}

/** @type {Record<string, () => unknown>} */
const MODULES = { '#core-texts': firstLoadTemplates, '#secondary-texts': secondaryTemplates };

/**
 * Makes one module of the templates of the first load, and one of the page's others. A problem's
 * own come with its files. web/modules.d.ts gives their types.
 */
export const coreTexts = () => dataModules('core-texts', MODULES);
