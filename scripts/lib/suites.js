// The test suites. Each builds only what it needs.
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildCommand, buildImports, buildPackage, buildSite, buildZip } from './builds.js';
import { provideChromium } from './chromium.js';
import { buildNative } from './cmake.js';
import { provideFirefox } from './firefox.js';
import { providePascal, provideWine } from './pascal.js';
import { root, run, runPackage, StepError } from './run.js';
import { stage } from './stages.js';

/**
 * @typedef {object} Suite
 * @property {(filter: string | undefined) => Promise<unknown>} build
 * @property {(filter: string | undefined) => Promise<unknown>} test
 */

/** @param {string} filter */
const noMatch = (filter) => new StepError(`No test or file matches "${filter}".`);

/**
 * The files to run, and the pattern for their tests' names. A filter that is part of a file's path
 * picks files, and any other picks tests by a part of their name.
 * @param {string} folder
 * @param {string} ending
 * @param {string} [filter]
 */
function select(folder, ending, filter = '') {
  const all = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
  const files = all.filter((path) => path.includes(filter));
  if (files.length > 0) return { files };
  return { files: all, pattern: filter.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') };
}

/**
 * @param {'native' | 'sanitize'} preset
 * @returns {Suite}
 */
const doctest = (preset) => ({
  build: () => buildNative(preset, 'core_tests'),
  async test(filter) {
    const option = select('tests/core', '.cpp', filter).pattern ? 'test-case' : 'source-file';
    const args = filter ? [`--${option}=*${filter.replaceAll(',', '\\,')}*`] : [];
    const output = await run(join(root, 'build', preset, 'core_tests'), args);
    if (/test cases: +0 /.test(output)) throw noMatch(filter ?? '');
  },
});

/**
 * One after the other, as both may use apt.
 * @param {string} [filter]
 */
async function provideBrowsers(filter) {
  await provideChromium();
  const { files } = select('tests/browser', '.spec.js', filter);
  if (files.includes('tests/browser/firefox.spec.js')) await provideFirefox();
  if (files.some((file) => /local-run|teachers-guide/.test(file))) await providePascal();
}

/** @param {string} [filter] */
async function provideScriptTools(filter) {
  const { files } = select('tests/unit', '.test.js', filter);
  if (files.includes('tests/unit/unix-script.test.js')) await providePascal();
  if (files.includes('tests/unit/windows-script.test.js')) await provideWine();
}

/** @type {Record<string, Suite>} */
const SUITES = {
  core: doctest('native'),
  sanitize: doctest('sanitize'),
  unit: {
    build: (filter) => Promise.all([buildImports(), provideScriptTools(filter)]),
    async test(filter) {
      const { files, pattern } = select('tests/unit', '.test.js', filter);
      const chosen = pattern ? ['--testNamePattern', pattern] : files;
      const output = await runPackage('vitest', ['run', '--mode', 'unit', '--no-color', ...chosen]);
      if (!/Tests .*\d+ passed/.test(output)) throw noMatch(filter ?? '');
    },
  },
  api: {
    build: () => Promise.all([buildPackage(), buildSite(), buildCommand()]),
    async test(filter) {
      const { files, pattern } = select('tests/api', '.test.js', filter);
      const flags = ['--test', `--test-concurrency=${availableParallelism()}`];
      if (!pattern) {
        return run(process.execPath, [...flags, '--test-reporter=spec', ...files], {
          show: 'live',
        });
      }
      // Node 20 lists every test that it skips, and passes when it has skipped them all.
      flags.push('--test-reporter=spec', `--test-name-pattern=${pattern}`);
      const output = await run(process.execPath, [...flags, ...files], { show: 'on-failure' });
      const passed = output.split('\n').filter((line) => /✔/.test(line) && line.match(pattern));
      if (passed.length === 0) throw noMatch(filter ?? '');
      return console.error(passed.join('\n'));
    },
  },
  browser: {
    build: (filter) => Promise.all([buildPackage(), buildZip(), provideBrowsers(filter)]),
    test(filter) {
      const { files, pattern } = select('tests/browser', '.spec.js', filter);
      const chosen = pattern ? ['--grep', pattern] : files;
      return runPackage('playwright', ['test', '--config', 'tests/browser', ...chosen], {
        show: 'live',
      });
    },
  },
};

export const SUITE_NAMES = Object.keys(SUITES);

/**
 * Runs the suites side by side, each as soon as it is built. The browser's comes last and alone,
 * because the page enforces real time limits on the programs that it runs.
 * @param {string[]} names
 * @param {string} [filter]
 */
export async function runSuites(names, filter) {
  const chosen = Object.entries(SUITES).filter(([name]) => names.includes(name));
  /** @type {(name: string, suite: Suite) => Promise<unknown>} */
  const test = (name, suite) => stage(`Testing: ${name}`, () => suite.test(filter));
  await Promise.all(
    chosen.map(async ([name, suite]) => {
      await suite.build(filter);
      if (name !== 'browser') await test(name, suite);
    }),
  );
  for (const [name, suite] of chosen) if (name === 'browser') await test(name, suite);
}

/** The organisers' tests are not ours to license, so they lie outside the repository. */
export async function runContestTests() {
  const folder = join(root, '../shared/contest-tests');
  if (!existsSync(folder)) return;
  await Promise.all([buildPackage(), buildCommand()]);
  await stage('Testing: the contests’ own tests', () =>
    run(process.execPath, ['scripts/contest-tests.js', folder]),
  );
}
