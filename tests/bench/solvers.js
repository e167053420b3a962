import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { ms, printTable, randomField, time } from './measure.js';
import { benchModels, limitsOf } from './models.js';

const COMMAND = join(root, 'build/native/seabattle');

function solveNatively(id, input) {
  const { status, stderr } = spawnSync(COMMAND, ['solve', id], { input, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(String(stderr));
}

function peakMemory(id, input) {
  if (process.platform !== 'linux' || !existsSync('/usr/bin/time')) return 'needs GNU time';
  const { stderr } = spawnSync('/usr/bin/time', ['-f', '%M', COMMAND, 'solve', id], {
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  return `${(Number(String(stderr).trim().split('\n').at(-1)) / 1024).toFixed(1)} MB`;
}

async function benchSolvers() {
  const sb = await createSeaBattle();
  const legal = [];
  for (const info of await sb.problems()) {
    const { id } = info;
    let [input, spent] = ['', 0];
    for (const test of (await sb.tests(id)).filter(({ group }) => group === 'largest')) {
      const taken = await time(() => solveNatively(id, test.input), 7);
      if (taken > spent) [input, spent] = [test.input, taken];
    }
    legal.push([id, ms(spent), peakMemory(id, input), limitsOf(info)]);
  }
  printTable(
    'The command on the slowest of the largest tests',
    ['Problem', 'Time', 'Memory', 'Limits'],
    legal,
  );

  const growth = [];
  for (const id of ['last-boat', 'l-ships']) {
    for (const side of [1000, 2000, 4000]) {
      const input = randomField(side);
      const native = await time(() => solveNatively(id, input), 3);
      const wasm = await time(() => sb.solve(id, input), 3);
      growth.push([id, `${side}×${side}`, ms(native), peakMemory(id, input), ms(wasm)]);
    }
  }
  printTable(
    'Growth',
    ['Problem', 'Field', 'Command', 'Its memory', 'Wasm, with the scene'],
    growth,
  );
}

await benchSolvers();
await benchModels();
