// Packs Pyodide and Clang as classic scripts, the one form that loads without CORS.
// web/services/runner/pieces.ts reads them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMPILE_FLAGS } from '../../web/services/runner/languages/cpp/flags.js';
import { cachedFolder, cacheEntry, hashOf } from './cache.js';
import { installPackages } from './packages.js';
import { root, run, StepError } from './run.js';
import { once, stage } from './stages.js';

/** @typedef {Record<string, { hash: string, bytes: number }[]>} Packed the pieces of each file */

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

const OWN_CPP = ['include/prelude.h', 'include/bits/stdc++.h', 'support.c'];

/** Precompiles bits/stdc++.h, and the C that every program is linked with. */
async function precompile() {
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const { 'support.c': support = '', ...headers } = filesIn(
    'web/services/runner/languages/cpp',
    OWN_CPP,
  );
  const { 'prelude.h': prelude = '', ...bits } = headers;
  const tree = {
    'support.c': support,
    include: { 'prelude.h': prelude, bits },
  };
  /**
   * @param {'clang' | 'clang++'} tool
   * @param {string[]} args
   */
  const make = async (tool, args) => {
    /** @type {Uint8Array[]} */
    const chunks = [];
    // Not to a file: the package copies a whole file at each write, which would take minutes.
    await commands[tool]([...args, '-o', '-'], tree, {
      stdout: (bytes) => bytes && chunks.push(bytes.slice()),
    });
    return Buffer.concat(chunks);
  };
  const header = ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-xc++-header'];
  return {
    ...headers,
    'support.o': await make('clang', ['-O2', '-c', 'support.c']),
    'everything.pch': await make('clang++', [
      ...COMPILE_FLAGS,
      ...header,
      '/include/bits/stdc++.h',
    ]),
  };
}

/** For each runtime: the files whose change makes its packing stale, and the files to pack. */
const RUNTIMES = {
  python: {
    inputs: ['node_modules/pyodide/package.json'],
    files: async () =>
      filesIn('node_modules/pyodide', ['pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']),
  },
  cpp: {
    inputs: [
      'node_modules/@yowasp/clang/package.json',
      ...['flags.js', ...OWN_CPP].map((name) => `web/services/runner/languages/cpp/${name}`),
    ],
    files: async () => ({
      ...filesIn('node_modules/@yowasp/clang/gen', [
        'bundle.js',
        'llvm-resources.tar',
        ...['', '2', '3', '4'].map((number) => `llvm.core${number}.wasm`),
      ]),
      ...(await precompile()),
    }),
  },
};

/**
 * @param {Uint8Array} file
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
  const files = await RUNTIMES[/** @type {keyof typeof RUNTIMES} */ (name)].files();
  const packed = Object.entries(files).map(([file, bytes]) => [file, writePieces(bytes, folder)]);
  writeFileSync(join(folder, INDEX), JSON.stringify(Object.fromEntries(packed)));
}

/**
 * The cache's folder with the runtime's pieces.
 * @param {keyof typeof RUNTIMES} name
 */
function pack(name) {
  const inputs = [...RUNTIMES[name].inputs, 'scripts/lib/runtimes.js'].map(read);
  return cachedFolder(cacheEntry('runtimes', [name, ...inputs]), (folder) =>
    stage(`Packing the ${name} runtime (once)`, () =>
      run(process.execPath, ['scripts/pack-runtime.js', name, folder]),
    ),
  );
}

/** @param {string} [setting] */
export function chosenRuntimes(setting = process.env.SEABATTLE_RUNTIMES) {
  const known = /** @type {(keyof typeof RUNTIMES)[]} */ (Object.keys(RUNTIMES));
  if (!setting) return known;
  if (setting === 'none') return [];
  const names = setting.split(',');
  const chosen = known.filter((name) => names.includes(name));
  if (chosen.length === new Set(names).size) return chosen;
  throw new StepError(`SEABATTLE_RUNTIMES is "${setting}". Give none, python, cpp or python,cpp.`);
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
