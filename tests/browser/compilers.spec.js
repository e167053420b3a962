// C++ and C as contestants write them. A compile takes seconds, so each program has many habits.
import { readFileSync } from 'node:fs';
import { modelOf } from '../problem-programs.js';
import { expect, RUN_TIMEOUT, test } from './support/app.js';
import { judge, serveHarness } from './support/runner.js';

test.describe.configure({ timeout: 3 * RUN_TIMEOUT });

let server;
test.beforeEach(async ({ page }) => {
  server = await serveHarness();
  await page.goto(`${server.url}runner.html`);
});
test.afterEach(() => server.close());

const sourceOf = (name) => readFileSync(new URL(`programs/${name}`, import.meta.url), 'utf8');
const FILES = { files: { inputs: ['input.txt'], outputs: [] } };
const run = (page, name, ...inputs) =>
  judge(page, name.split('.')[1], sourceOf(name), inputs, FILES);
const lineOf = (name, text) => sourceOf(name).split(text)[0].split('\n').length;
const prints = (...lines) => ({ end: 'finished', output: `${lines.join('\n')}\n` });

test('C++: the habits of g++ and of Visual C++ work', async ({ page }) => {
  expect(
    await run(page, 'gcc-habits.cpp', '5000000000 -7 word\nrow\na whole line\n'),
  ).toMatchObject([
    prints(
      '5000000000    -7 12a05f200 3 %I64d 2.5 word row a whole line',
      'I64d% 13194139533312 13194139533312',
      '001701 001701 7726371',
      '123 3 70 99 216 642281',
      'easebattle2',
    ),
  ]);
  expect(await run(page, 'windows-habits.cpp', '5000000000 x word 7\nabc')).toMatchObject([
    prints('35000000000 x word c 12'),
  ]);
  expect(await run(page, 'pb-ds.cpp', '')).toMatchObject([prints('388889 246912')]);
});

test('C++: exceptions are caught, and one that is not is named', async ({ page }) => {
  const output = 'unwound at stoi substr 2 text again 300000 5 200000 ';
  expect(await run(page, 'exceptions.cpp', '0', '1')).toMatchObject([
    { end: 'finished', output },
    {
      end: 'crashed',
      output,
      fault: { message: 'Uncaught exception: std::runtime_error: no ship' },
    },
  ]);
  const noCatch = '#include <bits/stdc++.h>\nint main() {\n  return std::stoi("x");\n}';
  expect(await judge(page, 'cpp', noCatch)).toMatchObject([
    { end: 'crashed', fault: { line: 3, message: expect.stringContaining('invalid_argument') } },
  ]);
});

test('C++: a recursion goes 500,000 calls deep, and its faults keep their lines', async ({
  page,
}) => {
  const name = 'recursion.cpp';
  const [deep, outOfBounds, tooDeep] = await run(page, name, '500000 0', '500000 1', '50000000 1');
  expect(deep).toMatchObject(prints('all equal'));
  expect(outOfBounds).toMatchObject({
    end: 'crashed',
    fault: { line: lineOf(name, 'values[values.size()]') },
  });
  expect(tooDeep.end).toBe('stack');
  expect(tooDeep.depth).toBeGreaterThan(2e6);
});

test('an error keeps its line after a fix, and the compiler’s limits are told from mistakes', async ({
  page,
}) => {
  const slip = await judge(page, 'cpp', 'main() {\n  int n = 3, v[n] = {\n0};\n  return w;\n}');
  expect(slip.errors).toEqual([
    { line: 4, column: 10, message: "use of undeclared identifier 'w'" },
  ]);
  expect(slip.browserLimit).toBeUndefined();
  // Its errors lie in a precompiled header.
  const unordered = '#include <iostream>\nstruct A {} a;\nA least = std::min(a, a);';
  expect((await judge(page, 'cpp', unordered)).errors).toMatchObject([{ line: 3 }]);
  expect(await judge(page, 'cpp', '\n#include <ext/slist>')).toMatchObject({
    errors: [{ line: 2 }],
    browserLimit: 'header',
  });
  for (const array of [
    'const int side = sqrt(4);\nint v[side];',
    'void f(int n) {\nint v[n][n] = {{1}, {2}}; }',
  ]) {
    expect(await judge(page, 'cpp', `double sqrt(double); ${array}`)).toMatchObject({
      errors: [{ line: 2 }],
      browserLimit: 'array',
    });
  }
});

test('C: school programs run on the download of C++', async ({ page }) => {
  await page.evaluate(() => harness.fetchRuntime('cpp', harness.site, { signal: harness.never }));
  const requests = server.requests.length;
  expect(await run(page, 'school.c', '3 5000000000\n9 4 6')).toMatchObject([
    prints('4 6 9 5000000000 8 7 2 1'),
  ]);
  const sevenBySeven = `7 7\n${'.......\n'.repeat(7)}4 3 2 1\n`;
  expect(await judge(page, 'c', modelOf('count-fleets', 'c'), [sevenBySeven])).toMatchObject([
    prints('406664'),
  ]);
  expect(
    await judge(page, 'c', '#include <assert.h>\nint main() {\n  assert(getchar() == 1);\n}'),
  ).toMatchObject([{ end: 'crashed', fault: { line: 3 } }]);
  expect(server.requests.slice(requests)).toEqual([]);
});

test('a .c file with a plain recursive flood fill is accepted on the largest fields', async ({
  app,
}) => {
  await app.open('?problem=damage-report&tab=program');
  await app.give('Open a program’s file', { 'FILL.C': sourceOf('flood-fill.c') });
  await expect(app.button('C')).toHaveAttribute('aria-pressed', 'true');
  await app.press('Submit', 'OK');
});
