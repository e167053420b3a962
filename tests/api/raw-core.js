// The wasm's bindings with no worker and no typed wrapper.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/run.js';

const wasm = await WebAssembly.compile(readFileSync(join(root, 'build/wasm/core.wasm')));
const { default: createCore } = await import(pathToFileURL(join(root, 'build/wasm/core.js')));

export const startCore = () =>
  createCore({
    onProgress() {},
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(wasm, imports).then(receive);
      return {};
    },
  });

/** The core's functions, each of which returns its value or throws. */
export function callsOn(module) {
  return (name, ...args) => {
    const { value, error } = module[name](...args);
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return value;
  };
}
