import { readPackageSources } from '../lib/package-sources.js';

const NAME = '#package-sources';

/**
 * Makes a module of the texts and programs that go into packages. web/modules.d.ts gives its type.
 * @returns {import('vite').Plugin}
 */
export function packageSources() {
  return {
    name: 'package-sources',
    enforce: 'pre',
    resolveId: (name) => (name === NAME ? `\0${NAME}` : null),
    load: (name) =>
      name === `\0${NAME}` ? `export default ${JSON.stringify(readPackageSources())};` : null,
  };
}
