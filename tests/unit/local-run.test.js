// A results file in the program tab.
import { expect, test } from 'vitest';
import '../../web/features/program/feature.js';
import { ProgramState } from '../../web/features/program/program-state.js';
import { reasonText } from '../../web/lib/reason.js';
import { Translator } from '../../web/lib/translator.js';
import { hasWork } from '../../web/services/progress/problem-progress.js';
import { resultsFile } from './results-text.js';
import { realCore, startApp } from './support.js';

const t = Translator.for('en');
const ID = 'last-boat';
const tests = await realCore.call('tests', [ID, false]);
const isLargest = (_input, i) => tests[i]?.group === 'largest';

async function startLocal() {
  const { app, core } = await startApp({ problem: ID, tab: 'program' });
  const reports = [];
  const onReport = (_problem, report) => reports.push(report);
  const { local } = new ProgramState(app, { core, onReport });
  const give = async (options, problem = ID) => {
    await local.openResults(t, await resultsFile(problem, options));
    await core.idle();
  };
  const refusal = () => reasonText(t, local.refusal.reason);
  return { app, local, reports, give, refusal, stored: () => app.progress.get(ID).submission };
}

test('the smallest failing test is on the board, stored, and told to the host', async () => {
  const { app, reports, give, stored } = await startLocal();
  const isWrong = (input, i) => isLargest(input, i) || input === '1 1\n.\n' || i === 0;
  await give({ isWrong, source: 'begin end.' });
  expect(app.displayedBoard.input).toBe('1 1\n.\n');
  expect(tests[stored().outputFile.failure.test - 1].input).toBe('1 1\n.\n');
  const program = {
    coding: 'other',
    code: 'begin end.',
    points: stored().points,
    selfReported: true,
  };
  expect(reports).toMatchObject([{ verdict: 'WA', input: '1 1\n.\n', output: '777777', program }]);
});

test('a failing random input costs the random group, and is stored whole', async () => {
  const { app, give, stored } = await startLocal();
  await give({ isWrong: (_input, i) => i === tests.length + 4 });
  const input = (await realCore.call('scriptInputs', [ID])).inputs[tests.length + 4];
  expect(stored()).toMatchObject({ points: 80, outputFile: { failure: { input } } });
  expect(app.displayedBoard.input).toBe(input);
  expect(hasWork(app.progress.get(ID))).toBe(true);
});

test('of equal results the latest with a source is handed in, and no source is lost', async () => {
  const { app, give, stored } = await startLocal();
  const handedIn = [];
  for (const options of [
    { source: 'first' },
    { source: 'second' },
    {},
    { source: 'worse', isWrong: isLargest },
  ]) {
    await give(options);
    handedIn.push(stored().code);
  }
  expect(handedIn).toEqual(['first', 'second', 'second', 'second']);
  expect(app.history.of(ID).map(({ code }) => code)).toEqual(['worse', 'first']);
});

test.each(['before', 'after'])('right outputs pasted %s a file do not hide it', async (when) => {
  const { app, give, stored } = await startLocal();
  const paste = () => app.progress.addSubmission(ID, { coding: 'other', code: '', verdict: 'OK' });
  if (when === 'before') paste();
  await give({ source: 'mine', isWrong: isLargest });
  if (when === 'after') paste();
  expect(stored()).toMatchObject({ code: 'mine', points: 70, verdict: 'WA' });
});

test('a source is added to its results, in any encoding that the core reads', async () => {
  const { local, reports, give, refusal, stored } = await startLocal();
  const source = new File([Uint8Array.of(0x7b, 0xdf, 0x7d)], 'я.pas');
  await local.openSource(source);
  expect(refusal()).toContain('run the script');
  await give({});
  await local.openSource(new File(['MZ\0\0\0 program'], 'a.exe'));
  expect(refusal()).toContain('holds no source code');
  await local.openSource(source);
  expect(stored()).toMatchObject({ code: '{Я}', points: 100, outputFile: { sourceName: 'я.pas' } });
  expect(reports.map(({ program }) => program.code)).toEqual(['', '{Я}']);
});

test('a file that is not for these tests is refused with the cause, and gets no verdict', async () => {
  const { local, reports, give, refusal, stored } = await startLocal();
  await give({}, 'equation');
  expect(refusal()).toContain('is for another problem');
  await give({}, `${ID}:seed=classmate`);
  expect(refusal()).toContain('is for another variant');
  const text = await (await resultsFile(ID)).text();
  for (const [changed, cause] of [
    [text.replace(/^tests \d+/m, 'tests 1'), 'another version of the tests'],
    [text.replace(ID, 'gunner'), 'is interactive'],
    [text.replace(ID, 'no-such-problem'), 'no-such-problem'],
    ['4\n', 'not the file that run.bat or run.sh leaves'],
  ]) {
    await local.openResults(t, new File([changed], 'results.txt'));
    expect(refusal()).toContain(cause);
  }
  expect([stored(), reports]).toEqual([undefined, []]);
});
