// Every check. The linters and the tests run side by side, and share one build.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommand, buildPackage } from './lib/builds.js';
import { lint } from './lib/linters.js';
import { root, run } from './lib/run.js';
import { main, stage } from './lib/stages.js';
import { runSuites, SUITE_NAMES } from './lib/suites.js';

// The organisers' tests are not ours to license, so they lie outside the repository.
const CONTEST_TESTS = join(root, '../shared/contest-tests');

async function testOnContests() {
  if (!existsSync(CONTEST_TESTS)) return;
  await Promise.all([buildPackage(), buildCommand()]);
  await stage('Testing: the contests’ own tests', () =>
    run(process.execPath, ['scripts/contest-tests.js', CONTEST_TESTS]),
  );
}

await main(() =>
  Promise.all([runSuites(SUITE_NAMES), lint({ background: true }), testOnContests()]),
);
