// Points, and the challenge that follows an OK.
import { expect, test } from 'vitest';
import '../../web/features/program/feature.js';
import { Submissions } from '../../web/features/program/submissions.js';
import { verdictFor } from '../../web/features/program/verdict.js';
import { Translator } from '../../web/lib/translator.js';
import { realCore, startApp } from './support.js';

const t = Translator.for('en');
const SOURCE = { coding: 'python', code: 'program' };
const ID = 'largest-ship';
const tests = await realCore.call('tests', [ID, true]);
const inputsOf = (name) => tests.flatMap(({ group, input }) => (group === name ? input : []));

/** Submits a program that is right, except that `misbehave` may change its runs on one group. */
async function submit(group, misbehave) {
  const { app, core } = await startApp({ problem: ID, tab: 'program' });
  const reports = [];
  const run = async (input, _limits, signal) => {
    const change = inputsOf(group).includes(input) && misbehave({ app, submissions });
    signal.throwIfAborted();
    const { output } = await realCore.call('solve', [ID, input, 0]);
    return { end: 'finished', output, log: '', milliseconds: 1, ...change };
  };
  const submissions = new Submissions(app.openProblem, {
    core,
    progress: app.progress,
    compile: async () => ({ program: { run } }),
    onReport: (_problem, report) => reports.push(report),
  });
  await submissions.submit(SOURCE);
  return { app, submissions, reports, shown: verdictFor(t, submissions, SOURCE).headline };
}

test('a program that is slow on the largest tests earns the other groups', async () => {
  const { app, shown } = await submit('largest', () => ({ end: 'time' }));
  expect(shown).toMatchObject({ badge: 'TLE', title: 'Time limit exceeded. 70 of 100 points' });
  expect(app.progress.points(ID)).toBe(70);
});

test('points that a limit of the browser holds back are not said to be lost', async () => {
  const { shown } = await submit('largest', () => ({ end: 'crashed', browserLimit: 'module' }));
  expect(shown).toMatchObject({ tone: 'quiet', title: expect.stringContaining('At least 70') });
});

test.each([
  ['samples', 'edges'],
  ['largest', 'largest'],
])('a limit of the browser in %s leaves %s undecided', async (met, undecided) => {
  const { submissions } = await submit(met, () => ({ end: 'crashed', browserLimit: 'module' }));
  const { judging } = submissions.state;
  const groups = judging.score.groups.filter((each) => each.isUndecided);
  expect(groups.map(({ group }) => group)).toEqual([undecided]);
});

test('passing the challenge earns the star, in the one report', async () => {
  const { app, reports } = await submit('challenge', () => undefined);
  expect(reports).toMatchObject([{ verdict: 'OK', program: { points: 100, star: true } }]);
  expect(app.progress.hasStar(ID)).toBe(true);
});

test.each([
  ['is too slow', () => ({ end: 'time' })],
  ['is wrong', () => ({ output: '-1' })],
  ['is stopped', ({ submissions }) => submissions.stop()],
  [
    'loses its sandbox',
    () => {
      throw new Error('The sandbox has gone');
    },
  ],
])('a program that %s in the challenge keeps its OK', async (_, misbehave) => {
  const { app, submissions, reports, shown } = await submit('challenge', misbehave);
  expect(reports).toMatchObject([{ verdict: 'OK', program: { points: 100, star: false } }]);
  expect(shown).toMatchObject({ badge: 'OK', tone: 'good' });
  expect(submissions.state.runnerError).toBeUndefined();
  expect([app.progress.standing(ID), app.progress.hasStar(ID)]).toEqual(['solved', false]);
});

test('the OK is stored before the challenge runs', async () => {
  const standings = [];
  await submit('challenge', ({ app }) => void standings.push(app.progress.standing(ID)));
  expect(standings[0]).toBe('solved');
});
