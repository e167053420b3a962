// Packs each language's runtime as classic scripts, the one form that loads without CORS.
// web/services/runner/pieces.ts reads them.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cachedFolder, cacheEntry, hashOf } from './cache.js';
import { installPackages } from './packages.js';
import { root, run, StepError } from './run.js';
import { once, stage } from './stages.js';

/** @typedef {Record<string, { hash: string, bytes: number }[]>} Packed the pieces of each file */

const LANGUAGES = 'web/services/runner/languages';
/** Three quarters of a script's size, as base64 adds a third. */
const PIECE_BYTES = 1.5 * 2 ** 20;
/** What the site's bundles import as `#runtimes`. */
const LIST = join(root, 'build/runtimes/list.json');
/** In a packed runtime's folder, its `Packed`. */
const INDEX = 'pieces.json';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

/**
 * @param {string} folder
 * @param {string[]} names
 */
const filesIn = (folder, names) =>
  Object.fromEntries(names.map((name) => [basename(name), read(join(folder, name))]));

/** @param {string} name */
const packingPath = (name) => `${LANGUAGES}/${name}/pack.js`;

/**
 * @param {string} name
 * @returns {Promise<import('../../web/services/runner/languages/language.js').Packing>}
 */
const packingOf = async (name) => (await import(`../../${packingPath(name)}`)).default;

/**
 * @param {Uint8Array | string} file
 * @param {string} folder
 */
function writePieces(file, folder) {
  const gzip = gzipSync(file);
  return Array.from({ length: Math.ceil(gzip.length / PIECE_BYTES) }, (_, index) => {
    const part = gzip.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    const script = `document.currentScript.piece="${part.toString('base64')}";\n`;
    const hash = hashOf(script);
    writeFileSync(join(folder, `${hash}.js`), script);
    return { hash, bytes: script.length };
  });
}

/**
 * @param {string} name
 * @param {string} folder
 */
export async function writeRuntime(name, folder) {
  const files = await (await packingOf(name)).files(filesIn);
  const packed = Object.entries(files).map(([file, bytes]) => [file, writePieces(bytes, folder)]);
  writeFileSync(join(folder, INDEX), JSON.stringify(Object.fromEntries(packed)));
}

/**
 * The cache's folder with the runtime's pieces.
 * @param {string} name
 */
async function pack(name) {
  const paths = [...(await packingOf(name)).inputs, packingPath(name), 'scripts/lib/runtimes.js'];
  const inputs = paths.map(read);
  return cachedFolder(cacheEntry('runtimes', [name, ...inputs]), (folder) =>
    stage(`Packing the ${name} runtime (once)`, () =>
      run(process.execPath, ['scripts/pack-runtime.js', name, folder]),
    ),
  );
}

/** @param {string} [setting] */
export function chosenRuntimes(setting = process.env.SEABATTLE_RUNTIMES) {
  const known = readdirSync(join(root, LANGUAGES)).filter((name) =>
    existsSync(join(root, packingPath(name))),
  );
  if (!setting) return known;
  if (setting === 'none') return [];
  const names = setting.split(',');
  const chosen = known.filter((name) => names.includes(name));
  if (chosen.length === new Set(names).size) return chosen;
  throw new StepError(
    `SEABATTLE_RUNTIMES is "${setting}". Give none, or some of ${known.join(',')}.`,
  );
}

/** Packs the chosen runtimes and writes their list. Resolves to the paths of all their pieces. */
export const packRuntimes = once(async () => {
  await installPackages();
  /** @type {Record<string, Packed>} */
  const list = {};
  const paths = [];
  for (const name of chosenRuntimes()) {
    const folder = await pack(name);
    /** @type {Packed} */
    const packed = JSON.parse(readFileSync(join(folder, INDEX), 'utf8'));
    list[name] = packed;
    for (const { hash } of Object.values(packed).flat()) paths.push(join(folder, `${hash}.js`));
  }
  mkdirSync(dirname(LIST), { recursive: true });
  writeFileSync(LIST, JSON.stringify(list));
  return paths;
});

/** The names of each runtime's files, once `packRuntimes` has run. */
export function runtimePieces() {
  /** @type {Record<string, Packed>} */
  const list = JSON.parse(readFileSync(LIST, 'utf8'));
  /** @param {Packed} packed */
  const namesIn = (packed) =>
    Object.values(packed)
      .flat()
      .map(({ hash }) => `${hash}.js`);
  return Object.fromEntries(Object.entries(list).map(([name, packed]) => [name, namesIn(packed)]));
}

/**
 * @param {string[]} pieces
 * @param {string} site
 */
export function copyRuntimes(pieces, site) {
  if (pieces.length === 0) return;
  const folder = join(site, 'runtimes');
  mkdirSync(folder, { recursive: true });
  for (const path of [...pieces, join(root, 'web/services/runner/NOTICE.txt')]) {
    copyFileSync(path, join(folder, basename(path)));
  }
}
