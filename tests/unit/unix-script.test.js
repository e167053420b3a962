// run.sh with real programs.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeProgram, verdictOf } from '../../web/services/judge/judging.js';
import { BOAT, compileBoat, writeFiles } from '../pascal/folder.js';
import { HOSTILE_SEED, jobFor, start, unpackTests } from './local-scripts.js';
import { realCore } from './support.js';

const runScript = (cwd, ...args) => start('sh', ['run.sh', ...args], { cwd });

async function runBoat(symbol, edit) {
  const kit = await unpackTests('last-boat', edit);
  compileBoat(join(kit.folder, 'моя лодка.pas'), [`-d${symbol}`]);
  expect((await runScript(kit.folder, './моя лодка')).status).toBe(0);
  return { ...(await kit.judge()), program: join(kit.folder, 'моя лодка') };
}

/** The same program through the loop that judges a submission in the page. */
function submit(program) {
  const run = async (input) => {
    const { status, stdout } = spawnSync(program, { input, encoding: 'latin1' });
    return { end: status === 0 ? 'finished' : 'crashed', output: stdout };
  };
  return judgeProgram(jobFor('last-boat'), { run }, { stopAtFirstFailure: false, shrink: false });
}

const verdictsOf = ({ results }) => results.map(({ verdict }) => verdict);

test.each([
  ['right', 'OK', 100],
  ['narrow', 'WA', 70],
  ['crash', 'RE', 70],
  ['noise', 'PE', 70],
])('a %s Pascal program gets what a submission gets', async (symbol, verdict, points) => {
  const { submission, judging, program } = await runBoat(symbol);
  expect(submission).toMatchObject({
    verdict,
    points,
    code: readFileSync(BOAT, 'utf8'),
    outputFile: { sourceName: 'моя лодка.pas' },
  });
  const submitted = await submit(program);
  expect(verdictOf(submitted)).toBe(verdict);
  expect(judging.score).toEqual(submitted.score);
  expect(verdictsOf(judging)).toEqual(verdictsOf(submitted));
  expect(judging.randomPassed).toBe(submitted.randomPassed);
});

test('a crash is shown with its code and its error stream', async () => {
  const { reason, execution } = (await runBoat('crash')).judging.failure.result;
  expect(reason.message).toContain('201');
  expect(execution.log).toContain('Too many rows');
});

test('a program that hangs is stopped, and keeps its other points', async () => {
  const hurry = (_path, text) => text.replace(/^seconds=5$/m, 'seconds=1');
  expect((await runBoat('hang', hurry)).submission).toMatchObject({ verdict: 'TLE', points: 70 });
});

test('an output over the limit is left out of the file', async () => {
  const { submission, judging } = await runBoat('flood');
  expect(submission).toMatchObject({ verdict: 'PE', points: 70 });
  expect(judging.failure.result.execution).toMatchObject({ end: 'output', output: '' });
});

test('a program with files leaves the student’s own alone, and no shell reads a seed', async () => {
  const id = await realCore.call('withSeed', ['last-boat', HOSTILE_SEED]);
  const { folder, judge } = await unpackTests(id);
  const own = ['input.txt', 'INPUT.TXT', 'output.txt'].map((name) => [name, `my ${name}`]);
  writeFiles(folder, own);
  compileBoat(join(folder, 'elsewhere/boat.pas'), ['-dfiles', '-oa.out']);
  await runScript(folder, 'elsewhere/a.out');
  expect(await judge()).toMatchObject({
    problem: id,
    submission: { points: 100, outputFile: { sourceName: 'boat.pas' } },
  });
  for (const [name, text] of own) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
  expect(existsSync(join(folder, 'x'))).toBe(false);
});

test('a command with an interpreter gets the problem’s own file names', async () => {
  const { folder, judge } = await unpackTests('hardest-fleet');
  const copier = 'cat battleship.in >battleship.out; echo unread\n';
  writeFiles(folder, [
    ['copy.sh', copier],
    ['given.txt', Buffer.from([0xcf, 0xf0, 0xe8])],
  ]);
  await runScript(folder, '--source', 'given.txt', 'sh', 'copy.sh');
  const { submission, judging } = await judge();
  expect(submission.code).toBe('При');
  expect(judging.results.map(({ execution }) => execution.output)).toEqual(
    judging.tests.map(({ input }) => input),
  );
});

test('what is missing is named, and no results are left', async () => {
  const { folder, bytes } = await unpackTests('equation');
  writeFiles(folder, [['a.pas', 'begin end.']]);
  for (const [args, message] of [
    [[], 'Name your program'],
    [['./absent'], 'The program is not found: ./absent'],
    [['no-such-command'], 'The program is not found'],
    [['tests'], 'The program is not found'],
    [['a.pas'], 'This is not a program'],
    [['--source', 'b.pas', 'cat'], 'The source is not found'],
  ]) {
    const printed = expect.stringContaining(message);
    expect(await runScript(folder, ...args)).toEqual({ status: 1, printed });
  }
  rmSync(join(folder, 'tests'), { recursive: true });
  expect((await runScript(folder, 'cat')).printed).toContain('Unpack the whole zip');
  expect(bytes).toThrow('ENOENT');
});
