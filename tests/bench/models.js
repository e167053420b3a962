// The model programs against each problem's limits, built as a contest's judge builds them.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSeaBattle } from 'seabattle';
import { problemFolder } from '../../scripts/lib/texts.js';
import { python } from '../api/support.js';
import { median, printTable } from './measure.js';

const GNU_TIME = '/usr/bin/time';
const RUNS = 3;

export const limitsOf = ({ seconds, megabytes, hasSourceLimits }) =>
  `${seconds} s, ${megabytes} MB${hasSourceLimits ? '' : ' (ours)'}`;

function usageOf(command, input) {
  const { status, stderr } = spawnSync(GNU_TIME, ['-f', '%U %S %M', ...command], {
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const [user, system, kilobytes] = stderr.trim().split(' ').map(Number);
  return { seconds: user + system, kilobytes };
}

/** The greatest CPU time and the greatest peak memory over the tests. */
function worstUsage(command, tests) {
  const runs = tests.map(({ input }) =>
    Array.from({ length: RUNS }, () => usageOf(command, input)),
  );
  const worst = (key) => Math.max(...runs.map((each) => median(each.map((run) => run[key]))));
  return `${worst('seconds').toFixed(2)} s, ${(worst('kilobytes') / 1024).toFixed(0)} MB`;
}

export async function benchModels() {
  if (process.platform !== 'linux' || !existsSync(GNU_TIME)) {
    return console.log('\nThe table of the model programs needs GNU time.');
  }
  const sb = await createSeaBattle();
  const folder = mkdtempSync(join(tmpdir(), 'seabattle-'));
  const compiled = join(folder, 'model');
  const rows = [];
  for (const info of await sb.problems()) {
    const model = join(problemFolder(info.id), 'programs/model');
    execFileSync(process.env.CXX ?? 'c++', ['-std=c++17', '-O2', `${model}.cpp`, '-o', compiled]);
    const tests = (await sb.tests(info.id)).filter(({ group }) => group === 'largest');
    const commands = [[compiled], [python(), `${model}.py`]];
    rows.push([info.id, limitsOf(info), ...commands.map((each) => worstUsage(each, tests))]);
  }
  rmSync(folder, { recursive: true });
  printTable(
    'The model programs on the largest tests',
    ['Problem', 'Limits', 'C++', 'Python'],
    rows,
  );
}
