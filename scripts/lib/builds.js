import { copyFileSync, existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, root, run, runPackage } from './run.js';
import { copyRuntimes, listRuntimes, packRuntimes } from './runtimes.js';
import { checkTexts } from './texts.js';
import { nativeEnvironment, wasmEnvironment } from './toolchain.js';

/**
 * @param {string} preset
 * @param {string[]} targets
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} [launcher]
 */
function cmake(preset, targets, env, launcher = []) {
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { env, stdio: ['ignore', 2, 2] };
  const folder = join(root, 'build', preset);
  if (!existsSync(join(folder, 'build.ninja'))) {
    const [program = '', ...args] = [...launcher, 'cmake', '--preset', preset];
    run(program, args, options);
  }
  const jobs = String(availableParallelism());
  run('cmake', ['--build', folder, '--parallel', jobs, '--target', ...targets], options);
}

/** @param {string} mode */
const vite = (mode) => runPackage('vite', ['build', '--mode', mode]);

/**
 * @param {'native' | 'sanitize'} preset
 * @param {string[]} targets
 */
export function buildNative(preset, targets) {
  const env = nativeEnvironment(['cmake', 'ninja']);
  announce(`Building ${targets.join(' and ')} (${preset})`);
  cmake(preset, targets, env);
}

export function buildWasm() {
  const env = wasmEnvironment();
  announce('Building the WebAssembly core');
  cmake('wasm', ['core_wasm'], env, ['emcmake']);
  vite('worker');
}

export function buildPackage() {
  announce('Building the package');
  checkTexts();
  listRuntimes({});
  vite('sandbox-worker');
  vite('package');
  for (const mode of ['element-script', 'editor-script']) vite(mode);
  for (const name of ['seabattle.js', 'editor.js']) {
    copyFileSync(join(root, 'build/scripts', name), join(root, 'dist/package', name));
  }
  runPackage('tsc', ['--project', 'tsconfig.package.json']);
}

/** @param {string} [folder] */
export async function buildSite(folder = join(root, 'dist/site')) {
  announce('Building the site');
  checkTexts();
  const runtimes = await packRuntimes();
  listRuntimes(runtimes);
  vite('sandbox-worker');
  for (const name of ['element', 'editor', 'frame', 'resize', 'page']) vite(`${name}-script`);
  runPackage('vite', ['build', '--mode', 'site', '--outDir', folder]);
  copyRuntimes(runtimes, folder);
  // Loaded late, as it imports packages that may have just been installed.
  await (await import('./site.js')).finishSite(folder);
}

export async function buildAll() {
  buildWasm();
  buildPackage();
  await buildSite();
  buildNative('native', ['seabattle']);
}
