// A program that talks to the referee in the sandbox, with no page around it.
import { createSeaBattle } from 'seabattle';
import { HABITS, inputOf, lineOfRead, SOURCES, shotsOf } from '../interactive-bots.js';
import { EXTENSIONS, mistakesOf, modelOf, starterOf } from '../problem-programs.js';
import { expect, RUN_TIMEOUT, test } from './support/app.js';
import { judge, serveHarness } from './support/runner.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

let server;
test.beforeEach(async ({ page }) => {
  server = await serveHarness();
  await page.goto(`${server.url}runner.html`);
});
test.afterEach(() => server.close());

const INTERACTIVE = { interactive: true };
const words = (text) => text.trim().split(/\s+/).join(' ');

const PLAYERS = {
  python: (atEachGame) => `import sys
for game in range(int(input())):
    ${atEachGame}
    for cell in range(100):
        print(cell // 10 + 1, cell % 10 + 1)
        if input() == "win":
            break`,
  c: (atEachGame) => `#include <stdio.h>
int main() {
  int games;
  char reply[9];
  scanf("%d", &games);
  for (int game = 0; game < games; ++game) {
    ${atEachGame}
    for (int cell = 0; cell < 100; ++cell) {
      printf("%d %d\\n", cell / 10 + 1, cell % 10 + 1);
      fflush(stdout);
      scanf("%s", reply);
      if (*reply == 'w') break;
    }
  }
}`,
};

const play = async (page, language, source, games, limits) =>
  (await judge(page, language, source, [inputOf(games)], { ...INTERACTIVE, ...limits }))[0];

for (const [language, habits] of Object.entries(HABITS)) {
  test(`${language}: each way to read and write ends as on a judge's pipes`, async ({ page }) => {
    const inputs = habits.map((_, index) => inputOf(index + 1));
    const runs = await judge(page, language, SOURCES[language], inputs, INTERACTIVE);
    expect(runs, runs.log).toHaveLength(habits.length);
    for (const [index, habit] of habits.entries()) {
      const { end, output, fault } = runs[index];
      const check = (value) => expect.soft(value, JSON.stringify(habit));
      check(end).toBe(habit.end);
      if (habit.end === 'finished') check(words(output)).toBe(words(shotsOf(index + 1)));
      else check(fault?.line).toBe(lineOfRead(language, index + 1));
    }
  });
}

test('100 games are played, and standard error stays a log', async ({ page }) => {
  for (const [language, debug] of [
    ['python', 'print("game", game, file=sys.stderr)'],
    ['c', 'fprintf(stderr, "game %d\\n", game);'],
  ]) {
    const run = await play(page, language, PLAYERS[language](debug), 100);
    expect(run).toMatchObject({ end: 'finished', output: shotsOf(100) });
    expect(run.log).toContain('game 99\n');
  }
});

// tests/api/gunner.test.js holds the command to the same figures and words.
for (const language of Object.keys(EXTENSIONS)) {
  test(`${language}: the problem's programs end as in the command`, async ({ page }) => {
    const sb = await createSeaBattle();
    const [{ input }] = await sb.tests('gunner');
    const submit = async (source) => {
      const limits = { ...INTERACTIVE, seconds: RUN_TIMEOUT / 1000 };
      const [{ end, output }] = await judge(page, language, source, [input], limits);
      return { end, ...(await sb.check('gunner', input, output)) };
    };
    for (const [source, mean] of [
      [modelOf('gunner', language), '56.0'],
      [starterOf('gunner', language), '96.0'],
    ]) {
      const message = expect.stringContaining(mean);
      expect(await submit(source)).toMatchObject({ end: 'finished', verdict: 'OK', message });
    }
    for (const mistake of mistakesOf('gunner').filter((each) => each.language === language)) {
      const { end, verdict } = await submit(mistake.source);
      const isBlocked = end === 'waiting' || end === 'unflushed';
      expect(isBlocked ? 'TLE' : verdict, mistake.mistake).toBe(mistake.verdict);
    }
  });
}

test('a bot may sleep, draw random numbers and log without end', async ({ page }) => {
  for (const [language, habit] of [
    ['python', 'import time; time.sleep(0.1)'],
    ['python', 'sys.stderr.write("x" * 3000000)'],
    ['c', 'usleep(100000); sleep(0);'],
    ['c', 'for (int i = 0; i < 30000; ++i) fprintf(stderr, "%100d", i);'],
    ['python', 'import random, secrets; random.seed(); secrets.randbelow(9)'],
    ['cpp', 'std::mt19937 random(std::random_device{}()); srand(time(0)); clock();'],
    ['cpp', 'std::this_thread::sleep_for(std::chrono::milliseconds(100));'],
  ]) {
    const header = language === 'c' ? 'unistd.h' : 'bits/stdc++.h';
    const source =
      language === 'python' ? PLAYERS.python(habit) : `#include <${header}>\n${PLAYERS.c(habit)}`;
    const run = await play(page, language, source, 2);
    expect.soft(run, habit).toMatchObject({ end: 'finished', output: shotsOf(2) });
  }
});

test('a thread that reads in the background is the browser’s limit', async ({ page }) => {
  for (const [start, work, end, browserLimit] of [
    ['', 'list(sys.stdin)', 'crashed', 'thread'],
    ['', 'print(1, 1), list(sys.stdin)', 'unflushed', undefined],
    ['threading.stack_size(1 << 26)', 'list(sys.stdin)', 'waiting', undefined],
  ]) {
    const source = `import sys, threading\n${start}\nthreading.Thread(target=lambda: (${work})).start()`;
    const run = await play(page, 'python', source, 1);
    expect([run.end, run.browserLimit], source).toEqual([end, browserLimit]);
  }
});

test('a run that is out of time keeps its finished games', async ({ page }) => {
  for (const [language, hang] of [
    ['python', 'while game == 2: pass'],
    ['python', 'if game == 2: 10 ** 10 ** 8'],
    ['c', 'while (game == 2) {}'],
  ]) {
    const run = await play(page, language, PLAYERS[language](hang), 3, { seconds: 2 });
    expect(run, hang).toMatchObject({ end: 'time', output: shotsOf(2) });
  }
});

test('the replies are true, and the input ends after the last win', async ({ page }) => {
  const source = `import sys
print(${JSON.stringify(shotsOf(1))}, flush=True)
print(*sys.stdin.read().split(), file=sys.stderr)`;
  const { end, log } = await play(page, 'python', source, 1);
  expect(end).toBe('finished');
  expect(log).toMatch(/^1 hit hit hit sunk miss hit hit sunk miss miss .* miss win\n$/);
});

test('a broken rule stops the program, and a wild one ends alone', async ({ page }) => {
  for (const [source, expected] of [
    ['while True: print(1, 1, flush=True)', { end: 'finished', output: '1 1\n1 1\n' }],
    ['input("Games: ")\nwhile True: pass', { end: 'finished', output: 'Games: ' }],
    ['while True: print(" " * 1000)', { end: 'output' }],
    ['input()\nprint(5, 5)\ninput()\n1 / 0', { end: 'crashed', output: '5 5\n' }],
    ['while True:\n try: input()\n except: pass', { end: 'waiting', fault: { line: 2 } }],
  ]) {
    expect(await play(page, 'python', source, 1), source).toMatchObject(expected);
  }
});

test('the fleets are in no file', async ({ page }) => {
  const files = { inputs: ['input.txt'], outputs: ['output.txt'] };
  const run = await play(page, 'python', 'print(open("input.txt").read())', 1, { files });
  expect(run).toMatchObject({ end: 'crashed', files: { missing: ['input.txt'] } });
  const reread = 'import sys\ninput()\nsys.stdin.seek(0)\nprint(sys.stdin.read())';
  expect(await play(page, 'python', reread, 1)).toMatchObject({ output: '' });
});
