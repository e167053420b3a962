import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { programsIn } from '../lib/programs.js';
import { root } from '../lib/run.js';
import { CARD_KEYS, LANGUAGES, problemFolder, problemIds, textsIn } from '../lib/texts.js';
import { englishTemplates } from './core-texts.js';

const CATALOGUE = '#problems';
const PROBLEM = '#problem/';
const SECONDARY_TEXTS = join(root, 'web/services/texts/secondary.ts');

/**
 * @param {string} id
 * @param {(key: string) => boolean} wanted
 */
function textsOf(id, wanted) {
  const folder = join(problemFolder(id), 'texts');
  const pick = (/** @type {string} */ language) =>
    Object.entries(textsIn([folder], language)).filter(([key]) => wanted(key));
  return Object.fromEntries(LANGUAGES.map((each) => [each, Object.fromEntries(pick(each))]));
}

/** @param {string} id */
const programsOf = (id) =>
  Object.fromEntries(LANGUAGES.map((each) => [each, programsIn(problemFolder(id), each)]));

/** @param {string} id */
function catalogueEntry(id) {
  const card = textsOf(id, (key) => CARD_KEYS.some((name) => key === `${id}.${name}`));
  return `'${id}': { card: ${JSON.stringify(card)}, load: () => import('${PROBLEM}${id}') }`;
}

/** @param {string} id */
const callsEngine = (id) =>
  readdirSync(problemFolder(id))
    .filter((name) => /\.[ch]pp$/.test(name))
    .some((name) =>
      readFileSync(join(problemFolder(id), name), 'utf8').includes('#include "engine/'),
    );

/** @param {string} id */
function problemModule(id) {
  const texts = textsOf(id, () => true);
  texts.en = { ...englishTemplates([problemFolder(id)]), ...texts.en };
  const imports = callsEngine(id) ? `import ${JSON.stringify(SECONDARY_TEXTS)};` : '';
  return `${imports}export default ${JSON.stringify({ texts, programs: programsOf(id) })};`;
}

/**
 * Makes one module of each problem's texts and programs, to be loaded with the problem, and a
 * catalogue with the little that the list of problems needs. web/modules.d.ts gives its type.
 * @returns {import('vite').Plugin}
 */
export function problemFiles() {
  return {
    name: 'problem-files',
    enforce: 'pre',
    resolveId: (name) => (name === CATALOGUE || name.startsWith(PROBLEM) ? `\0${name}` : null),
    load(name) {
      if (name === `\0${CATALOGUE}`)
        return `export default { ${problemIds().map(catalogueEntry)} };`;
      return name.startsWith(`\0${PROBLEM}`) ? problemModule(name.slice(PROBLEM.length + 1)) : null;
    },
  };
}
