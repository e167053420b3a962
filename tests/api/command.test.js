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

test('validate --protocol icpc exits with 42 or 43, and with 2 for a wrong call', () => {
  const validate = (words, input) =>
    seabattle(['validate', ...words, '--protocol', 'icpc'], { input });
  assert.deepEqual(validate(['last-boat'], FIELD), { status: 42, stdout: '', stderr: '' });
  for (const input of ['', `${FIELD}\n`, `1 101\n${'.'.repeat(101)}\n`]) {
    const { status, stderr } = validate(['last-boat'], input);
    assert.equal(status, 43);
    assert.match(stderr, /Line \d/);
  }
  assert.equal(validate(['no-such-problem'], FIELD).status, 2);
  assert.equal(validate(['last-boat', 'no-such-file']).status, 2);
  assert.equal(seabattle(['validate', 'last-boat', '--protocol', 'x'], { input: FIELD }).status, 2);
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

/** Runs `check` in a folder of FILES. `read` gives the text of a file there. */
function checkerIn(t, protocol, files = {}) {
  const cwd = folderWith(t, { ...FILES, ...files });
  const call = ['check', '--protocol', protocol, 'last-boat'];
  return {
    cwd,
    check: (words, input) => seabattle([...call, ...words.split(' ')], { cwd, input }).status,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test('check takes testlib’s report file, test set and group', (t) => {
  const { cwd, check, read } = checkerIn(t, 'testlib', { '-4': '4\n' });
  assert.equal(check('input wrong right report'), 1);
  assert.match(read('report'), /^The answer is 4, not 5\./);
  assert.equal(check('--testset tests --group 2 input right right report'), 0);
  assert.equal(check('input right --group=2 right --testset pretests'), 0);
  assert.equal(check('-- input -4'), 0);
  const beforeId = ['check', '--group', '', 'last-boat', 'input', 'right'];
  assert.equal(seabattle(beforeId, { cwd }).status, 0);
  for (const words of ['input --what', 'input right right -appes', 'input right right a b']) {
    assert.equal(check(words), 3, words);
  }
  assert.equal(check('input right right no/report'), 3);
});

test('check writes testlib’s XML report, with its text escaped', (t) => {
  const { check, read } = checkerIn(t, 'testlib', { markup: '<б&]]>' });
  const XML =
    /^<\?xml version="1.0" encoding="windows-1251"\?><result outcome = "([a-z-]+)">((?:[ -%'-;=?-~]|&(?:lt|gt|amp|#\d{3,});)+)<\/result>\n$/;
  for (const [words, status, outcome, text] of [
    ['input right right report -appes', 0, 'accepted', ''],
    ['input wrong right report -APPES', 1, 'wrong-answer', 'is 4, not 5'],
    ['input markup right report -xml', 2, 'presentation-error', '&lt;&#1073;&amp;]]&gt;'],
    ['absent\x01 right right report -appes --group 1', 3, 'fail', 'absent&#65533;'],
  ]) {
    assert.equal(check(words), status, words);
    const [, written, reason] = XML.exec(read('report')) ?? [];
    assert.equal(written, outcome, read('report'));
    assert.ok(reason.includes(text), reason);
  }
});

test('check takes ejudge’s info file and folders, and leaves them alone', (t) => {
  const info = 'comment = "a"\n';
  const { check, read } = checkerIn(t, 'ejudge', { '001.inf': info, 'a/.keep': '', 'b/.keep': '' });
  for (const extras of ['right 001.inf', '001.inf', 'right 001.inf a b', 'a b', 'right a b']) {
    assert.equal(check(`input right ${extras}`), 0, extras);
    assert.equal(check(`input wrong ${extras}`), 5, extras);
  }
  assert.equal(check('input right wrong 001.inf'), 6);
  assert.equal(read('001.inf'), info);
});

test('check takes an ICPC package’s validator flags', (t) => {
  const { check, read } = checkerIn(t, 'icpc', { 'feedback/.keep': '' });
  for (const flags of ['case_sensitive', 'float_tolerance 1e-6', '--strict -h [1,2] --group']) {
    assert.equal(check(`input right feedback/ ${flags}`, '4\n'), 42, flags);
    assert.equal(check(`input right feedback/ ${flags}`, '5\n'), 43, flags);
  }
  assert.equal(check('absent right feedback'), 3);
  assert.match(read('feedback/judgemessage.txt'), /^FAIL Cannot read/);
});

test('cmake --install puts a working command under the prefix', (t) => {
  const prefix = folderWith(t);
  execFileSync('cmake', ['--install', join(root, 'build/native'), '--prefix', prefix], {
    env: nativeEnvironment(['cmake']),
  });
  const installed = join(prefix, 'bin/seabattle');
  assert.equal(execFileSync(installed, ['solve', 'last-boat'], { input: FIELD }).toString(), '4\n');
});
