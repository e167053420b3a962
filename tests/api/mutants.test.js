// A small part of `node scripts/mutate.js`: whatever the random inputs catch, the tests catch too.
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { judgeMutants, loadCore } from '../../scripts/mutation/judge.js';
import { modelFiles, otherSolutionFiles } from '../../scripts/mutation/programs.js';
import { folderWith, IDS } from './support.js';

const core = await loadCore();
const judge = (id, file) => judgeMutants({ core, id, withLargest: false }, file);
const gapsIn = (outcomes) => outcomes.filter(({ caughtBy }) => caughtBy === 'random');

test('a mutant that only a random input catches is reported, with that input', async (t) => {
  const known = core.tests('row-fleet', false).map(({ input }) => input.trim());
  const source = [
    'text = input()',
    'k = 0',
    'for bit in reversed(range(21)):',
    '    if (k + 2**bit) * (k + 2**bit + 1) * (k + 2**bit + 5) // 6 - 1 <= int(text): k += 2**bit',
    `print(k if text in "${known.join(' ')}".split() else k + 0)`,
  ].join('\n');
  const file = join(folderWith(t, { 'program.py': source }), 'program.py');
  const gaps = gapsIn(await judge('row-fleet', file));
  const gap = gaps.find(({ description }) => description.endsWith('k + (1))'));
  assert.match(gap.input, /^\d+\n$/);
  assert.ok(!known.includes(gap.input.trim()));
});

const programs = [
  ...IDS.flatMap((id) => otherSolutionFiles(id).map((file) => [id, file])),
  ...modelFiles('two-circles').map((file) => ['two-circles', file]),
];

for (const [id, file] of programs) {
  test(`${id}: no mutant of ${basename(file)} is left to the random inputs`, async () => {
    const outcomes = await judge(id, file);
    const caught = outcomes.filter(({ caughtBy }) => caughtBy === 'small');
    assert.ok(caught.length > outcomes.length / 2, `${caught.length} of ${outcomes.length}`);
    assert.deepEqual(gapsIn(outcomes), []);
  });
}
