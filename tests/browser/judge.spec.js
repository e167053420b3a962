// Real programs, from the editor to the verdict.
import { mistakesOf, modelOf } from '../problem-programs.js';
import { expect, fragmentOf, PHONE, RUN_TIMEOUT } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { test } from './support/host.js';
import { SITE, serve } from './support/server.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const mistake = (id, words) => mistakesOf(id).find(({ mistake }) => mistake.includes(words)).source;
const CORNERS = mistake('last-boat', 'corners');
const box = (app, name) => app.scope.locator('.stage').getByRole('group', { name });

test('Python: run, fail, fix and pass', async ({ app, page, site }) => {
  await app.open('?tab=program');
  await expect(page.getByText(/first run downloads Python: \d+ MB/)).toBeVisible();
  await app.input.fill('1 3\n*..');
  await app.write(CORNERS);
  await app.press('Run', 'OK');
  await expect(box(app, 'Your output')).toHaveText('1');

  await app.press('Submit', 'WA');
  await expect(app.input).toHaveValue(/^2 2\n[.\n]*\*[.\n]*$/);
  await expect(app.answer).toContainText('if corners count as neighbours');
  await expect(app.board).toHaveJSProperty('drawing.marks.0.kind', 'fault');
  await expect(box(app, 'Expected')).toHaveText('1');
  await expect(box(app, 'Your output')).toHaveText('0');

  await expect(page.locator('.test').first()).toBeHidden();
  await app.results.locator('summary').first().click();
  await page.locator('.test').first().click();
  await expect(app.results.getByRole('group', { name: 'Input' })).toContainText('4 4');
  expect(await violations(page)).toEqual([]);

  // Run takes the failing field, and the student's own is still there behind it.
  await app.write(modelOf('last-boat', 'python'));
  await app.press('Run', 'OK');
  await expect(app.input).toHaveValue(/^2 2/);
  await app.button('My input').click();
  await expect(app.input).toHaveValue('1 3\n*..');

  await app.press('Submit', 'OK');
  await expect(app.results).toContainText(
    /Python’s own\s*\d+\.\d MB \(the contest’s limit is 16 MB/,
  );
  await expect(app.results).toContainText('uses standard input');
  await app.write('junk');
  await expect(app.answer).toContainText('Before your last edit');
  await expect(page.locator('.caveats')).toHaveCount(0);
  await app.button('the submitted program').click();
  await expect(app.answer).toContainText('Accepted');
  await app.button('C++').click();
  await expect(app.results).toHaveCount(0);
  await app.open('', site.url);
  await app.openTab('My program');
  await expect(app.outcome).toContainText('Your best: 100 of 100 points');
});

test('Python: each way to fail is named', async ({ app, page }) => {
  await app.open('?problem=equation&tab=program');
  for (const [code, verdict, words] of [
    ['x = 1\nif x\n  print(x)', 'CE', 'Compilation error'],
    ['x = 1\n\nprint(x // 0)', 'RE', /Line 3: ZeroDivisionError/],
    ['print("x =", -6)', 'PE', 'not “x”'],
    ['while True: print("1 " * 500)', 'PE', 'prints far more'],
    ['import numpy', '?', 'A limit of the browser'],
    ['print("<img src=x onerror=alert(1)>")', 'PE', 'not “<img”'],
  ]) {
    await app.write(code);
    await app.press('Run', verdict);
    await expect(app.answer).toContainText(words);
    if (verdict === 'CE') await expect(page.locator('.faulty-line')).toHaveText('if x');
  }

  await app.write('while True: pass');
  await app.button('Submit').click();
  await expect(page.locator('.activity')).toContainText('Test 1');
  await app.button('Stop').click();
  await expect(app.results).toContainText('was stopped');

  await app.open('?problem=last-boat&tab=program');
  await app.write('while True: pass');
  await app.press('Run', 'TLE');
  await expect(app.answer).toContainText(/stopped after 5 s.*contest’s limit of 1 s/);
});

test('Python: files, and output that is forgiven', async ({ app }) => {
  await app.open('?problem=two-circles&tab=program');
  await app.write(`a, b, r, c, d, s = map(int, open("INPUT.TXT").read().split())
meet = (r - s) ** 2 <= (a - c) ** 2 + (b - d) ** 2 <= (r + s) ** 2
open("output.txt", "w").write("yes" if meet else "no")`);
  await app.press('Submit', 'OK');
  await expect(app.results).toContainText('uses INPUT.TXT, output.txt');
  await expect(app.results).toContainText('On test 1 we forgave');
});

const notes = (page) => page.locator('.run-note');

const PYTHON_FILL = `n, m = map(int, input().split())
g = [list(input()) for _ in range(n)]
def fill(i, j):
    if not (0 <= i < n and 0 <= j < m) or g[i][j] == "-": return 0
    seen = 1 if g[i][j] == "S" else 2
    g[i][j] = "-"
    return seen | fill(i + 1, j) | fill(i - 1, j) | fill(i, j + 1) | fill(i, j - 1)
kinds = [fill(i, j) for i in range(n) for j in range(m)]
print(kinds.count(1), kinds.count(3), kinds.count(2))`;

/** Its frames are large enough to fill the stack on the largest tests. */
const CPP_FILL = `#include <iostream>
#include <string>
std::string g[1000]; int n, m, kinds[4];
int fill(int i, int j) {
  if (i < 0 || j < 0 || i >= n || j >= m || g[i][j] == '-') return 0;
  volatile int seen[200]; seen[j / m] = g[i][j] == 'S' ? 1 : 2;
  g[i][j] = '-';
  return fill(i + 1, j) | fill(i - 1, j) | fill(i, j + 1) | fill(i, j - 1) | seen[j / m];
}
int main() {
  std::cin >> n >> m;
  for (int i = 0; i < n; i++) std::cin >> g[i];
  for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) kinds[fill(i, j)]++;
  std::cout << kinds[1] << ' ' << kinds[3] << ' ' << kinds[2];
}`;

const unmarked = (fill) => fill.replace(/ +g\[i\]\[j\] = .-.;?\n/, '');
const TWO_CELLS = /^(1 2\n[SX]{2}|2 1\n[SX]\n[SX])\n$/;

test('endless recursion is RE, on a field of two cells', async ({ app, page }) => {
  await app.open('?problem=damage-report&tab=program');
  for (const [language, code] of [
    ['Python', PYTHON_FILL],
    ['Python', `import sys\nsys.setrecursionlimit(10 ** 9)\n${PYTHON_FILL}`],
    ['C++', CPP_FILL],
  ]) {
    await app.button(language).first().click();
    await app.write(unmarked(code));
    await app.press('Submit', 'RE');
    await expect(app.input).toHaveValue(TWO_CELLS);
    await expect(app.answer).toContainText(/Line \d+: The recursion seems endless.*depth of \d/);
    await expect(notes(page)).toHaveText([/too small to need that depth/]);
  }
});

test('a deep recursion is told its depth, and is led to the hint', async ({ app, page }) => {
  await app.open('?problem=damage-report&tab=program&coding=cpp');
  await app.write(CPP_FILL);
  await app.press('Submit', '?');
  await expect(app.answer).toContainText(/stack overflowed at a depth of \d/);
  await expect(notes(page)).toHaveText([/may be right.*own stack or queue/]);
  await app.button('Show the hint').click();
  await expect(page.getByText('too deep for recursion')).toBeFocused();
  expect(await violations(page)).toEqual([]);

  await app.button('Python').first().click();
  await app.write(PYTHON_FILL);
  await app.input.fill(`1 1000\n${'S'.repeat(1000)}`);
  await app.press('Run', 'RE');
  await expect(app.answer).toContainText('RecursionError at a depth of 1000 calls');
  await expect(notes(page)).toHaveText([/on any judge.*setrecursionlimit.*own stack or queue/]);

  await expect(app.button('Show the hint')).toBeVisible();
  const closed = { hints: false, editorials: false, personal: false };
  const assignment = fragmentOf({ id: 'a', title: '', problems: ['damage-report'], ...closed });
  await page
    .locator('sea-battle')
    .evaluate((element, value) => element.setAttribute('assignment', value), assignment.slice(1));
  await expect(notes(page)).toHaveText([/own stack or queue/]);
  await expect(page.locator('.guide')).toContainText('has closed the hints');
  await expect(app.button('Show the hint')).toHaveCount(0);
});

test('a failure names undefined behaviour, 32-bit lines and a missing file', async ({
  app,
  page,
}) => {
  await app.open('?problem=equation&tab=program&coding=cpp');
  await app.write(`#include <cstdio>
#include <vector>
int main() {
  long i = !fopen("x.in", "r");
  return std::vector<int>(1)[i];
}`);
  await app.press('Run', 'RE');
  await expect(app.answer).toContainText(/Line 5:.*out of bounds/);
  await expect(notes(page)).toHaveText([
    /open “x.in”.*Read from “input.txt”/,
    /undefined behaviour. Another judge may not notice/,
    /32 bits.*Lines:\s*4/s,
  ]);
  await notes(page).getByRole('button', { name: '4' }).click();
  await expect(app.editor).toBeFocused();
});

test('memory over the limit is a warning, and our own limits are called ours', async ({
  app,
  page,
}) => {
  await app.open('?problem=equation&tab=program');
  await app.write(`ballast = b"x" * (20 << 20)\n${modelOf('equation', 'python')}`);
  await app.press('Submit', 'OK');
  await expect(app.results).toContainText(/took (19|20)\.\d MB, and the contest allows 16 MB/);

  await app.open('?problem=hardest-fleet&tab=program');
  await app.write(`import sys
sys.stdin, sys.stdout = open("battleship.in"), open("battleship.out", "w")
${modelOf('hardest-fleet', 'python')}`);
  await app.press('Submit', 'OK');
  await expect(app.results).toContainText('uses battleship.in, battleship.out');
  await expect(page.locator('.usage dd')).toHaveText([/our own limit/, /our own limit/]);

  await app.open('?problem=best-cell&tab=program&lang=ru');
  await app.write('while True: pass');
  await app.button('Запустить').click();
  await expect(app.answer).toContainText(/через 7,5 с.*\(1,5 с\)/, { timeout: RUN_TIMEOUT });
});

test('Python and C++ with the server gone, after an interrupted download', async ({
  app,
  page,
}) => {
  const server = await serve({ folder: SITE, base: '/app/' });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  const fetched = () => server.requests.filter((path) => path.includes('runtimes/'));
  expect(fetched()).toEqual([]);

  const row = (name) => page.locator('.rows li').filter({ hasText: name });
  await app.fromMenu('Prepare for offline');
  await row('Python').getByRole('button').click();
  await expect(row('Python')).toContainText('Ready', { timeout: RUN_TIMEOUT });
  const cutAt = fetched().length + 6;
  server.refuses = () => fetched().length > cutAt;
  await row('C++').getByRole('button').click();
  await expect(row('C++')).toContainText('did not download', { timeout: RUN_TIMEOUT });
  server.refuses = undefined;
  await page.reload();
  await app.fromMenu('Prepare for offline');
  await row('C++')
    .getByRole('button', { name: /^Go on/ })
    .click();
  await expect(row('C++')).toContainText('Ready', { timeout: RUN_TIMEOUT });
  await server.close();

  await app.open('?problem=l-ships&tab=program', server.url);
  await app.write(modelOf('l-ships', 'python'));
  await app.press('Submit', 'OK');

  await app.button('C++').click();
  await app.write('int main() {\n  return missing;\n}');
  await app.press('Submit', 'CE');
  await expect(page.locator('.code-errors')).toContainText(/Line 2:.*missing/);
  await app.write(mistakesOf('l-ships').find(({ language }) => language === 'cpp').source);
  await app.press('Submit', 'WA');
  await expect(app.input).toHaveValue(/^1\n\d \d\n/);
  await app.write(modelOf('l-ships', 'cpp'));
  await app.press('Submit', 'OK');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('from pasted code to the failing field, by touch', async ({ app, page }) => {
    await app.open('?lang=ru');
    await page.getByRole('tab', { name: 'Моя программа' }).tap();
    await app.editor.tap();
    await app.write(CORNERS.replaceAll('    ', '\u00a0   ').replace('"*"', '“*”'));
    await expect(page.locator('.odd-character').first()).toBeAttached();
    await app.button('Исправить').tap();
    await expect(page.locator('.odd-character')).toHaveCount(0);
    await app.button('Отправить').tap();
    await expect(app.button('Отправить')).toBeVisible({ timeout: RUN_TIMEOUT });
    await expect(app.badge).toHaveText('WA');
    await expect(app.board).toHaveJSProperty('view.columns', 2);
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
    await expect(app.badge).toBeInViewport();
    expect(await overflow(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
});

test('homework in a sandboxed frame hides answers, and reports verdicts', async ({ host }) => {
  await host.show(host.iframe('?problem=last-boat&exercise', 'sandbox="allow-scripts"'));
  const app = host.framed();
  const verdicts = async () =>
    (await host.heard('messages')).filter(({ type }) => type === 'verdict');
  await app.write(CORNERS);
  await app.press('Submit', 'WA');
  await expect(app.input).toHaveValue(/^2 2/);
  await expect(app.scope.getByText(/Expected|corners count|Show the editorial/)).toHaveCount(0);
  await expect(app.board).toHaveJSProperty('drawing.marks', []);

  const code = modelOf('last-boat', 'python');
  await app.write(code);
  await app.press('Run', 'OK');
  await expect(app.button('Show the editorial')).toHaveCount(0);
  await app.press('Submit', 'OK');
  await expect(app.button('Show the editorial')).toBeVisible();
  await expect.poll(verdicts).toMatchObject([
    {
      problem: 'last-boat',
      verdict: 'WA',
      output: '0\n',
      message: expect.not.stringContaining('1'),
    },
    { verdict: 'OK', program: { coding: 'python', code, browserLimit: false } },
  ]);
});

test('code from a link or a message waits for Run', async ({ app, page, host }) => {
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('runtimes/') && fetched.push(request.url()),
  );
  const program = { coding: 'python', code: 'print(-6)' };
  await host.show(host.iframe('?problem=equation'));
  await expect(host.framed().badge).toHaveText('-6');
  await page.evaluate(
    (fields) =>
      frames[0].postMessage({ source: 'seabattle', version: 1, type: 'set', ...fields }, '*'),
    program,
  );
  await expect(host.framed().editor).toHaveText('print(-6)');

  await app.open(fragmentOf({ problem: 'equation', input: '3-x=9', tab: 'program', program }));
  await expect(app.editor).toHaveText('print(-6)');
  expect(fetched).toEqual([]);
  await app.press('Run', 'OK');
  expect(fetched).not.toEqual([]);
});

test('where a runtime cannot load, the tests can be run on the computer', async ({ app, page }) => {
  const server = await serve({ folder: SITE });
  server.refuses = (path) => path.includes('runtimes/');
  await app.open('?tab=program', server.url);
  await app.button('Run').click();
  await expect(page.locator('.code')).toContainText('Python did not download');
  await app.button('Run the tests on your computer').click();
  await expect(app.button('Download the tests')).toBeVisible();
  await server.close();
});
