// Judges each package's solutions with nothing but that package's tests, checker and validator.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { exported, icpcTests, parseXml, polygonTests, STRICT } from './exported.js';
import { commandFor } from './judged-programs.js';
import { folderWith, IDS } from './support.js';

const VARIANTS = [
  'last-boat:ship=L3:touching=none:size=9x14',
  'l-ships:fleet=1-3-L3-L5:touching=corners:size=20x12',
  'classic-fleet:fleet=5-4-3-3-2:touching=corners:size=8x12',
  'hardest-fleet:fleet=L5-xxx_oxo-xxo_oxx-2-2:touching=corners:size=6x7',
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
    const build = async (files, path, flags) => {
      const [program, ...words] = await commandFor(
        t,
        path.endsWith('.py') ? 'python' : 'cpp',
        files[path],
        flags,
      );
      return (input, ...args) =>
        spawnSync(program, [...words, ...args], { cwd, input, maxBuffer: 2 ** 26 });
    };
    const [icpcChecker, icpcValidator, checker, validator, cpp, python] = await Promise.all([
      build(icpc, 'output_validators/checker/checker.cpp', STRICT),
      build(icpc, 'input_validators/validator/validator.cpp', STRICT),
      ...[checkerPath, validatorPath].map((path) => build(polygon, path, STRICT)),
      ...solutionPaths.map((path) => build(polygon, path)),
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
      // Python is slow to start, and other tests run the same models on every test.
      for (const solution of i % 5 === 0 ? [cpp, python] : [cpp]) {
        const { status, stdout } = solution(input);
        assert.deepEqual([status, ...verdicts(stdout)], [0, 42, 0], place);
      }
    }
    assert.deepEqual(verdicts('?'), [43, 2]);
  });
}
