// Runs clang-tidy, and remembers in the cache what has passed.
//
// Most of its time goes on matching its checks against the standard headers, so the native sources
// are checked in the build's unity groups. Each is also parsed alone, which shows that it includes
// what it uses and runs the few checks that look only at the main file.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cacheEntry, hashOf } from './cache.js';
import { cppFiles, isNative, isProgram } from './cpp-files.js';
import { emscriptenEnvironment } from './emscripten.js';
import { findProgram, root, run, StepError } from './run.js';
import { stage } from './stages.js';
import { installToolchain, nativeEnvironment } from './toolchain.js';

/** @typedef {{ file: string, flags: string[], checks?: string }} Job */

const CHECKOUT = resolve(root);
const FOLDER = 'build/tidy';
const MAIN_FILE_CHECKS =
  '-*,clang-diagnostic-*,misc-unused-alias-decls,misc-unused-using-decls,readability-redundant-preprocessor';
const COMMON_FLAGS = [
  ...['-std=c++20', '-Wall', '-Wextra', `-I${CHECKOUT}`, `-I${CHECKOUT}/core`],
  // Following every call into the standard library would take the analyzer minutes.
  ...['-Xclang', '-analyzer-config', '-Xclang', 'mode=shallow'],
];
const NATIVE_FLAGS = [
  `-I${CHECKOUT}/tests/core`,
  `-isystem${CHECKOUT}/.toolchain/env/include`,
  '-DSEABATTLE_VERSION=""',
];

async function wasmFlags() {
  const sysroot = join((await emscriptenEnvironment()).EM_CACHE, 'sysroot');
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/c++/v1`,
    `-isystem${sysroot}/include/compat`,
  ];
}

/**
 * The native build's unity files, and the sources that they include.
 * @param {NodeJS.ProcessEnv} env
 */
async function unityGroups(env) {
  rmSync(join(root, FOLDER), { recursive: true, force: true });
  await run('cmake', ['--preset', 'native', '-B', FOLDER], { env, show: 'on-failure' });
  const files = readdirSync(join(root, FOLDER, 'unity')).map((name) => `${FOLDER}/unity/${name}`);
  const texts = files.map((file) => readFileSync(join(root, file), 'utf8')).join('');
  return { files, sources: [...texts.matchAll(/"(.*)"/g)].map((match) => match[1]) };
}

/**
 * The longest come first, so that no core is left idle at the end.
 * @param {string[]} paths
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<Job[]>}
 */
async function listJobs(paths, env) {
  const isChosen = (/** @type {string} */ file) =>
    paths.length === 0 || paths.some((path) => file.startsWith(path));
  const sources = cppFiles().filter((file) => isNative(file) && isChosen(file));
  if (sources.length === 0) throw new StepError(`No C++ source is under ${paths.join(' or ')}.`);
  const groups = paths.length === 0 ? await unityGroups(env) : { files: [], sources: [] };
  const jobs = groups.files.map((file) => /** @type {Job} */ ({ file, flags: NATIVE_FLAGS }));
  for (const file of sources.toReversed()) {
    if (file.startsWith('wasm/')) jobs.push({ file, flags: await wasmFlags() });
    else if (isProgram(file)) jobs.push({ file, flags: ['-std=c++17'] });
    else if (!groups.sources.includes(file)) jobs.push({ file, flags: NATIVE_FLAGS });
    else jobs.push({ file, flags: NATIVE_FLAGS, checks: MAIN_FILE_CHECKS });
  }
  return jobs;
}

/**
 * Writes the jobs' compilation database, and gives all that each source includes, by its full path.
 * @param {Job[]} jobs
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<Map<string, string[]>>}
 */
async function scanIncludes(jobs, env) {
  const compiler = join(dirname(findProgram('clang-tidy', env) ?? ''), 'clang++');
  const commands = jobs.map(({ file, flags }) => ({
    directory: CHECKOUT,
    file: join(root, file),
    arguments: [compiler, ...COMMON_FLAGS, ...flags, '-c', join(root, file)],
  }));
  const [database, result] = [`${FOLDER}/compile_commands.json`, `${FOLDER}/includes.json`];
  mkdirSync(join(root, FOLDER), { recursive: true });
  writeFileSync(join(root, database), JSON.stringify(commands));
  const args = [`--compilation-database=${database}`, '--format=experimental-full', '-o', result];
  await run('clang-scan-deps', args, { env });
  /** @type {{ commands: { 'input-file': string, 'file-deps': string[] }[] }[]} */
  const units = JSON.parse(readFileSync(join(root, result), 'utf8'))['translation-units'];
  return new Map(
    units.flatMap((unit) => unit.commands).map((each) => [each['input-file'], each['file-deps']]),
  );
}

/**
 * The jobs that have not passed before, each with the cache entry that will say that it has.
 * @param {Job[]} jobs
 * @param {NodeJS.ProcessEnv} env
 */
async function dropPassed(jobs, env) {
  const includes = await scanIncludes(jobs, env);
  const version = await run('clang-tidy', ['--version'], { env, show: 'on-failure' });
  const settings = [version, readFileSync(join(root, '.clang-tidy')), ...COMMON_FLAGS].join();
  const paths = new Set([...includes.values()].flat());
  const hashes = new Map([...paths].map((path) => [path, hashOf(readFileSync(path))]));
  return jobs
    .map((job) => {
      const files = includes.get(join(root, job.file))?.map((path) => [path, hashes.get(path)]);
      if (!files) throw new StepError(`clang-scan-deps passed over ${job.file}.`);
      const key = JSON.stringify([settings, job, files]).replaceAll(CHECKOUT, '');
      return { ...job, entry: cacheEntry('tidy', [key]) };
    })
    .filter(({ entry }) => !existsSync(entry));
}

/**
 * @param {object} options
 * @param {string[]} [options.paths] Only the sources under these, each alone and with every check.
 * @param {boolean} [options.background] Whether to take only the time that other stages leave.
 */
export async function tidy({ paths = [], background = false }) {
  await installToolchain();
  const env = nativeEnvironment(['clang-tidy', 'clang-scan-deps', 'cmake', 'ninja']);
  await stage('clang-tidy', async () => {
    // Given a configuration that it cannot read, clang-tidy would pass on its default checks.
    const config = '--config-file=.clang-tidy';
    await run('clang-tidy', [config, '--verify-config'], { env, show: 'on-failure' });
    const jobs = await listJobs(paths, env);
    const queue = await dropPassed(jobs, env);
    console.error(`clang-tidy: ${jobs.length - queue.length} of ${jobs.length} passed before.`);

    /** @type {string[]} */
    const failed = [];
    async function work() {
      for (let job = queue.shift(); job; job = queue.shift()) {
        const checks = job.checks ? [`--checks=${job.checks}`] : [];
        const args = ['--quiet', config, '-p', FOLDER, ...checks, job.file];
        const passed = await run('clang-tidy', args, { env, show: 'on-failure', background })
          .then(() => true)
          .catch(() => false);
        mkdirSync(dirname(job.entry), { recursive: true });
        if (passed) writeFileSync(job.entry, '');
        else failed.push(job.file);
      }
    }
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    if (failed.length > 0) throw new StepError(`clang-tidy failed on ${failed.join(', ')}.`);
  });
}
