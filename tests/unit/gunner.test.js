// A bot's runs and submissions, with the real referee and a program that only prints shots.
import { expect, test } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import '../../web/features/program/feature.js';
import { Submissions } from '../../web/features/program/submissions.js';
import { verdictFor } from '../../web/features/program/verdict.js';
import { Classroom } from '../../web/features/teacher/class/classroom.js';
import { Translator } from '../../web/lib/translator.js';
import { createApp, realCore, startApp } from './support.js';

const CELLS = Array.from({ length: 100 }, (_, i) => i);
const fleetsIn = (input) => input.replace(/[^.#]/g, '').match(/.{100}/g);
const printed = (cells) => cells.map((i) => `${Math.floor(i / 10) + 1} ${(i % 10) + 1}\n`).join('');

/** Each gives its shots at a fleet. */
const BOTS = {
  rows: (fleet) => CELLS.slice(0, fleet.lastIndexOf('#') + 1),
  peeking: (fleet) => CELLS.filter((i) => fleet[i] === '#'),
  repeating: (fleet, game) => (game < 2 ? BOTS.rows(fleet) : [0, 1, 0]),
};

const compile = async ({ code }) => ({
  program: {
    async run(input) {
      const output = printed(fleetsIn(input).flatMap(BOTS[code]));
      return { end: 'finished', output, log: '', milliseconds: 1 };
    },
  },
});

const sourceOf = (code) => ({ coding: 'python', code });

async function openGunner(attributes) {
  const { app, core } = await startApp({ problem: 'gunner', tab: 'program', ...attributes });
  const reports = [];
  const onReport = (_problem, report) => reports.push(report);
  const services = { core, progress: app.progress, compile, onReport };
  const submissions = new Submissions(app.openProblem, services);
  const headline = (code, locale = 'en') =>
    verdictFor(Translator.for(locale), submissions, sourceOf(code)).headline;
  return { app, submissions, reports, headline };
}

test('an OK earns the points of its mean, and a worse bot does not replace a better', async () => {
  const { app, submissions, reports, headline } = await openGunner();
  await submissions.submit(sourceOf('rows'));
  expect(headline('rows', 'ru').sentence).toContain('96,0');
  expect(reports).toMatchObject([
    { verdict: 'OK', message: expect.stringContaining('96.0'), program: { points: 9 } },
  ]);
  expect(app.progress.points('gunner')).toBe(9);
  expect(app.progress.isFinished(app.openProblem.info)).toBe(false);

  await submissions.submit(sourceOf('peeking'));
  await submissions.submit(sourceOf('rows'));
  expect(app.progress.get('gunner').submission).toMatchObject({ code: 'peeking', points: 100 });
  expect(app.progress.isFinished(app.openProblem.info)).toBe(true);
});

test('a failure opens at its illegal shot, and leaves the student’s fleet alone', async () => {
  const { app, submissions } = await openGunner();
  await submissions.submit(sourceOf('repeating'));
  const { replays } = submissions.state;
  expect(replays.state.game).toBe(2);
  expect(replays.state.review.state.step).toBe(2);
  expect(replays.illegalShot).toMatchObject({ cell: [0, 0], repeats: 0 });
  replays.select(0);
  expect(replays.illegalShot).toBeUndefined();
  expect(submissions.inView.input).toBe(app.openProblem.info.opening);
});

test('an exercise still says which shot was illegal', async () => {
  const { submissions, headline } = await openGunner({ exercise: '' });
  expect(submissions.problem.isConcealed).toBe(true);
  await submissions.submit(sourceOf('repeating'));
  expect(headline('repeating').sentence).toContain('Game 3, shot 3');
});

test('an exercise asks for a bot, even where its host wants an answer', async () => {
  const { app } = await openGunner({ exercise: 'answer' });
  expect([app.asksAnswer, app.coding]).toEqual([false, 'python']);
  expect(app.openProblem.state.subject).toBe('program');
  await app.open('last-boat');
  expect([app.asksAnswer, app.openProblem.state.subject]).toEqual([true, 'attempt']);
});

test('a submission’s verdict is shown while the board’s text is broken', async () => {
  const { app, submissions, headline } = await openGunner();
  app.openProblem.setInput('?');
  await app.openProblem.refresh();
  await submissions.submit(sourceOf('rows'));
  expect(headline('rows').badge).toBe('OK');
});

test('the class table takes a student’s best bot', async () => {
  const gunner = {
    submission: { ...sourceOf('rows'), verdict: 'OK', points: 100 },
    code: { c: 'peeking', cpp: 'repeating' },
  };
  const archive = { format: 'seabattle-progress', version: 1, student: 'A', programs: { gunner } };
  const services = { core: realCore, compile, snapshotFormat: SNAPSHOT_FORMAT };
  const { storage, problems } = (await createApp()).app;
  const classroom = new Classroom(storage, problems, services);
  await classroom.add([new File([JSON.stringify(archive)], 'a.json')]);
  await classroom.judgeAll();
  expect(classroom.rows[0].cells[0]).toMatchObject({
    points: 100,
    shown: {
      source: { code: 'peeking' },
      mark: { reason: { en: expect.stringContaining('20.0') } },
    },
  });
});
