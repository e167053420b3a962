// Finds or installs the compilers. The pinned environment lies in the per-user cache, and
// .toolchain/env links to it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cachedFolder, cacheEntry } from './cache.js';
import { findProgram, root, run, StepError } from './run.js';
import { once, stage } from './stages.js';

const specFile = join(root, 'environment.yml');
const spec = readFileSync(specFile, 'utf8');
const emscriptenVersion = spec.match(/emscripten=([\d.]+)/)?.[1] ?? '';
const pinnedEntry = cacheEntry('toolchain', [spec.replace(/^ *#.*\n/gm, '')]);
const link = join(root, '.toolchain/env');
const emsdk = join(root, '.toolchain/emsdk');
const BUILDERS = ['cmake', 'ninja'];

const INSTALL_ADVICE =
  'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and run this again.';

/**
 * @param {string} manager
 * @param {string} folder
 */
function createEnvironment(manager, folder) {
  const create = manager === 'micromamba' ? ['create'] : ['env', 'create'];
  const env = { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' };
  return stage(`Installing the toolchain with ${manager} (about 2 GB, once)`, () =>
    run(manager, [...create, '--quiet', '--prefix', join(folder, 'env'), '--file', specFile], {
      env,
    }),
  );
}

/** Makes sure of the pinned environment, and says whether it could. */
export const installToolchain = once(async () => {
  const manager = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  if (manager) await cachedFolder(pinnedEntry, (folder) => createEnvironment(manager, folder));
  if (!existsSync(pinnedEntry)) return false;
  const prefix = realpathSync(join(pinnedEntry, 'env'));
  if (!existsSync(link) || realpathSync(link) !== prefix) {
    rmSync(link, { recursive: true, force: true });
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(prefix, link);
  }
  return true;
});

/**
 * This process's environment, with the installed tools first on the PATH.
 * @param {string[]} programs Those that it must have.
 * @returns {NodeJS.ProcessEnv}
 */
export function toolEnvironment(programs) {
  const folders = [join(pinnedEntry, 'env/bin'), join(emsdk, 'upstream/emscripten')];
  const installed = folders.filter(existsSync).map((folder) => realpathSync(folder));
  const env = { ...process.env, PATH: [...installed, process.env.PATH].join(delimiter) };
  const missing = programs.filter((name) => !findProgram(name, env));
  if (missing.length > 0) throw new StepError(`Missing: ${missing.join(', ')}. ${INSTALL_ADVICE}`);
  return env;
}

/**
 * The same, with the system's compiler as CXX: the toolchain's clang has no sanitizer libraries.
 * @param {string[]} programs
 */
export function nativeEnvironment(programs) {
  const compiler = process.env.CXX ?? findProgram('c++');
  return { ...toolEnvironment(programs), ...(compiler && { CXX: compiler }) };
}

function hasPinnedEmscripten() {
  const env = toolEnvironment([]);
  const { stdout } = spawnSync('emcc', ['--version'], { env, encoding: 'utf8' });
  const isPinned = stdout?.match(/\d+\.\d+\.\d+/)?.[0] === emscriptenVersion;
  return isPinned && BUILDERS.every((name) => findProgram(name, env));
}

async function installEmsdk() {
  toolEnvironment(['git', 'python3', ...BUILDERS]);
  const url = 'https://github.com/emscripten-core/emsdk.git';
  try {
    rmSync(emsdk, { recursive: true, force: true });
    await run('git', ['clone', '--depth=1', url, emsdk]);
    for (const step of ['install', 'activate'])
      await run(join(emsdk, 'emsdk'), [step, emscriptenVersion]);
  } catch (error) {
    throw new StepError(
      `Emscripten ${emscriptenVersion} is missing, and emsdk could not install it: ` +
        `${/** @type {Error} */ (error).message}\n${INSTALL_ADVICE}`,
    );
  }
}

/** Makes sure that `toolEnvironment` has the pinned Emscripten, CMake and Ninja. */
export async function installEmscripten() {
  if (!existsSync(pinnedEntry) && hasPinnedEmscripten()) return;
  if (await installToolchain()) return;
  await stage(`Installing Emscripten ${emscriptenVersion} with emsdk`, installEmsdk);
}
