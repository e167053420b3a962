// Every problem's tests accept its models, and reject its starters and its wrong solutions.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { describe, test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { EXTENSIONS, mistakesOf, modelOf, starterOf } from '../problem-programs.js';
import { commandFor, judge } from './judged-programs.js';

const sb = await createSeaBattle();

async function failsOneOf(id, [program, ...args], tests) {
  for (const { input } of tests) {
    const { status, stdout } = spawnSync(program, args, { input, encoding: 'utf8' });
    if (status !== 0 || (await sb.check(id, input, stdout)).verdict !== 'OK') return true;
  }
  return false;
}

for (const { id, warmUp, hasChallenge } of await sb.problems()) {
  describe(id, { concurrency: availableParallelism() }, () => {
    for (const language of Object.keys(EXTENSIONS)) {
      test(`the ${language} model is accepted`, async (t) => {
        const command = await commandFor(t, language, modelOf(id, language));
        const { status, verdicts, log } = await judge(id, command, ['--challenge']);
        assert.deepEqual([status, verdicts], [0, ['OK']], log);
        assert.equal(/Challenge: passed/.test(log), hasChallenge, log);
      });

      test(`the ${language} starter has one TODO, never crashes and passes no test`, async (t) => {
        const source = starterOf(id, language);
        const marks = source.match(/^.*TODO.*$/gm)?.map((line) => line.trimStart());
        assert.equal(marks?.length, 1);
        assert.match(marks[0], language === 'python' ? /^# TODO: \S/ : /^\/\/ TODO: \S/);

        const { status, verdicts, log } = await judge(id, await commandFor(t, language, source));
        assert.equal(status, 1, log);
        assert.match(verdicts.join(), /^(WA|PE)(,WA|,PE)?$/, log);
      });
    }

    const mistakes = mistakesOf(id);
    test('there are enough wrong solutions', () => {
      assert.ok(new Set(mistakes.map(({ source }) => source)).size >= (warmUp ? 2 : 4));
      assert.ok(
        mistakes.some(({ common }) => common),
        'None is marked as common.',
      );
    });

    for (const { mistake, language, source, verdict, common } of mistakes) {
      test(`a program that ${mistake} gets ${verdict}`, async (t) => {
        const command = await commandFor(t, language, source);
        const { status, verdicts, log } = await judge(id, command, ['--first-failure']);
        assert.deepEqual([status, verdicts.at(-1)], [1, verdict], log);
        assert.doesNotMatch(log, /^seed-/m, 'Only a random input after the set caught it.');
        assert.doesNotMatch(log, /SyntaxError|IndentationError|NameError/, 'The edit is broken.');

        if (!common) return;
        const tricky = (await sb.tests(id)).filter((each) => each.tricky);
        assert.ok(await failsOneOf(id, command, tricky), 'No tricky test catches it.');
      });
    }
  });
}
