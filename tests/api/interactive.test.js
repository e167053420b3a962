// `seabattle judge gunner`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { HABITS, SOURCES } from '../interactive-bots.js';
import { folderWith, python, seabattle } from './support.js';

const PYTHON = python();
/** Elsewhere a blocked program is not recognised, and runs until the limit. */
const ON_LINUX = { skip: process.platform !== 'linux' };

const REPORTS = {
  finished: /^OK: .*\nmean shots: \d\d\.\d\nPoints: \d+ of 100/,
  unflushed: /^TLE: .*has not reached the judge/m,
  waiting: /^TLE: .*waits for input that will not come/m,
};

const judge = (command, { seconds = 120, cwd } = {}) =>
  seabattle(['judge', 'gunner', '--seconds', String(seconds), '--', ...command], { cwd });
const judgePython = (source, options) => judge([PYTHON, '-S', '-c', source], options);

/** `before` runs before each game. */
const player = (before = 'pass') => `import os, sys, time
def play():
    for game in range(int(input())):
        ${before}
        for cell in range(100):
            print(cell // 10 + 1, cell % 10 + 1)
            if input() == "win":
                break
`;

for (const [language, file, compiler] of [
  ['python', 'bot.py'],
  ['c', 'bot.c', 'cc'],
  ['cpp', 'bot.cpp', 'c++'],
]) {
  test(`${language}: each way to read and write ends as in the page`, ON_LINUX, (t) => {
    const cwd = folderWith(t, { [file]: SOURCES[language] });
    if (compiler) execFileSync(compiler, ['-w', file, '-o', 'bot'], { cwd });
    const command = compiler ? ['./bot'] : [PYTHON, '-S', '-E', file];
    for (const [index, habit] of HABITS[language].entries()) {
      const { status, stdout } = judge([...command, String(index + 1)], { cwd });
      assert.match(stdout, REPORTS[habit.end], `${JSON.stringify(habit)}\n${stdout}`);
      assert.equal(status, habit.end === 'finished' ? 0 : 1);
    }
  });
}

test('the mean is that of the shots that the bot itself counts', (t) => {
  const count = join(folderWith(t), 'count');
  const source = `const lines = require('readline').createInterface({ input: process.stdin });
let games, cell = 0, shots = 0;
lines.on('line', (line) => {
  games ??= Number(line);
  if (line === 'win') [games, cell] = [games - 1, 0];
  if (games === 0) return require('fs').writeFileSync(process.argv[1], String(shots));
  console.log(10 - Math.floor(cell / 10), (cell % 10) + 1);
  [cell, shots] = [cell + 1, shots + 1];
});`;
  const { status, stdout } = judge([process.execPath, '-e', source, count]);
  assert.equal(status, 0, stdout);
  const mean = Number(/^mean shots: (.*)$/m.exec(stdout)[1]);
  assert.ok(Math.abs(mean - readFileSync(count, 'utf8') / 100) < 0.051, stdout);
  assert.match(stdout, /^Time: \d+ ms.*\nPeak memory: /m);
});

test('an illegal shot is shown on its game’s board', () => {
  const { status, stdout } = judgePython(`${player('if game == 2: print(1, 3); input()')}play()`);
  assert.equal(status, 1);
  assert.match(stdout, /^WA: Game 3, shot 4: .*row 1, column 3/m);
  assert.match(stdout, /^ +1 \| +#?2 +#?3 +!#?1( +[.#]){7}$/m);
  assert.match(stdout, /^Points: 0 of 100/m);
  assert.doesNotMatch(stdout, /mean shots/);
});

test('each way to fail is named, and none holds up the judge', () => {
  for (const [script, words] of [
    ['echo 0 5; sleep 600', /^WA: .*off the board/m],
    ['yes 1 1', /^WA: Game 1, shot 2/m],
    ['yes 7 | tr -d "\\n"', /^PE: /m],
    ['yes " "', /^PE: .*longer than 4 MB/m],
    ['printf "\\033[2J\\n"', /^PE: /m],
    ['exec <&-; echo 1 1; echo 1 2', /^WA: .*ended before shot 3/m],
    ['true', /^WA: .*ended before shot 1/m],
    ['echo 1 1; echo oops >&2; exit 3', /oops[\s\S]*^RE: .*exited with code 3/m],
  ]) {
    const { status, stdout } = judge(['sh', '-c', script]);
    assert.equal(status, 1, script);
    assert.match(stdout, words);
    assert.ok(!stdout.includes('\x1b'), 'The program’s text must not drive the terminal.');
  }
  assert.equal(judge(['./absent']).status, 2);
});

test('a bot that sleeps, or reads in another thread or process, is not taken for a blocked one', () => {
  const sleepy = player('time.sleep(0.4 * (game == 1))');
  const threaded = `import queue, threading
${sleepy}
lines = queue.Queue()
threading.Thread(target=lambda: [lines.put(line.strip()) for line in sys.stdin]).start()
input = lambda: sys.stdout.flush() or lines.get()
play()`;
  for (const command of [
    [PYTHON, '-c', threaded],
    ['sh', '-c', 'cat | "$0" -c "$1"', PYTHON, `${sleepy}play()`],
  ]) {
    assert.match(judge(command).stdout, REPORTS.finished);
  }
});

test('a blocked bot is recognised behind a shell, with its own log', ON_LINUX, () => {
  const source = `import sys
input()
print("aiming", file=sys.stderr)
print(1, 1)
assert sys.stdin.readline() != "win\\n"`;
  const { stdout } = judge(['sh', '-c', '"$0" -E -c "$1"; true', PYTHON, source]);
  assert.match(stdout, REPORTS.unflushed);
  assert.match(stdout, /aiming/);
  assert.doesNotMatch(stdout, /AssertionError/);
});

test('a blocked bot is recognised in an event loop and in a pipeline', ON_LINUX, () => {
  const listen = (action) => [process.execPath, '-e', `process.stdin.on('data', () => ${action})`];
  assert.match(judge(listen('0')).stdout, REPORTS.waiting);
  assert.match(judge(listen("process.stdout.write('1 1')")).stdout, REPORTS.unflushed);
  assert.match(judge(['sh', '-c', '{ read t; read reply; } | cat']).stdout, REPORTS.waiting);
  assert.match(judge(['timeout', '600', 'sort']).stdout, REPORTS.waiting);
  const late = listen("setTimeout(() => console.log('0 0'), 600)");
  assert.match(judge(late).stdout, /^WA: .*off the board/m);
});

test('a right bot is accepted whatever its manners', () => {
  const shots = (format) => `import sys
def input():
    return sys.stdin.readline().strip()
def print(r, c):
    sys.stdout.write(${format} % (r, c))
    sys.stdout.flush()
${player()}play()`;
  for (const source of [
    `${player()}time.sleep(0.5)\nplay()`,
    `${player('sys.stderr.write("x" * 200000)')}play()`,
    `${player()}play()\nos.close(1)\ntime.sleep(0.3)`,
    shots(String.raw`"  %d \t %d  \r\n\r\n"`),
    shots('"%d %d "'),
  ]) {
    assert.match(judgePython(source).stdout, REPORTS.finished, source);
  }
});

test('a bot may exit before its last reply, with no last line end', (t) => {
  const log = join(folderWith(t), 'shots');
  judge(['sh', '-c', '"$0" -c "$1" | tee "$2"', PYTHON, `${player()}play()`, log]);
  const { stdout } = judge(['sh', '-c', 'printf %s "$(cat "$0")"', log]);
  assert.match(stdout, REPORTS.finished);
});

test('at the limit, only a bot that is idle is asked whether it flushes', ON_LINUX, () => {
  const idle = judge(['sleep', '600'], { seconds: 1 }).stdout;
  assert.match(idle, /flush the output[\s\S]*^TLE: .*still running at the limit of 1 s/m);
  const busy = judge(['sh', '-c', 'while :; do :; done'], { seconds: 1 }).stdout;
  assert.match(busy, /^TLE: /m);
  assert.doesNotMatch(busy, /flush/);
});

test('the bot gets no file', (t) => {
  const script = 'echo "sees [$(find .. -type f -size +0)]" >&2; echo 0 0';
  assert.match(judge(['sh', '-c', script], { cwd: folderWith(t) }).stdout, /sees \[\]/);
});

test('no process is left, even one with a session of its own', ON_LINUX, () => {
  for (const ending of ['print(0, 0)', 'os.abort()']) {
    const { stdout } = judgePython(`import os, subprocess, sys
for leaves in False, True:
    child = subprocess.Popen(["sleep", "600"], start_new_session=leaves)
    print("child", child.pid, file=sys.stderr)
${ending}`);
    const children = [...stdout.matchAll(/child (\d+)/g)].map((match) => Number(match[1]));
    assert.equal(children.length, 2, stdout);
    for (const child of children) assert.throws(() => process.kill(child, 0), { code: 'ESRCH' });
  }
});

test('the other subcommands work or refuse clearly', (t) => {
  assert.doesNotMatch(seabattle(['list']).stdout, /^gunner /m);
  assert.match(seabattle(['list', '--all']).stdout, /^gunner /m);
  for (const call of [
    ['solve', 'gunner'],
    ['tests', 'gunner', folderWith(t)],
  ]) {
    const { status, stderr } = seabattle(call, { input: '' });
    assert.equal(status, 2);
    assert.match(stderr, /interactive/);
  }
});
