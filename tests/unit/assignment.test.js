// The student's side of an assignment.
import { expect, test, vi } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { homeworkFileName } from '../../web/features/course/hand-in.js';
import { collectPrograms, merge } from '../../web/features/course/merge.js';
import { scoreOf } from '../../web/features/course/results.js';
import { packAssignment, unpackAssignment } from '../../web/services/assignment/assignment.js';
import { problemsFor } from '../../web/services/assignment/personal.js';
import { readArchive, writeArchive } from '../../web/services/progress/archive.js';
import { kindOfArchive } from '../../web/services/progress/archive-kind.js';
import { createNotifier, limitStorage, openTab } from './page.js';
import { createApp, realCore, sample, startApp } from './support.js';

const ASSIGNMENT = {
  id: 'a1',
  title: 'Week 3',
  problems: ['referee', 'equation', 'last-boat'],
  hints: true,
  editorials: true,
  personal: false,
};
const SOLVED = { coding: 'python', code: 'right', verdict: 'OK', points: 100 };

const packed = (change) => packAssignment({ ...ASSIGNMENT, ...change });
const offeredIds = (app) => app.offeredProblems.map(({ id }) => id);
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function settled(attributes) {
  const { app } = await createApp(attributes);
  await eventually(() => expect(app.assignment.status).toBeDefined());
  return app;
}

// A teacher's page marks old hand-ins against these ids, so they must never change.
test.each([
  [
    ['Пётр Иванов', ' ИВАНОВ,  петр. '],
    [
      'last-boat:ship=xxxx_xxoo_xooo:touching=any',
      'l-ships:fleet=3-4-xx_xx-L5',
      'hardest-fleet:fleet=5-4-4-3-3-3-2-1:size=12x10',
      'classic-fleet:fleet=5-5-4-4-3-1-1:size=10x11',
      'gunner:seed=иванов~20петр',
      'last-boat:ship=L3:seed=иванов~20петр',
    ],
  ],
  [
    ['Әлия Нұрланқызы'],
    [
      'last-boat:ship=xxx_xox_xox:touching=none',
      'l-ships:fleet=1-2-L3-L7',
      'hardest-fleet:fleet=5-4-3-2-2-2-1-1-1:size=12x10',
      'classic-fleet:fleet=5-3-3-2-2-2-1:touching=corners:size=11x9',
      'gunner:seed=нұрланқызы~20әлия',
      'last-boat:ship=L3:seed=нұрланқызы~20әлия',
    ],
  ],
  [
    ['Anna O’Neil-Li 2'],
    [
      'last-boat:ship=xxxxxx_ooxooo',
      'l-ships:fleet=1-2-L3-L5:touching=corners',
      'hardest-fleet:fleet=4-3-3-3-2-2-2-1-1-1:size=12x9',
      'classic-fleet:fleet=5-4-3-2-2-2:size=8x12',
      'gunner:seed=2~20anna~20li~20neil~20o',
      'last-boat:ship=L3:seed=2~20anna~20li~20neil~20o',
    ],
  ],
])('%j has its variants for good', async (names, ids) => {
  const problems = ['last-boat', 'l-ships', 'hardest-fleet', 'classic-fleet', 'gunner'];
  problems.push('last-boat:ship=L3:seed=teacher');
  for (const name of names)
    expect(await problemsFor(realCore, { problems, personal: true }, name)).toEqual(ids);
});

test('the stored link, name and hand-in of version 1 open, and agree', async () => {
  const assignment = sample('assignment-link-v1.txt');
  const file = JSON.parse(sample('homework-v1-assignment.json'));
  expect(await unpackAssignment(assignment)).toEqual({ value: file.assignment });
  for (const [key, value] of Object.entries(JSON.parse(sample('student-v1.json'))))
    localStorage.setItem(key, JSON.stringify(value));
  const { app } = await openTab({ assignment });
  expect(app.assignment.current.student).toBe(file.student);
  expect(offeredIds(app)).toContain(Object.keys(file.programs)[0]);
});

test('it lands on its own page, and goes on in the teacher’s order', async () => {
  const values = { assignment: await packed(), problems: 'row-fleet' };
  expect((await openTab(values)).app.view).toBe('course');
  const { app } = await startApp(values);
  expect([app.view, offeredIds(app)]).toEqual(['course', ASSIGNMENT.problems]);
  const order = [];
  for (let id = 'equation'; id; id = app.nextProblem?.id) {
    await app.open(id);
    app.progress.addSubmission(id, SOLVED);
    order.push(id);
  }
  expect(order).toEqual(['equation', 'last-boat', 'referee']);
});

test.each([
  { problem: 'row-fleet' },
  { problem: 'last-boat:ship=L3' },
  { problem: 'last-boat:ship=0' },
  { problem: 'lab' },
  { tab: 'lab' },
  { tab: 'teacher' },
  { game: 'x' },
  { panels: 'lab play teacher' },
])('%j does not lead out of it', async (options) => {
  const values = { assignment: await packed(), ...options };
  for (const { app } of [await startApp(values), await openTab(values)]) {
    expect(ASSIGNMENT.problems).toContain(app.state.board.id);
    expect(app.state.tab).toBe('course');
    expect([app.offers('play'), app.offers('teacher')]).toEqual([false, false]);
    expect(app.options.boards).toEqual([]);
  }
});

test('another problem’s link is refused, and the last opened problem is neither read nor set', async () => {
  (await openTab({ problem: 'row-fleet' })).close();
  const link = { problem: 'row-fleet', input: '' };
  const tab = await openTab({ assignment: await packed(), link });
  expect([tab.app.view, tab.notice('unknown')]).toEqual(['course', 'assignment.outside']);
  await tab.app.open('equation');
  expect(tab.notice('unknown')).toBeUndefined();
  tab.close();
  expect((await openTab()).app.state.board.id).toBe('row-fleet');
});

test('a link that cannot be opened gives its cause, before any name is asked for', async () => {
  const faultOf = async (assignment, student) =>
    (await settled({ assignment, student })).assignment.status.fault;
  const whole = await packed({ personal: true });
  for (const cut of ['', whole.slice(0, 3), whole.slice(0, -4), await packed({ problems: [] })])
    expect(await faultOf(cut)).toEqual({ reason: { key: 'link.broken' } });
  expect(await faultOf('v2.abc')).toEqual({ reason: { key: 'link.newer' } });
  expect((await faultOf(whole, '???')).reason.key).toBe('assignment.bad-student');
  for (const [id, reason] of [
    ['chess', { key: 'assignment.unknown-problem' }],
    ['lab', { key: 'assignment.unknown-problem' }],
    ['classic-fleet:size=2x2', { code: 'impossible' }],
  ]) {
    const fault = await faultOf(await packed({ personal: true, problems: ['equation', id] }));
    expect(fault).toMatchObject({ reason, problem: { index: 1, id } });
  }
});

test('a name works with no storage, and another name closes the old variants', async () => {
  limitStorage(0);
  const app = await settled({ assignment: await packed({ personal: true }) });
  app.storage.setRemember(true);
  expect([app.assignment.status.kind, offeredIds(app)]).toEqual(['needs-name', []]);
  app.assignment.setName('Anna');
  await app.assignment.whenReady();
  await app.open('equation:seed=anna');
  expect(app.assignment.titleId('equation:seed=anna')).toBe('equation');
  app.assignment.setName('Boris');
  await eventually(() => expect(app.state.board.id).toBe('referee:seed=boris'));
  expect(app.view).toBe('course');
  expect(await app.open('equation:seed=anna')).toBe(false);
});

test('a name typed in one tab reaches the other, unless its host gives one', async () => {
  const notify = createNotifier();
  const assignment = await packed({ personal: true });
  const apps = await Promise.all(
    [undefined, undefined, 'Dana'].map((student) => settled({ assignment, student })),
  );
  for (const app of apps) app.storage.setRemember(true);
  apps[0].assignment.setName('Anna');
  notify();
  await Promise.all(apps.map((app) => app.assignment.whenReady()));
  expect(apps.map((app) => app.assignment.current.student)).toEqual(['Anna', 'Anna', 'Dana']);
});

test('a variant that two problems draw is solved once, and earns the points of both', async () => {
  const problems = ['referee', 'equation', 'referee:seed=other'];
  const assignment = await packed({ personal: true, problems });
  const { app } = await startApp({ assignment, student: 'Anna' });
  expect(offeredIds(app)).toEqual(['referee:seed=anna', 'equation:seed=anna']);
  app.progress.addSubmission('referee:seed=anna', SOLVED);
  app.progress.addSubmission('row-fleet', SOLVED);
  expect(scoreOf(app)).toEqual({ earned: 200, total: 300, solved: 1, problems: 2 });
  expect(app.nextProblem.id).toBe('equation:seed=anna');
});

test('an opened editorial survives another tab’s write, a file, and either side of an import', async () => {
  const [first, second] = [await openTab(), await openTab()];
  second.app.progress.get('referee');
  for (const id of ['referee', 'equation']) first.app.progress.markEditorialOpened(id);
  second.app.progress.editText('referee', 'code', 'python', 'theirs');
  const opened = { referee: { editorial: true }, equation: { editorial: true } };
  const { archive } = await readArchive(writeArchive(second.exported()), SNAPSHOT_FORMAT);
  expect(archive.programs).toMatchObject(opened);

  for (const winner of ['file', 'device']) {
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    const { app, device } = await openTab();
    app.progress.editText('referee', 'code', 'python', 'ours');
    merge(archive, device, winner);
    expect(collectPrograms(device)).toMatchObject(opened);
  }
});

test('the longest hand-in is known by its start, and its name fits a file system', async () => {
  const assignment = { ...ASSIGNMENT, title: '題'.repeat(100) };
  const student = '名'.repeat(100);
  const file = writeArchive({ assignment, programs: {}, drafts: {}, student });
  expect(await kindOfArchive(file)).toBe('homework');
  const name = homeworkFileName(student, assignment);
  expect(name).toMatch(/^seabattle-名+_題+\.json$/);
  expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
});
