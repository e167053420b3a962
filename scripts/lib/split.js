// Splits the linked core into the two modules that the site loads; see "Bundles" in
// docs/architecture.md. CMakeLists.txt says which sources belong to each.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './emscripten.js';
import { root, run } from './run.js';

/** Static constructors and the registration of bindings, which run as the module starts. */
const RUNS_AT_START = /^_GLOBAL__|^__cxx_global_var_init|embind_init_|^_ZN10emscripten8function/;
const FEATURES = ['simd', 'exception-handling', 'bulk-memory', 'mutable-globals', 'sign-ext'];

/** @param {string} name */
const built = (name) => join(root, 'build/wasm', name);

/** @param {string} name */
const linesOf = (name) => readFileSync(built(name), 'utf8').trim().split('\n');

/**
 * The names that a part's object files define.
 * @param {'primary' | 'secondary'} part
 * @param {NodeJS.ProcessEnv} env
 */
async function symbolsOf(part, env) {
  const args = ['--defined-only', '--just-symbol-name', ...linesOf(`${part}-objects.txt`)];
  return new Set(
    (await run(join(emscriptenFolder(), 'emnm'), args, { env, show: 'on-failure' })).split('\n'),
  );
}

/** The names of the linked module's own functions, in their order. */
function functionNames() {
  const module = new WebAssembly.Module(readFileSync(built('core.wasm')));
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function');
  // A line is `index:name`. The optimiser adds `.N` to a name that two object files use.
  return linesOf('core.js.symbols')
    .slice(imported.length)
    .map((line) => line.replace(/^\d+:|\..*/g, ''));
}

/**
 * Makes primary.wasm and secondary.wasm from core.wasm. A function moves to the secondary module if
 * only that part's sources define it.
 * @param {NodeJS.ProcessEnv} env An environment with Emscripten.
 */
export async function splitModule(env) {
  const [primary, secondary, binaryen] = await Promise.all([
    symbolsOf('primary', env),
    symbolsOf('secondary', env),
    run(join(emscriptenFolder(), 'em-config'), ['BINARYEN_ROOT'], { env, show: 'on-failure' }),
  ]);
  // The module holds no names, so wasm-split knows its functions by their numbers.
  const moved = functionNames().flatMap((name, number) =>
    secondary.has(name) && !primary.has(name) && !RUNS_AT_START.test(name) ? [number] : [],
  );
  writeFileSync(built('secondary-functions.txt'), moved.join('\n'));
  await run(join(binaryen.trim(), 'bin/wasm-split'), [
    built('core.wasm'),
    `--split-funcs=@${built('secondary-functions.txt')}`,
    `--primary-output=${built('primary.wasm')}`,
    `--secondary-output=${built('secondary.wasm')}`,
    '--export-prefix=%',
    ...FEATURES.map((feature) => `--enable-${feature}`),
  ]);
}
