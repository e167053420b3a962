import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { nativeEnvironment } from '../../scripts/lib/toolchain.js';
import { FIELD, folderWith, IDS, seabattle } from './support.js';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const FILES = { input: FIELD, broken: '4 4\n**\n', right: '4\n', wrong: '5\n', garbled: 'four\n' };

test('list, --help and --version', () => {
  const { stdout } = seabattle(['list']);
  for (const id of IDS) assert.match(stdout, new RegExp(`^${id} +\\S`, 'm'));
  assert.match(stdout, /acmp\.ru 493/);

  const help = seabattle(['--help']);
  assert.equal(help.status, 0);
  for (const name of ['list', 'solve', 'check', 'validate']) assert.ok(help.stdout.includes(name));
  assert.match(seabattle(['check', '--help']).stdout, /--protocol/);
  assert.deepEqual(seabattle(['--version']), {
    status: 0,
    stdout: `seabattle ${version}\n`,
    stderr: '',
  });
});

test('a wrong call exits with 2 and says why', () => {
  const calls = [
    [[], /subcommand/],
    [['solve'], /ID/],
    [['solve', 'boat'], /no problem “boat”.*last-boat/],
    [['solve', 'last-boat', 'no-such-file'], /Cannot read “no-such-file”/],
    [['solve', 'last-boat', root], /Cannot read/],
  ];
  for (const [args, cause] of calls) {
    const { status, stdout, stderr } = seabattle(args);
    assert.deepEqual([status, stdout], [2, ''], args.join(' '));
    assert.match(stderr, cause);
  }
});

test('solve uses the standard streams or files, and keeps notes out of the output', (t) => {
  const { status, stdout, stderr } = seabattle(['solve', 'last-boat'], { input: '*..' });
  assert.deepEqual([status, stdout], [0, '1\n']);
  assert.match(stderr, /^note: .*1×3/);

  const cwd = folderWith(t, { 'мой ввод.txt': FIELD });
  assert.equal(seabattle(['solve', 'last-boat', 'мой ввод.txt', 'out'], { cwd }).stdout, '');
  assert.equal(readFileSync(join(cwd, 'out'), 'utf8'), '4\n');
  assert.equal(seabattle(['solve', 'last-boat', 'мой ввод.txt', 'no/out'], { cwd }).status, 2);
});

test('solve leaves OUTPUT untouched on bad input', (t) => {
  const cwd = folderWith(t, FILES);
  for (const output of ['right', 'new']) {
    const { status, stdout, stderr } = seabattle(['solve', 'last-boat', 'broken', output], { cwd });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /Line 2, column 3: Row 1 is too short/);
  }
  assert.equal(readFileSync(join(cwd, 'right'), 'utf8'), '4\n');
  assert.equal(existsSync(join(cwd, 'new')), false);
});

test('a file over 32 MB is refused', (t) => {
  const cwd = folderWith(t, { ...FILES, huge: '' });
  truncateSync(join(cwd, 'huge'), 32 * 2 ** 20 + 1);
  assert.match(seabattle(['solve', 'last-boat', 'huge'], { cwd }).stderr, /larger than 32 MB/);
  assert.equal(seabattle(['check', 'last-boat', 'input', 'huge'], { cwd }).status, 2);
});

test('validate', () => {
  const validate = (input) => seabattle(['validate', 'last-boat'], { input });
  assert.deepEqual(validate(FIELD), { status: 0, stdout: '', stderr: '' });
  assert.equal(validate(`${FIELD}\n`).status, 2);
  assert.match(validate(`1 101\n${'.'.repeat(101)}\n`).stderr, /column 3: M = 101 is outside/);
});

const WORDS = { OK: 'ok ', WA: 'wrong answer ', PE: 'wrong output format ', FAIL: 'FAIL ' };
const CHECKS = [
  ['input right', 'OK'],
  ['input right right', 'OK'],
  ['input wrong right', 'WA'],
  ['input garbled right', 'PE'],
  ['input absent right', 'PE'],
  ['broken right right', 'FAIL'],
  ['broken absent', 'FAIL'],
  ['absent right', 'FAIL'],
  ['input right wrong', 'FAIL'],
  ['input right absent', 'FAIL'],
  ['input', 'FAIL'],
];

for (const [name, flags, codes] of [
  ['testlib', [], { OK: 0, WA: 1, PE: 2, FAIL: 3 }],
  ['ejudge', ['--protocol', 'ejudge'], { OK: 0, WA: 5, PE: 4, FAIL: 6 }],
]) {
  test(`check, as ${name} calls it`, (t) => {
    const cwd = folderWith(t, FILES);
    for (const [files, verdict] of CHECKS) {
      const { status, stderr } = seabattle(['check', ...flags, 'last-boat', ...files.split(' ')], {
        cwd,
      });
      assert.equal(status, codes[verdict], files);
      assert.ok(stderr.startsWith(WORDS[verdict]), stderr);
    }
    // A wrong call is never the contestant's fault.
    for (const args of [[], ['boat', 'input', 'right'], ['last-boat', '--what']]) {
      assert.equal(seabattle(['check', ...flags, ...args], { cwd }).status, codes.FAIL, `${args}`);
    }
  });
}

test('check, as an ICPC package calls it', (t) => {
  const cwd = folderWith(t, { ...FILES, 'feedback/.keep': '' });
  const check = (files, input) =>
    seabattle(['check', 'last-boat', '--protocol', 'icpc', ...files.split(' ')], { cwd, input })
      .status;
  assert.equal(check('input right feedback/', '4\n'), 42);
  assert.equal(check('input right feedback', 'four\n'), 43);
  assert.equal(check('input right feedback', '5\n'), 43);
  assert.match(readFileSync(join(cwd, 'feedback/judgemessage.txt'), 'utf8'), /is 4, not 5/);
  assert.equal(check('input wrong feedback'), 3);
  assert.equal(check('input right'), 3);
});

test('cmake --install puts a working command under the prefix', (t) => {
  const prefix = folderWith(t);
  execFileSync('cmake', ['--install', join(root, 'build/native'), '--prefix', prefix], {
    env: nativeEnvironment(['cmake']),
  });
  const installed = join(prefix, 'bin/seabattle');
  assert.equal(execFileSync(installed, ['solve', 'last-boat'], { input: FIELD }).toString(), '4\n');
});
