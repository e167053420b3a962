// Each step of pruning earns one more group of `solitaire`. Work is counted in tries, not timed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { commandFor } from './judged-programs.js';
import { python } from './support.js';

/** Step 1 earns the first, and so on. Only the models earn the last. */
const GROUPS = ['small', 'edges', 'random', 'largest', 'challenge'];
/** Python makes so many tries within the time limit. Most of step 1's are last ships, and cheap. */
const few = (step) => (step === 1 ? 20_000 : 4000);
/** C++ does not make so many. */
const MANY = 10_000_000;
const SEEDS = ['a', 'b', 'c'];
const SOURCE = join(root, 'tests/pruning/solitaire');

const sb = await createSeaBattle();
const testsOf = (id) => sb.tests(id, { challenge: true });
const earnedBy = (step, tests) => tests.filter(({ group }) => GROUPS.indexOf(group) < step);

async function assertSolves([program, ...args], { name, input }) {
  const { stdout } = spawnSync(program, args, { input, encoding: 'utf8' });
  const { verdict } = await sb.check('solitaire', input, stdout);
  assert.equal(verdict, 'OK', `${args.join(' ')} on ${name}:\n${input}`);
}

test('the steps of pruning', async (t) => {
  const [program] = await commandFor(t, 'cpp', readFileSync(`${SOURCE}.cpp`, 'utf8'), ['-O2']);
  const stock = await testsOf('solitaire');
  const seeded = await Promise.all(SEEDS.map((seed) => testsOf(`solitaire:seed=${seed}`)));
  const all = [...new Map([stock, ...seeded].flat().map((each) => [each.input, each])).values()];

  for (const step of [1, 2, 3, 4]) {
    await t.test(`step ${step} earns ${GROUPS[step - 1]}, in either order of places`, async () => {
      for (const each of earnedBy(step, all)) {
        await assertSolves([program, step, few(step)], each);
        await assertSolves([program, step, few(step), 'backwards'], each);
      }
    });

    await t.test(`step ${step} does not earn ${GROUPS[step]}`, () => {
      const isTooSlow = ({ group, input }) =>
        group === GROUPS[step] && spawnSync(program, [step, MANY], { input }).status === 1;
      assert.ok(stock.some(isTooSlow));
    });

    await t.test(`step ${step} in Python solves ${GROUPS[step - 1]}`, async () => {
      for (const each of stock.filter(({ group }) => group === GROUPS[step - 1])) {
        await assertSolves([python(), '-S', '-I', `${SOURCE}.py`, step], each);
      }
    });
  }
});
