import { expect, test, vi } from 'vitest';
import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { Classroom } from '../../web/features/teacher/class/classroom.js';
import { trickyInputs } from '../../web/services/core/queries.js';
import { RunnerError } from '../../web/services/runner/types.js';
import { compilerFor } from './programs.js';
import { createApp, realCore } from './support.js';

const { problems } = (await createApp()).app;

const fileOf = (student, work) =>
  new File(
    [
      JSON.stringify({
        format: 'seabattle-progress',
        version: 1,
        student,
        programs: { 'last-boat': work },
      }),
    ],
    `${student}.json`,
  );
const claimingOk = (code) => ({ submission: { coding: 'python', code, verdict: 'OK' } });

async function judged(files, compile = compilerFor('last-boat')) {
  const services = { core: realCore, compile, snapshotFormat: SNAPSHOT_FORMAT };
  const classroom = new Classroom(problems, services);
  await classroom.add(files);
  await classroom.judge();
  const row = (entry) => [
    entry.student.name,
    classroom.markingOf(entry).verdict,
    classroom.solvedBy(entry.student),
  ];
  return { classroom, rows: classroom.entries.map(row) };
}

test('claimed verdicts are ignored, drafts are tried, and pasted outputs do not count', async () => {
  const tests = await realCore.call('tests', ['last-boat', false]);
  const tricky = tests.filter((each) => each.tricky).map(({ input, answer }) => [input, answer]);
  const { rows } = await judged([
    fileOf('D', { outputs: Object.fromEntries(tricky) }),
    fileOf('A', claimingOk('zero')),
    fileOf('A', claimingOk('zero')),
    fileOf('B', { ...claimingOk('zero'), code: { cpp: 'right' } }),
    fileOf('C', claimingOk('if')),
  ]);
  expect(rows).toEqual([
    ['A', 'WA', 0],
    ['B', 'OK', 1],
    ['C', 'CE', 0],
    ['D', 'OK', 0],
  ]);
});

test('a runtime that does not start is tried once, and its programs wait', async () => {
  const compile = vi.fn().mockRejectedValue(new RunnerError('download', 'no network'));
  const files = ['A', 'B'].map((name) => fileOf(name, claimingOk('right')));
  const { classroom, rows } = await judged(files, compile);
  expect(rows.map(([, verdict]) => verdict)).toEqual(['?', '?']);
  expect([compile.mock.calls.length, classroom.waiting.length]).toEqual([1, 2]);
});

test('pasted outputs are judged against the inputs stored with them', async () => {
  const { classroom, rows } = await judged([
    fileOf('A', { outputs: { '1 7\n.......\n': '7', '1 2\n..\n': '' } }),
    fileOf('B', { outputs: { '1 7\n.......\n': '6' } }),
  ]);
  expect(rows.map(([, verdict]) => verdict)).toEqual(['OK', 'WA']);
  const total = (await trickyInputs(realCore, 'last-boat')).length;
  expect(classroom.markingOf(classroom.entries[0]).coverage).toEqual({ count: 1, total });
});

test('removing a file and clearing the table are undone, verdicts and all', async () => {
  const { classroom } = await judged(['A', 'B'].map((name) => fileOf(name, claimingOk('zero'))));
  const { students } = classroom.state;
  classroom.remove(students[0]);
  classroom.clear();
  classroom.undoRemoval();
  expect(classroom.state.students).toEqual([students[1]]);
  classroom.undoRemoval();
  expect([classroom.state.students, classroom.waiting]).toEqual([students, []]);
});
