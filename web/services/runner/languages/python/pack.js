// For the build: what the Python runtime consists of.

const PACKAGE = 'node_modules/pyodide';

/** @type {import('../language.js').Packing} */
export default {
  inputs: [`${PACKAGE}/package.json`],
  files: async (read) =>
    read(PACKAGE, ['pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip']),
};
