// Finds or installs the compilers. Everything goes into the ignored folder .toolchain/.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { announce, findProgram, root, run, StepError } from './run.js';

const specFile = join(root, 'environment.yml');
const spec = readFileSync(specFile, 'utf8');
const emscriptenVersion = spec.match(/emscripten=([\d.]+)/)?.[1] ?? '';
const prefix = join(root, '.toolchain/env');
const emsdk = join(root, '.toolchain/emsdk');

const INSTALL_ADVICE =
  'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and run this again.';

/** @param {(string | undefined)[]} folders */
const withPath = (...folders) => ({ ...process.env, PATH: folders.join(delimiter) });

/** Makes sure of the pinned environment, and says whether it could. */
function installPinnedEnvironment() {
  // An environment holds absolute paths, so a moved checkout needs a new one.
  const stamp = join(prefix, 'installed-from.txt');
  const wanted = `${prefix}\n${spec}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return true;

  const manager = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  if (!manager) return false;
  announce(`Installing the toolchain with ${manager} (about 2 GB, once)`);
  for (const stale of [prefix, join(root, 'build')])
    rmSync(stale, { recursive: true, force: true });
  const create = manager === 'micromamba' ? ['create'] : ['env', 'create'];
  run(manager, [...create, '--quiet', '--prefix', prefix, '--file', specFile], {
    env: { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' },
  });
  writeFileSync(stamp, wanted);
  return true;
}

/**
 * @param {string[]} programs
 * @param {NodeJS.ProcessEnv} env
 */
function demand(programs, env) {
  const missing = programs.filter((name) => !findProgram(name, env));
  if (missing.length > 0) throw new StepError(`Missing: ${missing.join(', ')}. ${INSTALL_ADVICE}`);
  return env;
}

function hasPinnedEmscripten() {
  const { stdout } = spawnSync('emcc', ['--version'], { encoding: 'utf8' });
  return stdout?.match(/\d+\.\d+\.\d+/)?.[0] === emscriptenVersion;
}

function installEmsdk() {
  const env = withPath(join(emsdk, 'upstream/emscripten'), process.env.PATH);
  if (existsSync(join(emsdk, '.emscripten'))) return env;
  demand(['git', 'python3', 'cmake', 'ninja'], process.env);
  announce(`Installing Emscripten ${emscriptenVersion} with emsdk`);
  try {
    rmSync(emsdk, { recursive: true, force: true });
    run('git', ['clone', '--depth=1', 'https://github.com/emscripten-core/emsdk.git', emsdk]);
    for (const step of ['install', 'activate'])
      run(join(emsdk, 'emsdk'), [step, emscriptenVersion]);
  } catch (error) {
    throw new StepError(
      `Emscripten ${emscriptenVersion} is missing, and emsdk could not install it: ` +
        `${/** @type {Error} */ (error).message}\n${INSTALL_ADVICE}`,
    );
  }
  return env;
}

/**
 * An environment with `programs` in it. The system's compiler stays ahead of the toolchain's clang,
 * which has no sanitizer libraries.
 * @param {string[]} programs
 */
export function nativeEnvironment(programs) {
  const pinned = installPinnedEnvironment();
  const env = pinned ? withPath(join(prefix, 'bin'), process.env.PATH) : { ...process.env };
  const compiler = process.env.CXX ?? findProgram('c++');
  return demand(programs, compiler ? { ...env, CXX: compiler } : env);
}

/** An environment with the pinned Emscripten, CMake and Ninja in it. */
export function wasmEnvironment() {
  const builders = ['cmake', 'ninja'];
  if (hasPinnedEmscripten()) {
    if (builders.some((name) => !findProgram(name))) installPinnedEnvironment();
    return demand(builders, withPath(process.env.PATH, join(prefix, 'bin')));
  }
  if (installPinnedEnvironment()) return withPath(join(prefix, 'bin'), process.env.PATH);
  return demand(builders, installEmsdk());
}
