// The test groups reward the right things: a naive solution earns the small group, and a program
// that prints a constant earns none. Nothing here is timed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { IDS, python } from './support.js';

/** Holds ID.py for each problem where a beginner's solution is not the model. */
const NAIVE = join(root, 'tests/naive');
const SCORED_GROUPS = ['small', 'edges', 'random', 'largest'];
const PYTHON = python();

const sb = await createSeaBattle();

/** The name of the first test on which `outputFor` is not accepted, if there is one. */
async function firstFailure(id, tests, outputFor) {
  for (const { name, input } of tests) {
    if ((await sb.check(id, input, outputFor(input))).verdict !== 'OK') return name;
  }
  return undefined;
}

/** A problem's tests in one group, which must have some. */
function inGroup(tests, name) {
  const chosen = tests.filter(({ group }) => group === name);
  assert.ok(chosen.length > 0, `The group "${name}" is empty.`);
  return chosen;
}

for (const file of readdirSync(NAIVE).filter((name) => name.endsWith('.py'))) {
  const id = basename(file, '.py');
  test(`${id}: the naive solution earns the small group`, async () => {
    const run = (input) =>
      execFileSync(PYTHON, ['-S', '-I', join(NAIVE, file)], { input, encoding: 'utf8' });
    assert.equal(await firstFailure(id, inGroup(await sb.tests(id), 'small'), run), undefined);
  });
}

for (const id of IDS) {
  test(`${id}: no answer of a group, printed as a constant, earns that group`, async () => {
    const all = await sb.tests(id);
    for (const group of SCORED_GROUPS) {
      const tests = inGroup(all, group);
      for (const answer of new Set(tests.map((each) => each.answer))) {
        const failure = await firstFailure(id, tests, () => answer);
        assert.ok(failure, `"${answer.slice(0, 40).trim()}" passes the group "${group}".`);
      }
    }
  });
}
