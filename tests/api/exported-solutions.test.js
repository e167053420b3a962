// Judges each package's solutions with nothing but that package's tests, checker and validator.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { exported, icpcTests, parseXml, polygonTests } from './exported.js';
import { commandFor } from './judged-programs.js';
import { folderWith, IDS } from './support.js';

const VARIANTS = [
  'last-boat:ship=L3:touching=none:size=9x14',
  'l-ships:fleet=1-3-L3-L5:touching=corners:size=20x12',
  'classic-fleet:fleet=5-4-3-3-2:touching=corners:size=8x12',
  'hardest-fleet:fleet=4-4-3-1:size=6x7',
];
// With this much memory every package has the Python solution too.
const OPTIONS = ['--seed', 'autumn', '--min-megabytes', '256'];

const pairsOf = (tests) => tests.map(({ input, answer }) => ({ input, answer }));

for (const id of [...IDS, ...VARIANTS]) {
  test(`${id}: the exported solutions pass the exported tests, in both formats`, async (t) => {
    const [icpc, polygon] = ['icpc', 'polygon'].map(
      (format) => exported(t, id, format, ...OPTIONS).files,
    );
    const find = parseXml(polygon['problem.xml']);
    const [checkerPath, validatorPath, ...solutionPaths] = find('source').map(({ path }) => path);
    assert.deepEqual(solutionPaths.map(extname), ['.cpp', '.py']);
    // The formats share their tests and solutions, so each solution is run once.
    const tests = pairsOf(icpcTests(icpc));
    assert.deepEqual(pairsOf(polygonTests(polygon, find)), tests);
    for (const path of solutionPaths) {
      assert.equal(icpc[path.replace('solutions', 'submissions/accepted')], polygon[path]);
    }

    const cwd = folderWith(t);
    const build = async (files, path) => {
      const [program, ...words] = await commandFor(
        t,
        path.endsWith('.py') ? 'python' : 'cpp',
        files[path],
      );
      return (input, ...args) => spawnSync(program, [...words, ...args], { cwd, input });
    };
    const [icpcChecker, icpcValidator, checker, validator, ...solutions] = await Promise.all([
      build(icpc, 'output_validators/checker/checker.cpp'),
      build(icpc, 'input_validators/validator/validator.cpp'),
      ...[checkerPath, validatorPath, ...solutionPaths].map((path) => build(polygon, path)),
    ]);
    const verdicts = (output) => {
      writeFileSync(join(cwd, 'output'), output);
      const runs = [icpcChecker(output, 'in', 'ans', './'), checker('', 'in', 'output', 'ans')];
      return runs.map(({ status }) => status);
    };

    for (const [i, { input, answer }] of tests.entries()) {
      const place = `test ${i + 1}`;
      writeFileSync(join(cwd, 'in'), input);
      writeFileSync(join(cwd, 'ans'), answer);
      assert.deepEqual([icpcValidator(input).status, validator(input).status], [42, 0], place);
      for (const solution of solutions) {
        const { status, stdout } = solution(input);
        assert.deepEqual([status, ...verdicts(stdout)], [0, 42, 0], place);
      }
    }
    assert.deepEqual(verdicts('?'), [43, 2]);
  });
}
