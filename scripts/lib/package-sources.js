// What core/package needs from its host. CMakeLists.txt embeds the same files in the command.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { root } from './run.js';
import { LANGUAGES, textsIn } from './texts.js';

const FILE = /^package\/(sources\/.+\..+|statement\.css)$|\/programs\/model\.(cpp|py)$/;
/** Of a stock problem's texts, a package has no use for the hints, editorial and messages. */
const STATEMENT_KEY = /^[\w-]+\.(title|question|statement|input|output|credit|invitation)$/;

/** @returns {import('../../wasm/package-types.js').PackageSources} */
export function readPackageSources() {
  const core = join(root, 'core');
  const textsOf = (/** @type {string} */ language) => ({
    ...Object.fromEntries(
      Object.entries(textsIn([join(core, 'problems')], language)).filter(([key]) =>
        STATEMENT_KEY.test(key),
      ),
    ),
    ...textsIn([join(core, 'variants'), join(core, 'package')], language),
  });
  const files = readdirSync(core, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => FILE.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(core, path), 'utf8')]);
  return {
    texts: Object.fromEntries(LANGUAGES.map((language) => [language, textsOf(language)])),
    files: Object.fromEntries(files),
  };
}
