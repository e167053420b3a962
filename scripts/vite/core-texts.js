import { root } from '../lib/run.js';
import { coreTemplates } from '../lib/texts.js';

const NAME = '#core-texts';

/**
 * Makes a module of the core's English templates that have arguments, so that the page can format
 * their numbers. web/modules.d.ts gives its type.
 * @returns {import('vite').Plugin}
 */
export function coreTexts() {
  return {
    name: 'core-texts',
    enforce: 'pre',
    resolveId: (name) => (name === NAME ? `\0${NAME}` : null),
    load(name) {
      if (name !== `\0${NAME}`) return null;
      const templates = Object.entries(coreTemplates(root))
        .filter(([, text]) => text.includes('{'))
        // The escapes of these C++ literals are JSON's too.
        .map(([code, text]) => [code, JSON.parse(`"${text}"`)]);
      return `export default ${JSON.stringify(Object.fromEntries(templates))};`;
    },
  };
}
