// The runtimes alone, with no page around them.
import { expect, RUN_TIMEOUT, test } from './support/app.js';
import { judge, serveHarness } from './support/runner.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

let server;
test.beforeEach(async ({ page }) => {
  server = await serveHarness();
  await page.goto(`${server.url}runner.html`);
});
test.afterEach(() => server.close());

const SECOND = { seconds: 1 };
const FILES = { files: { inputs: ['a.in', 'input.txt'], outputs: ['a.out', 'output.txt'] } };
const between = (least, most) => ({ asymmetricMatch: (value) => value >= least && value <= most });

/** The megabytes that each of the runs took, less the interpreter's. */
async function megabytes(page, runtime, source, inputs) {
  const runs = await judge(page, runtime, source, inputs);
  return runs.map(({ memory }) => (memory.peakBytes - memory.interpreterBytes) / 2 ** 20);
}

/** Each row is a source, what its one run must look like, and the limits. */
async function expectRuns(page, runtime, rows) {
  for (const [source, expected, limits] of rows) {
    expect(await judge(page, runtime, source, ['3 4\n'], limits), source).toMatchObject([expected]);
  }
}

test('Python: a run that goes wild ends alone', async ({ page }) => {
  await expectRuns(page, 'python', [
    ['while True: pass', { end: 'time' }, SECOND],
    ['while True:\n try:\n  while True: pass\n except: pass', { end: 'time' }, SECOND],
    ['print(10 ** 10 ** 8 % 7)', { end: 'time' }, SECOND],
    ['while True: print("x" * 1000)', { end: 'output' }],
    ['a = []\nwhile True: a.append(bytearray(10 ** 7))', { end: 'memory' }],
    ['print(1)\nexit()\nprint(2)', { end: 'finished', output: '1\n' }],
    ['import sys\nsys.exit(3)', { end: 'crashed', fault: { line: 2 } }],
    ['print(sum(map(int, input().split())))', { end: 'finished', output: '7\n' }],
  ]);
});

test('Python: the habits of olympiad code work', async ({ page }) => {
  const deep = `import sys, threading
sys.setrecursionlimit(10 ** 6)
threading.stack_size(2 ** 26)
def depth(n): return n and depth(n - 1) + 1
threading.Thread(target=lambda: print(depth(100000))).start()`;
  await expectRuns(page, 'python', [
    [deep, { output: '100000\n' }],
    ['import sys\nprint(sys.stdin.buffer.read().split())', { output: "[b'3', b'4']\n" }],
    ['print(open(0).read(), end="")', { output: '3 4\n' }],
    [
      'import sys\nsys.stdin = open("input.txt")\nsys.stdout = open("OUTPUT.TXT", "w")\nprint(input())',
      { output: '3 4\n', files: { input: 'input.txt', output: 'OUTPUT.TXT' } },
      FILES,
    ],
    [
      `import array, bisect, collections, copy, decimal, fractions, functools, heapq, itertools
import math, operator, random, re, string, time, typing
print(math.isqrt(17), fractions.Fraction(2, 4), "Ә")`,
      { output: '4 1/2 Ә\n' },
    ],
  ]);
});

test('Python: each overflow of the stack has its depth and its line', async ({ page }) => {
  const unlimited = 'import sys, functools\nsys.setrecursionlimit(10 ** 9)\n';
  const overflow = (depth, line) => ({ end: 'stack', depth, fault: { line } });
  await expectRuns(page, 'python', [
    ['def f():\n f()\nf()', { end: 'recursion', depth: 1000, fault: { line: 2 } }],
    // As deep as CPython itself goes.
    ['def f(n): return n and f(n - 1)\nprint(f(998))', { output: '0\n' }],
    [`${unlimited}def f():\n f()\nf()`, overflow(between(2e6, 2.1e6), between(3, 4))],
    [
      `${unlimited}@functools.cache\ndef f(n): return f(n + 1)\nf(0)`,
      overflow(between(300, 1e6), between(3, 4)),
    ],
    ['print(7)', { end: 'finished', output: '7\n' }],
  ]);
});

test('Python: peak memory is the run’s own', async ({ page }) => {
  const source = 'a = b"x" * (int(input()) << 20)\ndel a';
  expect(await megabytes(page, 'python', source, ['40', '0'])).toEqual([
    between(39, 42),
    between(0, 1),
  ]);
});

test('Python: the files that a program misses or makes are named', async ({ page }) => {
  const files = (missing, unread) => ({ files: { missing, unread } });
  await expectRuns(page, 'python', [
    ['open("A.OUT", "w").write(open("a.in").read())', { output: '3 4\n', ...files([], []) }, FILES],
    ['open("b.out", "w")\nopen("b.in")', files(['b.in'], ['b.out']), FILES],
    ['open("/home/me/a.in")', files(['/home/me/a.in'], []), FILES],
    ['import os, random\nos.path.exists("c")\nimport absent', files([], []), FILES],
  ]);
});

test('Python: nothing of one run reaches the next', async ({ page }) => {
  const source = `import builtins, math, os
print(hasattr(builtins, "seen"), math.pi > 3, os.path.exists("note"), "mine" in globals())
builtins.seen, math.pi, mine = 1, 0, 1
open("note", "w").write("x")`;
  const clean = { output: 'False True False False\n' };
  expect(await judge(page, 'python', source, ['', ''])).toMatchObject([clean, clean]);
});

test('a program reaches neither the page, its storage nor the network', async ({ page }) => {
  const probe = `${server.url}probe.js`;
  for (const attempt of [
    '__import__("js").self',
    '__import__("pyodide.code").code.run_js("1")',
    `__import__("urllib.request").request.urlopen("${probe}")`,
  ]) {
    const runs = await judge(page, 'python', `print(${attempt})`);
    expect(runs, attempt).toMatchObject([{ end: 'crashed', output: '' }]);
  }

  // Even JavaScript in the program's own worker gets nowhere.
  const worker = page.workers().find((each) => each.url().startsWith('data:'));
  const reached = await worker.evaluate(async (url) => {
    const ways = {
      arithmetic: () => 2 + 2,
      fetch: () => fetch(url, { mode: 'no-cors' }),
      import: () => import(url),
      indexedDB: () => indexedDB.open('probe'),
      caches: () => caches.keys(),
      localStorage: () => localStorage.length,
      parent: () => parent.document,
    };
    const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
    return Object.keys(ways).filter((_, i) => tries[i].status === 'fulfilled');
  }, probe);
  expect(reached).toEqual(['arithmetic']);
  expect(server.requests.filter((path) => path.includes('probe'))).toEqual([]);
});

const cpp = (body, before = '') =>
  `#include <bits/stdc++.h>\nusing namespace std; ${before}\nint main() {\n${body}\n}`;

test('C++: faults name their line, and a run that goes wild ends alone', async ({ page }) => {
  const bounds = { line: 5, message: expect.stringContaining('out of bounds') };
  await expectRuns(page, 'cpp', [
    [
      cpp('vector<int> a(3); int i; cin >> i;\ncout << a[i];'),
      { end: 'crashed', fault: bounds, isUndefinedBehaviour: true },
    ],
    [cpp('assert(rand() < 0);'), { end: 'crashed', isUndefinedBehaviour: false }],
    [cpp('for (;;) {}'), { end: 'time' }, SECOND],
    [cpp('for (;;) puts("0123456789");'), { end: 'output' }],
    [cpp('vector<string> a; for (;;) a.emplace_back(1e7, 0);'), { end: 'memory' }],
    [
      cpp('cout << f(1e9);', 'int f(int n) { return n ? f(n - 1) * 3 ^ rand() : 0; }'),
      { end: 'stack', depth: between(1000, 1e9), fault: { line: 2 } },
    ],
    [
      cpp(`freopen("INPUT.TXT", "r", stdin); freopen("output.txt", "w", stdout);
long long a, b; cin >> a >> b; cout << __gcd(a, b) + (a << 40); exit(0);`),
      { output: '3298534883329', files: { input: 'INPUT.TXT', output: 'output.txt' } },
      FILES,
    ],
  ]);
});

test('C++: globals start afresh, and a slip is not the browser’s', async ({ page }) => {
  const counter = cpp('cout << ++runs;', 'int runs;');
  expect(await judge(page, 'cpp', counter, ['', ''])).toMatchObject([
    { output: '1' },
    { output: '1' },
  ]);
  const slip = await judge(page, 'cpp', 'int main() {\n  int a = 1\n}');
  expect(slip.errors).toMatchObject([{ line: 2, column: 12 }]);
  expect(slip.browserLimit).toBeUndefined();
});

test('C: peak memory is the static data, the heap and the touched stack', async ({ page }) => {
  const source = `#include <stdio.h>
#include <stdlib.h>
char table[4 << 20];
int main(void) {
  int heap, stack;
  scanf("%d %d", &heap, &stack);
  char local[(stack << 20) + 1];
  printf("%p %p %p\\n", table, local, malloc(heap << 20));
}`;
  expect(await megabytes(page, 'c', source, ['0 0', '20 0', '0 10'])).toEqual([
    between(4, 4.5),
    between(24, 24.5),
    between(14, 14.5),
  ]);
});

test('C: a missing file is named, and so is a stack filled by one array', async ({ page }) => {
  const c = (body) => `#include <stdio.h>\nint main(void) {\n${body}\n}`;
  await expectRuns(page, 'c', [
    [
      c('fopen("b.in", "r"); fopen("b.out", "w");'),
      { files: { missing: ['b.in'], unread: ['b.out'] } },
      FILES,
    ],
    [c('char a[400 << 20]; scanf("%s", a);'), { end: 'stack', depth: 0 }],
  ]);
});
