// The C++ builds: the presets of CMakePresets.json, through ccache.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withCcache } from './ccache.js';
import { emscriptenEnvironment, LIBRARY_SCRIPT } from './emscripten.js';
import { findProgram, root, run, StepError } from './run.js';
import { splitModule } from './split.js';
import { once, stage } from './stages.js';
import { installToolchain, nativeEnvironment } from './toolchain.js';

/**
 * Configures a preset unless that is done. CMake keeps the paths of the tools that it first found,
 * so other tools need a new folder.
 * @param {string} preset
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} launcher
 */
async function configure(preset, env, launcher) {
  const folder = join(root, 'build', preset);
  const stamp = join(folder, 'tools.txt');
  const tools = [findProgram('cmake', env), env.CXX, env.EM_CACHE].join('\n');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === tools) return;
  rmSync(folder, { recursive: true, force: true });
  const [program = '', ...args] = [...launcher, 'cmake', '--preset', preset];
  await run(program, args, { env, show: 'on-failure' });
  writeFileSync(stamp, tools);
}

/**
 * @param {string} preset
 * @param {string} target
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} [launcher]
 */
async function build(preset, target, env, launcher = []) {
  await configure(preset, env, launcher);
  const jobs = String(availableParallelism());
  const args = ['--build', `build/${preset}`, '--parallel', jobs, '--target', target];
  await run('cmake', [...args, '--', '--quiet'], { env });
}

/** @type {Record<string, Promise<unknown>>} The latest build of each preset. */
const latest = {};

/**
 * @param {'native' | 'sanitize'} preset
 * @param {'seabattle' | 'core_tests' | 'levels_bench'} target
 */
export function buildNative(preset, target) {
  // Two Ninjas cannot share a folder, so the builds of one preset take turns.
  latest[preset] = (latest[preset] ?? installToolchain()).then(() => {
    const env = withCcache(nativeEnvironment(['cmake', 'ninja']), 'CMAKE_CXX_COMPILER_LAUNCHER');
    return stage(`Building ${target} (${preset})`, () => build(preset, target, env));
  });
  return latest[preset];
}

/**
 * Leaves build/wasm/core.js, core.wasm, and the same in two parts: primary.wasm and secondary.wasm.
 * Beside them is referee.wasm, for the sandbox.
 */
export const buildWasmModule = once(async () => {
  const env = withCcache(await emscriptenEnvironment(), 'EM_COMPILER_WRAPPER');
  try {
    await stage('Building the WebAssembly core', async () => {
      await build('wasm', 'all', env, ['emcmake']);
      await splitModule(env);
    });
  } catch (error) {
    if (error instanceof StepError && /undefined symbol/.test(String(error.cause))) {
      error.message += `\nIf the symbol is the standard library's, see ${LIBRARY_SCRIPT}.`;
    }
    throw error;
  }
});
