// `seabattle judge` and `seabattle tests`.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { mistakesOf } from '../problem-programs.js';
import { folderWith, python, seabattle } from './support.js';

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
  assert.match(stdout, /not the original judge’s/);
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

test('an endless program is stopped, and the rest of the tests are skipped', () => {
  const call = ['judge', 'equation', '--seconds', '0.1', '--no-shrink', '--', 'sleep', '600'];
  const { status, stdout } = seabattle(call);
  assert.equal(status, 1);
  assert.equal(stdout.match(/^\S+ +TLE/gm).length, 2);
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
