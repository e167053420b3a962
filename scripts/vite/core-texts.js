import { join } from 'node:path';
import { root } from '../lib/run.js';
import { coreTemplates, textsIn } from '../lib/texts.js';

const NAME = '#core-texts';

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

/**
 * Makes a module of the templates of the first load. web/modules.d.ts gives its type.
 * @returns {import('vite').Plugin}
 */
export function coreTexts() {
  return {
    name: 'core-texts',
    enforce: 'pre',
    resolveId: (name) => (name === NAME ? `\0${NAME}` : null),
    load(name) {
      if (name !== `\0${NAME}`) return null;
      const folders = ['web', 'core/problems'].map((folder) => join(root, folder));
      return `export default ${JSON.stringify(englishTemplates(folders))};`;
    },
  };
}
