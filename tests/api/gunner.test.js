// The interactive problem: its programs through the command, and its place in the package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { EXTENSIONS, mistakesOf, modelOf, starterOf } from '../problem-programs.js';
import { commandFor, judge } from './judged-programs.js';

const ID = 'gunner';
const sb = await createSeaBattle();

async function submit(t, language, source) {
  const { status, log } = await judge(ID, await commandFor(t, language, source));
  const verdict = /^([A-Z]+): /m.exec(log)?.[1];
  const mean = /^mean shots: (\S+)/m.exec(log)?.[1];
  const points = Number(/^Points: (\d+)/m.exec(log)?.[1]);
  return { status, verdict, mean, points, log };
}

test('the package lists it only on request, checks it, and refuses to solve it', async () => {
  const interactive = (problems) => problems.filter((each) => each.interactive);
  assert.deepEqual(interactive(await sb.problems()), []);
  const [{ id, samples }] = interactive(await sb.problems({ all: true }));
  assert.equal(id, ID);
  const [{ input, output }] = samples;
  assert.equal((await sb.check(ID, input, output)).verdict, 'OK');
  assert.equal((await sb.check(ID, input, '0 0\n')).verdict, 'WA');
  await assert.rejects(sb.solve(ID, input), { code: 'interactive' });
});

test('a submission is played on the first 100 fleets of the seed 1', async () => {
  const empty = {
    board: Array(10).fill('.'.repeat(10)),
    fleet: '4 3 3 2 2 2 1 1 1 1',
    touching: 'none',
  };
  const fleets = await sb.sample(empty, { seed: 1, count: 100 });
  const inputs = (await sb.tests(ID)).map(({ input }) => input);
  assert.deepEqual(inputs, [`100\n${fleets.flatMap(({ board }) => board).join('\n')}\n`]);
});

describe('the programs', { concurrency: availableParallelism() }, () => {
  for (const language of Object.keys(EXTENSIONS)) {
    test(`the ${language} model earns all the points`, async (t) => {
      const { status, mean, points, log } = await submit(t, language, modelOf(ID, language));
      assert.deepEqual([status, mean, points], [0, '56.0', 100], log);
    });

    test(`the ${language} starter plays legally, and earns a few`, async (t) => {
      const { status, mean, points, log } = await submit(t, language, starterOf(ID, language));
      assert.deepEqual([status, mean, points], [0, '96.0', 9], log);
    });
  }

  // The ranges leave room for another Python's random numbers.
  for (const [name, least, most] of [
    ['1-random', 95, 98],
    ['2-skip-water', 73, 78],
    ['3-finish', 57.5, 62],
    ['4-pattern', 55, 60],
    ['5-density', 57.3, 57.3],
  ]) {
    test(`the editorial's bot ${name} takes ${least} to ${most} shots`, async (t) => {
      const source = readFileSync(join(root, `tests/bots/${name}.py`), 'utf8');
      const { status, mean, log } = await submit(t, 'python', source);
      assert.ok(status === 0 && least <= Number(mean) && Number(mean) <= most, log);
    });
  }

  for (const { mistake, language, source, verdict, says } of mistakesOf(ID)) {
    test(`a bot that ${mistake} gets ${verdict}, and is told why`, async (t) => {
      const result = await submit(t, language, source);
      assert.deepEqual([result.status, result.verdict], [1, verdict], result.log);
      assert.match(result.log, says);
    });
  }

  for (const [habit, ending] of [
    ['says goodbye', 'print("Done!")'],
    ['never stops playing', 'while True:\n    play()'],
    ['reads to the end of its input', 'import sys\nsys.stdin.read()'],
  ]) {
    test(`a bot that wins every game and ${habit} is accepted`, async (t) => {
      const { status, mean, log } = await submit(t, 'python', starterOf(ID, 'python') + ending);
      assert.deepEqual([status, mean], [0, '96.0'], log);
    });
  }
});
