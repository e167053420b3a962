// Finds or installs the compilers. The pinned environment lies in the per-user cache, and
// .toolchain/env links to it.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { condaEnvironment, INSTALL_ADVICE } from './conda.js';
import { findProgram, root, run, StepError } from './run.js';
import { once, stage } from './stages.js';

const pinned = condaEnvironment('toolchain', 'environment.yml');
const emscriptenVersion = pinned.spec.match(/emscripten=([\d.]+)/)?.[1] ?? '';
const link = join(root, '.toolchain/env');
const emsdk = join(root, '.toolchain/emsdk');
const BUILDERS = ['cmake', 'ninja'];

/** Makes sure of the pinned environment, and says whether it could. */
export const installToolchain = once(async () => {
  const prefix = await pinned.install('the toolchain (about 2 GB)');
  if (!prefix) return false;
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
  const folders = [join(pinned.prefix, 'bin'), join(emsdk, 'upstream/emscripten')];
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
  if (!existsSync(pinned.prefix) && hasPinnedEmscripten()) return;
  if (await installToolchain()) return;
  await stage(`Installing Emscripten ${emscriptenVersion} with emsdk`, installEmsdk);
}
