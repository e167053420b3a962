// run.bat under Wine, with Windows programs built by Free Pascal.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WINDOWS_FLAGS } from '../../scripts/lib/pascal.js';
import { BOAT, compileBoat, writeFiles } from '../pascal/folder.js';
import { HOSTILE_SEED, start, unpackTests } from './local-scripts.js';
import { realCore } from './support.js';

const SLOW = 600_000;

// Wine's folder links to the root, which a linter would follow, so it stays out of the checkout.
const WINEPREFIX = mkdtempSync(join(tmpdir(), 'seabattle-wine-'));
const env = { ...process.env, WINEPREFIX, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };

const runScript = (cwd, ...args) => start('wine', ['cmd', '/c', 'run.bat', ...args], { cwd, env });
const compile = (path, ...symbols) =>
  compileBoat(path, [...WINDOWS_FLAGS, ...symbols.map((symbol) => `-d${symbol}`)]);

/** A program that fails a test never reaches the random inputs, and each run is slow in Wine. */
const withoutRandom = (_path, text) =>
  text.replace(/last_test=(\d+)/, (_, count) => `last_test=${count - 100}`);

// Wine's own processes would otherwise hold the first run's pipes open.
beforeAll(() => {
  spawnSync('wineboot', { env, stdio: 'ignore' });
}, SLOW);
afterAll(() => {
  spawnSync('wineserver', ['--kill'], { env });
  rmSync(WINEPREFIX, { recursive: true, maxRetries: 5 });
}, SLOW);

test('a double click runs the one program beside it, with files, on a variant', {
  timeout: SLOW,
}, async () => {
  const id = await realCore.call('withSeed', ['last-boat', HOSTILE_SEED]);
  const { folder, judge } = await unpackTests(id);
  writeFiles(folder, [
    ['input.txt', 'mine'],
    ['output.txt', 'mine too'],
  ]);
  compile(join(folder, 'моя лодка.pas'), 'files');
  expect((await runScript(folder)).printed).toContain('Done.');
  expect(await judge()).toMatchObject({
    problem: id,
    submission: {
      verdict: 'OK',
      points: 100,
      code: readFileSync(BOAT, 'utf8'),
      outputFile: { sourceName: 'моя лодка.pas', isUntimed: true },
    },
  });
  expect(readFileSync(join(folder, 'input.txt'), 'utf8')).toBe('mine');
  expect(readFileSync(join(folder, 'output.txt'), 'utf8')).toBe('mine too');
  expect(existsSync(join(folder, 'x'))).toBe(false);
});

test.each([
  ['crash', 'RE', { log: expect.stringContaining('Too many rows') }],
  ['noise', 'PE', { output: expect.stringMatching(/^\0\cZ...\ntest 2\n.*end results\n\d+$/s) }],
  ['stopped', 'TLE', { end: 'time' }],
])('a program in another folder: %s', { timeout: SLOW }, async (symbol, verdict, execution) => {
  const { folder, judge } = await unpackTests('last-boat', withoutRandom);
  compile(join(folder, 'урок 1/boat.pas'), symbol);
  await runScript(folder, 'урок 1\\boat.exe');
  const { submission, judging } = await judge();
  expect(submission).toMatchObject({ verdict, points: 70, outputFile: { sourceName: 'boat.pas' } });
  expect(judging.failure.result.execution).toMatchObject(execution);
});

test('a command from the PATH gets its arguments, and a source that is given', {
  timeout: SLOW,
}, async () => {
  const { folder, judge } = await unpackTests('equation', withoutRandom);
  writeFiles(folder, [
    ['seven.txt', '7\r\n'],
    ['given.txt', 'begin end.'],
  ]);
  await runScript(folder, '--source', 'given.txt', 'find', '7', 'seven.txt');
  const { submission, judging } = await judge();
  expect(submission.code).toBe('begin end.');
  for (const { execution } of judging.results) expect(execution.output).toMatch(/SEVEN.TXT\s+7/i);
});

test('what is missing is named, and no results are left', { timeout: SLOW }, async () => {
  const { folder, bytes } = await unpackTests('equation');
  writeFiles(folder, [['a.pas', 'begin end.']]);
  for (const [args, message] of [
    [[], 'Drag your program'],
    [['absent.exe'], 'The program is not found'],
    [['a.pas'], 'This is not a program'],
    [['--source', 'b.pas', 'find'], 'The source is not found'],
  ]) {
    expect((await runScript(folder, ...args)).printed).toContain(message);
  }
  rmSync(join(folder, 'tests'), { recursive: true });
  expect((await runScript(folder, 'find')).printed).toContain('Unpack the whole zip');
  expect(bytes).toThrow('ENOENT');
});
