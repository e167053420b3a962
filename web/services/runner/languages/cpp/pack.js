// For the build: what the runtime of C++ and C consists of.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CPP_FLAGS, usingPrecompiled } from './flags.js';
import { madeHeaders } from './headers.js';

/** @typedef {import('@yowasp/clang').Tree} Tree */

const PACKAGE = 'node_modules/@yowasp/clang';
const FOLDER = 'web/services/runner/languages/cpp';
const ROOT = fileURLToPath(new URL('../../../../..', import.meta.url));

/**
 * The texts of all the files below a folder of ours, by their paths from it.
 * @param {string} name
 */
function textsIn(name) {
  const folder = join(ROOT, FOLDER, name);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]),
  );
}

/** The folder that comes first in the search for a header. */
export function includeTree() {
  const archive = join(ROOT, PACKAGE, 'gen/llvm-resources.tar');
  const made = madeHeaders((name) =>
    execFileSync('tar', ['-xOf', archive, `include/c++/v1/${name}`], { encoding: 'utf8' }),
  );
  /** @type {Tree} */
  const tree = {};
  for (const [path, text] of Object.entries({ ...textsIn('include'), ...made })) {
    const names = path.split('/');
    let folder = tree;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = /** @type {Tree} */ (folder[name]);
    }
    folder[names.at(-1) ?? ''] = text;
  }
  return tree;
}

/**
 * Precompiles two headers, and the code that programs are linked with.
 * @param {Tree} include
 */
async function precompile(include) {
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} });
  /** @type {Tree} */
  const tree = { ...textsIn('support'), include };
  /** @param {string[]} args */
  const make = async (...args) => {
    /** @type {Uint8Array[]} */
    const chunks = [];
    // Not to a file: the package copies a whole file at each write, which would take minutes.
    await commands['clang++']([...args, '-o', '-'], tree, {
      stdout: (bytes) => bytes && chunks.push(bytes.slice()),
    });
    return Buffer.concat(chunks);
  };
  const c = ['-xc', '-O2', '-c'];
  const cpp = ['-std=c++20', '-fwasm-exceptions', '-O2', '-c'];
  const header = ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-xc++-header'];
  const iostream = await make(...CPP_FLAGS, ...header, '/include/precompiled-iostream.h');
  tree['iostream.pch'] = iostream;
  return {
    'iostream.pch': iostream,
    'support.o': await make(...c, 'support.c'),
    'formats.o': await make(...c, 'formats.c'),
    'exceptions.o': await make(...cpp, 'exceptions.cpp'),
    'unwind.o': await make(...cpp, 'unwind.cpp'),
    'unsynced.o': await make('-std=c++20', '-fno-exceptions', '-O2', '-c', 'unsynced.cpp'),
    // It holds only what it adds to the other.
    'everything.pch': await make(
      ...CPP_FLAGS,
      ...usingPrecompiled('iostream.pch'),
      ...header,
      '/include/bits/stdc++.h',
    ),
  };
}

/** @type {import('../language.js').Packing} */
export default {
  inputs: [
    `${PACKAGE}/package.json`,
    ...['flags.js', 'headers.js'].map((name) => `${FOLDER}/${name}`),
    ...['include', 'support'].flatMap((folder) =>
      Object.keys(textsIn(folder)).map((name) => `${FOLDER}/${folder}/${name}`),
    ),
  ],
  async files(read) {
    const include = includeTree();
    return {
      ...read(`${PACKAGE}/gen`, [
        'bundle.js',
        'llvm-resources.tar',
        ...['', '2', '3', '4'].map((number) => `llvm.core${number}.wasm`),
      ]),
      'include.json': JSON.stringify(include),
      ...(await precompile(include)),
    };
  },
};
