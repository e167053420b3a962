// Runs the built command and package on a folder of tests: FOLDER/ID/NN with answers in NN.a.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, StepError } from './lib/run.js';
import { main } from './lib/stages.js';

/** @param {string | Buffer} text */
const tokens = (text) => text.toString().trim().split(/\s+/).join(' ');

/** @param {string[]} args */
const seabattle = (...args) => spawnSync(join(root, 'build/native/seabattle'), args);

await main(async () => {
  const folder = process.argv[2];
  if (!folder) throw new StepError('Usage: node scripts/contest-tests.js FOLDER');
  /** @type {typeof import('../wasm/node.js')} */
  const { createSeaBattle } = await import(join(root, 'dist/package/node.js'));
  const sb = await createSeaBattle();

  let [passed, failed] = [0, 0];
  for (const { id, manyAnswers } of await sb.problems()) {
    if (!existsSync(join(folder, id))) continue;
    for (const name of readdirSync(join(folder, id)).filter((file) => file.endsWith('.a'))) {
      const answer = join(folder, id, name);
      const input = answer.slice(0, -'.a'.length);
      const { output } = await sb.solve(id, readFileSync(input));
      const checks = {
        validator: seabattle('validate', id, input).status === 0,
        checker: seabattle('check', id, input, answer).status === 0,
        native: seabattle('solve', id, input).stdout.toString() === output,
        // Where many outputs are right, ours need not be the jury's.
        answer: manyAnswers || tokens(output) === tokens(readFileSync(answer)),
      };
      const broken = Object.entries(checks).flatMap(([check, ok]) => (ok ? [] : [check]));
      if (broken.length > 0) console.error(`${input}: ${broken.join(', ')} failed`);
      if (broken.length > 0) failed++;
      else passed++;
    }
  }
  console.log(`contest: ${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) throw new StepError('The contest tests did not pass.');
});
