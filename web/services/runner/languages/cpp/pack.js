// For the build: what the C++ runtime consists of.
import { COMPILE_FLAGS } from './flags.js';

const PACKAGE = 'node_modules/@yowasp/clang';
const FOLDER = 'web/services/runner/languages/cpp';
const SOURCES = ['include/prelude.h', 'include/bits/stdc++.h', 'support.c'];

/**
 * Precompiles bits/stdc++.h, and the C that every program is linked with.
 * @param {Record<string, Uint8Array>} sources
 */
async function precompile(sources) {
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const { 'support.c': support = '', ...headers } = sources;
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

/** @type {import('../language.js').Packing} */
export default {
  inputs: [
    `${PACKAGE}/package.json`,
    ...['flags.js', ...SOURCES].map((name) => `${FOLDER}/${name}`),
  ],
  files: async (read) => ({
    ...read(`${PACKAGE}/gen`, [
      'bundle.js',
      'llvm-resources.tar',
      ...['', '2', '3', '4'].map((number) => `llvm.core${number}.wasm`),
    ]),
    ...(await precompile(read(FOLDER, SOURCES))),
  }),
};
