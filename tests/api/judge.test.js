// `seabattle judge` and `seabattle tests`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { mistakesOf } from '../problem-programs.js';
import { COMMAND, folderWith, python, seabattle } from './support.js';

const sb = await createSeaBattle();

/** `call` is all that stands before the dashes. */
function judgePython(t, call, source) {
  const cwd = folderWith(t, { 'my program.py': source });
  const command = [python(), '-S', 'my program.py'];
  return seabattle(['judge', '--seconds', '60', ...call.split(' '), '--', ...command], { cwd });
}

test('a wrong program gets its table, and the shrunk input', (t) => {
  const { source } = mistakesOf('last-boat').find(({ mistake }) => mistake.includes('corners'));
  const { status, stdout } = judgePython(t, 'last-boat', source);
  assert.equal(status, 1);
  assert.match(stdout, /^edges-01 +OK +\d+ ms$/m);
  assert.match(stdout, /^samples-01 +WA +\d+ ms +The answer is 4, not 3/m);
  assert.match(stdout, /Input:\n\W*2 2\n/);
  assert.match(
    stdout,
    /^Points: 0 of 100 \(small 0\/30, edges 0\/20, random 0\/20, largest 0\/30\)/m,
  );
  assert.match(stdout, /not the original judge’s/);
});

test('the challenge is left out unless asked for, and never changes the verdict', async () => {
  const groupsOf = async (options) =>
    (await sb.tests('largest-ship', options)).map((each) => each.group);
  assert.ok(!(await groupsOf()).includes('challenge'));
  assert.equal((await groupsOf({ challenge: true })).at(-1), 'challenge');

  const judge = (flags, ...command) =>
    seabattle(['judge', 'largest-ship', '--seconds', '60', ...flags, '--', ...command]);
  const solver = [COMMAND, 'solve', 'largest-ship'];
  assert.doesNotMatch(judge([], ...solver).stdout, /challenge/i);
  assert.match(judge(['--challenge'], ...solver).stdout, /earns a star/);

  const withinLimits = '"$0" validate largest-ship input.txt && "$0" solve largest-ship';
  const { status, stdout } = judge(['--challenge'], 'sh', '-c', withinLimits, COMMAND);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /^Points: 100 of 100[\s\S]*^challenge-01 +RE[\s\S]*no star[\s\S]*^OK/m);
});

test('a program may use files, in either letter case', (t) => {
  const source = `text = open("INPUT.TXT").read().strip().replace("=", "==")
x = next(x for x in range(-20, 20) if eval(text))
print(x, file=open("output.txt", "w"))`;
  const { status, stdout } = judgePython(t, 'equation', source);
  assert.equal(status, 0, stdout);
});

test('each way to fail is named', (t) => {
  for (const [source, words] of [
    ['print(1 // 0)', /RE .*exited with code 1[\s\S]*ZeroDivisionError/],
    ['def f(): f()\nf()', /RE [\s\S]*own stack or queue.*setrecursionlimit/],
    ['import os; os.abort()', /RE .*signal 6/],
    ['while True: print("x" * 9999)', /PE .*longer than 4 MB/],
    ['print("\\x1b[2J")', /PE /],
  ]) {
    const { status, stdout } = judgePython(t, 'equation --first-failure --no-shrink', source);
    assert.equal(status, 1);
    assert.match(stdout, words);
    assert.ok(!stdout.includes('\x1b'), 'The program’s text must not drive the terminal.');
  }
});

function judgeCpp(t, call, source) {
  const cwd = folderWith(t, { 'main.cpp': source });
  execFileSync('c++', ['-O0', 'main.cpp', '-o', 'main'], { cwd });
  return seabattle(['judge', '--seconds', '60', ...call.split(' '), '--', './main'], { cwd });
}

const QUICK = '--first-failure --no-shrink';
const peakOf = (stdout) => Number(/^Peak memory: ([\d.]+) MB/m.exec(stdout)[1]);

test('hardest-fleet takes battleship.in and .out, and leaves the user’s own alone', (t) => {
  const cwd = folderWith(t, { 'battleship.in': 'mine', 'battleship.out': 'mine' });
  const solver = [COMMAND, 'solve', 'hardest-fleet', 'battleship.in', 'battleship.out'];
  const call = ['judge', 'hardest-fleet', '--seconds', '60', '--', ...solver];
  const { status, stdout } = seabattle(call, { cwd });
  assert.equal(status, 0, stdout);
  assert.match(stdout, /against our own limit of \d+ MB/);
  assert.equal(readFileSync(join(cwd, 'battleship.out'), 'utf8'), 'mine');
});

test('a failure names the files that are there, and one that is not read', (t) => {
  const { stdout } = judgePython(t, `equation ${QUICK}`, 'print(-6, file=open("x.out", "w"))');
  assert.match(stdout, /made x\.out, which the judge does not read/);
  assert.match(stdout, /input is in input\.txt and INPUT\.TXT, and on standard input/);
});

test('memory over the limit is a warning, less the interpreter’s own', (t) => {
  const source = `text = input().replace("=", "==")
ballast = b"x" * (40 << 20 if text == "x+5==7" else 0)
print(next(x for x in range(-20, 20) if eval(text)))`;
  const { status, stdout } = judgePython(t, 'equation', source);
  assert.equal(status, 0, stdout);
  assert.ok(Math.abs(peakOf(stdout) - 40) < 4, stdout);
  assert.match(stdout, /contest’s limit of 16 MB\.\nThat leaves out .* “python\S* -c pass”/);
  assert.match(stdout, /^Warning: the memory is over the limit/m);
});

test('neither the judge’s tests nor an untouched stack count as memory', (t) => {
  const { stdout } = judgeCpp(t, 'damage-report --no-shrink', 'int main() {}');
  assert.ok(peakOf(stdout) < 4, stdout);
  assert.doesNotMatch(stdout, /Warning|leaves out/);
});

test('the stack is as large as the memory limit', (t) => {
  const nesting = (kilobytes) => `
int dive(int n) { volatile char frame[1000] = {}; return n ? dive(n - 1) + frame[0] : 0; }
int main() { return dive(${kilobytes}); }`;
  const run = (kilobytes) => judgeCpp(t, `damage-report ${QUICK}`, nesting(kilobytes)).stdout;
  assert.match(run(24_000), /^samples-01 +PE/m);
  assert.match(run(40_000), /signal 11[\s\S]*stack of 32 MB has most likely overflowed.*or queue/);
  const { stdout } = judgeCpp(t, `damage-report ${QUICK}`, 'int* p; int main() { return *p; }');
  assert.match(stdout, /signal 11[\s\S]*index out of bounds/);
});

test('a time limit is named with whose it is', () => {
  const judge = (...call) =>
    seabattle(['judge', ...call, ...QUICK.split(' '), '--', 'sleep', '600']).stdout;
  assert.match(judge('best-cell'), /still running at the contest’s limit of 1\.5 s\./);
  assert.match(judge('hardest-fleet'), /still running at our own limit of \d s\./);
});

test('an endless program is stopped, and the rest of the tests are skipped', () => {
  const call = ['judge', 'equation', '--seconds', '0.1', '--no-shrink', '--', 'sleep', '600'];
  const { status, stdout } = seabattle(call);
  assert.equal(status, 1);
  // The two samples count as one of the two time-outs that end a run.
  assert.equal(stdout.match(/^\S+ +TLE/gm).length, 3);
  assert.match(stdout, /\d+ not run/);
});

test('the command meets no shell', (t) => {
  const cwd = folderWith(t);
  const word = `$(touch ${cwd}/a); touch ${cwd}/b [1,2]`;
  const call = ['judge', 'equation', '--first-failure', '--no-shrink', '--', 'echo', word];
  assert.ok(seabattle(call, { cwd }).stdout.includes(word));
  assert.deepEqual(readdirSync(cwd), []);
});

test('a wrong call exits with 2 and says why', () => {
  for (const [call, cause] of [
    ['judge equation', /judge ID -- COMMAND/],
    ['judge equation -- ./absent', /Cannot start “\.\/absent”/],
    ['judge equation --seconds 0 -- true', /more than 0/],
    ['tests equation .', /in the way/],
  ]) {
    const { status, stderr } = seabattle(call.split(' '));
    assert.equal(status, 2, call);
    assert.match(stderr, cause);
  }
});

test('the command writes the very tests that the package gives', async (t) => {
  for (const { id } of await sb.problems()) {
    const folder = folderWith(t);
    assert.equal(seabattle(['tests', id, folder, '--naming', 'ejudge']).status, 0);
    const read = (i, ending) =>
      readFileSync(join(folder, `${String(i + 1).padStart(3, '0')}.${ending}`), 'utf8');
    const tests = await sb.tests(id);
    assert.equal(readdirSync(folder).length, 2 * tests.length);
    for (const [i, { name, input, answer }] of tests.entries()) {
      // A failed `assert.equal` would print megabytes.
      assert.ok(read(i, 'dat') === input && read(i, 'ans') === answer, `${id} ${name}`);
    }
  }
});

test('the other namings', (t) => {
  const cwd = folderWith(t);
  seabattle(['tests', 'equation', 'a'], { cwd });
  seabattle(['tests', 'equation', 'b', '--naming', 'icpc'], { cwd });
  assert.equal(seabattle(['check', 'equation', 'a/01', 'a/01.a'], { cwd }).status, 0);
  assert.ok(existsSync(join(cwd, 'b/data/sample/001-samples-01.in')));
});
