// Packs Pyodide and Clang as classic scripts, the one form that loads without CORS.
// web/runner/pieces.ts reads them.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMPILE_FLAGS } from '../../web/runner/cpp/flags.js';
import { announce, root, StepError } from './run.js';

/** @typedef {Record<string, { hash: string, bytes: number }[]>} Packed the pieces of each file */

/** Three quarters of a script's size, as base64 adds a third. */
const PIECE_BYTES = 1.5 * 2 ** 20;
const CACHE = join(root, 'build/runtimes');
const LIST = join(CACHE, 'list.json');

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

/** @param {string | Uint8Array} content */
const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 32);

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
  const { 'support.c': support = '', ...headers } = filesIn('web/runner/cpp', OWN_CPP);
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
      ...['flags.js', ...OWN_CPP].map((name) => `web/runner/cpp/${name}`),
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

/** @param {Uint8Array} file */
function writePieces(file) {
  const gzip = gzipSync(file);
  return Array.from({ length: Math.ceil(gzip.length / PIECE_BYTES) }, (_, index) => {
    const part = gzip.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    const script = `document.currentScript.piece="${part.toString('base64')}";\n`;
    const hash = hashOf(script);
    writeFileSync(join(CACHE, `${hash}.js`), script);
    return { hash, bytes: script.length };
  });
}

/**
 * @param {keyof typeof RUNTIMES} name
 * @returns {Promise<Packed>}
 */
async function pack(name) {
  const { inputs, files } = RUNTIMES[name];
  const stamp = hashOf(Buffer.concat([...inputs, 'scripts/lib/runtimes.js'].map(read)));
  const record = join(CACHE, `${name}-${stamp}.json`);
  if (!existsSync(record)) {
    announce(`Packing the ${name} runtime`);
    const packed = Object.entries(await files()).map(([file, bytes]) => [file, writePieces(bytes)]);
    writeFileSync(record, JSON.stringify(Object.fromEntries(packed)));
  }
  return JSON.parse(readFileSync(record, 'utf8'));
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

/**
 * Writes what the next bundles import as `#runtimes`.
 * @param {Record<string, Packed>} list
 */
export function listRuntimes(list) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(LIST, JSON.stringify(list));
}

export async function packRuntimes() {
  mkdirSync(CACHE, { recursive: true });
  /** @type {Record<string, Packed>} */
  const list = {};
  for (const name of chosenRuntimes()) list[name] = await pack(name);
  return list;
}

/**
 * @param {Record<string, Packed>} list
 * @param {string} site
 */
export function copyRuntimes(list, site) {
  const pieces = Object.values(list).flatMap((files) => Object.values(files).flat());
  if (pieces.length === 0) return;
  const folder = join(site, 'runtimes');
  mkdirSync(folder, { recursive: true });
  for (const { hash } of pieces)
    copyFileSync(join(CACHE, `${hash}.js`), join(folder, `${hash}.js`));
  copyFileSync(join(root, 'web/runner/NOTICE.txt'), join(folder, 'NOTICE.txt'));
}
