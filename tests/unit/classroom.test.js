// How the class table marks work.
import { expect, test, vi } from 'vitest';
import { SavedAssignments } from '../../web/features/teacher/assignment/saved-assignments.js';
import { failingTest } from '../../web/features/teacher/class/failing-test.js';
import { gradeSheet } from '../../web/features/teacher/class/grade-sheet.js';
import { Translator } from '../../web/lib/translator.js';
import { problemsFor } from '../../web/services/assignment/personal.js';
import { trickyInputs } from '../../web/services/core/queries.js';
import { judgeProgram } from '../../web/services/judge/judging.js';
import { countSolved } from '../../web/services/progress/solved.js';
import { RunnerError } from '../../web/services/runner/types.js';
import { boat, claimingOk, compile, handIn, judged, openTable, shown } from './class-support.js';
import { realCore } from './support.js';

const ASSIGNMENT = {
  id: 'week1',
  title: 'Week 1',
  problems: ['equation', 'last-boat'],
  due: Date.parse('2026-03-01T12:00Z'),
  hints: true,
  editorials: true,
  personal: false,
};

const outputFile = (points, more) => ({
  submission: {
    coding: 'other',
    code: 'begin end.',
    verdict: points === 100 ? 'OK' : 'WA',
    points,
    outputFile: { sourceName: 'a.pas' },
    ...more,
  },
});

const exported = ({ chosen, rows }) =>
  gradeSheet(Translator.for('en'), chosen.sheet, chosen.columns, rows).rows.map(({ grades }) =>
    grades.map((grade) => grade?.points),
  );

test('claims are ignored, groups earn points, and the best program counts', async () => {
  const classroom = await judged([
    boat('A', 'zero'),
    boat('A', 'zero'),
    boat('B', { ...claimingOk('zero'), code: { cpp: 'right' } }),
    boat('C', 'if'),
    boat('D', { ...claimingOk('zero'), code: { c: 'small' } }),
  ]);
  expect(classroom.rows.map(({ solved }) => solved)).toEqual([0, 1, 0, 0]);
  expect(shown(classroom).slice(0, 3).join(' ')).toBe('A,0 B,100 C,0');
  const cell = classroom.rows[3].cells[0];
  const groups = Object.fromEntries(cell.shown.mark.groups);
  expect(groups).toMatchObject({ small: 30, largest: 0 });
  expect(cell).toMatchObject({
    claimed: 100,
    points: Object.values(groups).reduce((a, b) => a + b),
  });

  const failed = await failingTest(
    realCore,
    cell.shown,
    'last-boat',
    classroom.store.settings.seed,
  );
  expect([failed.input.length >= 2000, failed.output]).toEqual([true, '-1']);
});

test.each(['last-boat', 'equation', 'row-fleet'])(
  'memorised public answers to %s earn only the fixed edge cases',
  async (problem) => {
    const known = new Map();
    const remember = async () => ({
      program: {
        async run(input, limits) {
          const { program } = await compile({ code: `right ${problem}` });
          const execution = await program.run(input, limits);
          known.set(input, execution.output);
          return execution;
        },
      },
    });
    const job = { core: realCore, problem, signal: new AbortController().signal };
    const options = { stopAtFirstFailure: false, shrink: false };
    await judgeProgram(job, (await remember()).program, options);
    const run = async (input) => ({ end: 'finished', output: known.get(input) ?? '?', log: '' });
    expect((await judgeProgram(job, { run }, options)).score.points).toBe(100);

    const classroom = await openTable({ compile: async () => ({ program: { run } }) });
    await classroom.add([handIn('A', { [problem]: claimingOk('table') })]);
    classroom.store.changeSettings({ seed: 'private' });
    await classroom.judgeAll();
    expect(classroom.rows[0].total).toBeLessThanOrEqual(20);
  },
);

test('a results file is self-reported, and counts only if it is better', async () => {
  const classroom = await judged([
    boat('A', outputFile(100)),
    boat('B', { ...outputFile(30), code: { python: 'right' } }),
    boat('C', { ...outputFile(30), code: { python: 'zero' } }),
    boat('D', outputFile(100, { code: 'right', outputFile: { sourceName: 'a.py' } })),
  ]);
  expect(shown(classroom).join(' ')).toBe('A,100* B,100 C,30* D,100');
  expect(classroom.rows.map(({ solved }) => solved)).toEqual([1, 1, 0, 1]);
});

test('a better results file leaves a program’s verified points in the export', async () => {
  const { chosen, rows } = await judged([boat('A', { ...outputFile(100), code: { c: 'small' } })]);
  const [grade] = gradeSheet(Translator.for('en'), chosen.sheet, chosen.columns, rows).rows[0]
    .grades;
  expect(grade).toMatchObject({ points: 100, basis: 'self-reported' });
  expect(grade.verified).toBeGreaterThanOrEqual(30);
  expect(grade.verified).toBeLessThan(100);
});

test('what the page cannot judge is no 0, and takes the teacher’s points', async () => {
  const classroom = await judged([
    boat('A', 'header'),
    boat('B', { outputs: { '1 7\n.......\n': '7', '1 2\n..\n': '' } }),
    boat('C', { outputs: { '1 7\n.......\n': '6' } }),
    new File(['begin end.'], 'Dina last-boat.pas'),
  ]);
  expect(shown(classroom).join(' ')).toBe('A,? B,? C,? Dina,?');
  expect(exported(classroom).flat()).toEqual(Array(4).fill(undefined));
  const [right, wrong] = [1, 2].map((row) => classroom.rows[row].cells[0].shown.mark);
  const total = (await trickyInputs(realCore, 'last-boat')).length;
  expect([right.verdict, wrong.verdict]).toEqual(['OK', 'WA']);
  expect(right.reason.en).toContain(`only 1, and the page asks for ${total}`);

  classroom.enterPoints(classroom.rows[3], 'last-boat', 80);
  expect([shown(classroom)[3], exported(classroom)[3]]).toEqual([['Dina', '80°'], [80]]);
});

test('a runtime that does not start is tried once, and its programs wait', async () => {
  const failing = vi.fn().mockRejectedValue(new RunnerError('download', 'no network'));
  const classroom = await judged([boat('A', 'right'), boat('B', 'zero')], { compile: failing });
  expect([shown(classroom).join(' '), failing.mock.calls.length]).toEqual(['A,… B,…', 1]);
  failing.mockImplementation(compile);
  await classroom.judgeAll();
  expect(shown(classroom).join(' ')).toBe('A,100 B,0');
});

test('an endless program waits for the others, and identical ones are judged once', async () => {
  const runs = [];
  const counting = async (source) => {
    const { program } = await compile(source);
    runs.push(source.code);
    const run = (input, { seconds }) => {
      if (source.code === 'endless') runs.push(seconds);
      return program.run(input);
    };
    return { program: { run } };
  };
  const files = ['endless', 'right', 'endless', 'right'].map((code, i) => boat(`S${i}`, code));
  const classroom = await judged(files, { compile: counting });
  const { seconds, stated } = await realCore.call('runLimits', ['last-boat']);
  expect(runs).toEqual(['endless', stated.seconds, 'right', 'endless', seconds, seconds]);
  expect(shown(classroom).join(' ')).toBe('S0,0 S1,100 S2,0 S3,100');
});

test('a personal assignment is judged on the variant of the name, not of the file', async () => {
  const assignment = { ...ASSIGNMENT, problems: ['last-boat'], personal: true };
  const [annas] = await problemsFor(realCore, assignment, 'Anna');
  const program = { [annas]: claimingOk(`right ${annas}`) };
  const classroom = await judged([
    handIn('Anna', program, { assignment }),
    handIn('Boris', program, { assignment }),
    handIn('Vera', { [annas]: outputFile(100) }, { assignment }),
  ]);
  expect(classroom.chosen.columns).toEqual(['last-boat']);
  const [anna, boris, vera] = classroom.rows.map(({ cells }) => cells[0]);
  expect(anna).toMatchObject({ points: 100, otherId: undefined });
  expect(boris).toMatchObject({ otherId: annas, pending: 'other-rules' });
  expect(vera).toMatchObject({ points: undefined, pending: 'other-variant' });
});

test('a source is not failed on a variant drawn from its file’s name', async () => {
  const assignment = { ...ASSIGNMENT, personal: true };
  const [, own] = await problemsFor(realCore, assignment, 'Boris Li');
  const classroom = await judged([
    handIn('???', { equation: claimingOk('zero') }, { assignment }),
    new File(['zero'], 'Boris_A.py'),
    new File([`right ${own}`], 'Boris_B.py'),
  ]);
  expect(classroom.state.unprepared.map(({ student }) => student.name)).toEqual(['???']);
  expect(exported(classroom)).toEqual([[0, undefined]]);
  classroom.store.changeSettings({ roster: { students: [{ key: '1', name: 'Boris Li' }] } });
  await classroom.prepare();
  await classroom.judgeAll();
  expect(shown(classroom)).toEqual([['Boris Li', '0', '100']]);
});

test('a source is judged on the variant of Moodle’s name, and is not failed on it', async () => {
  const assignment = { ...ASSIGNMENT, problems: ['last-boat'], personal: true };
  const source = async (moodleName, typedName) => {
    const [own] = await problemsFor(realCore, assignment, typedName);
    return new File([`right ${own}`], `${moodleName}_assignsubmission_file_a.py`);
  };
  const classroom = await openTable();
  new SavedAssignments(classroom.storage).save(assignment);
  classroom.store.changeSettings({
    roster: { students: [{ key: '1', name: 'Ли Анна Петровна' }] },
  });
  classroom.choose(assignment.id);
  await classroom.add([await source('Анна Ли_1', 'Ли Анна'), await source('Пётр Ким_2', 'Петя')]);
  await classroom.judgeAll();
  expect(exported(classroom)).toEqual([[100], [undefined]]);
});

test('work that an edit of the assignment puts on other rules gets no 0', async () => {
  const classroom = await judged([
    handIn(
      'A',
      { 'last-boat': claimingOk('right'), equation: claimingOk('zero') },
      { assignment: ASSIGNMENT },
    ),
    handIn(
      'B',
      { equation: { ...outputFile(100), code: { python: 'zero' } } },
      { assignment: ASSIGNMENT },
    ),
  ]);
  expect(exported(classroom)).toEqual([
    [0, 100],
    [100, undefined],
  ]);
  new SavedAssignments(classroom.storage).save({ ...ASSIGNMENT, personal: true });
  await classroom.prepare();
  await classroom.judgeAll();
  expect(classroom.rows.map(({ cells }) => cells.map((cell) => cell?.pending))).toEqual([
    [undefined, 'other-rules'],
    ['other-variant', undefined],
  ]);
});

test('a source keeps its problem when the problems are reordered or removed', async () => {
  const classroom = await openTable();
  const saved = new SavedAssignments(classroom.storage);
  saved.save(ASSIGNMENT);
  const older = { ...ASSIGNMENT, problems: ['row-fleet', 'equation'] };
  await classroom.add([
    handIn('Mark', {}, { assignment: older }),
    new File(['right equation'], 'Lee_A.py'),
  ]);
  await classroom.judgeAll();
  saved.save({ ...ASSIGNMENT, problems: ['last-boat', 'equation'] });
  expect(shown(classroom)[0]).toEqual(['Lee', '', '100']);
  saved.save({ ...ASSIGNMENT, problems: ['last-boat'] });
  expect([shown(classroom)[0], classroom.rows[0].unplaced.length]).toEqual([['Lee', ''], 1]);
});

test('the next assignment’s sources can have a sheet of their own', async () => {
  const classroom = await judged([boat('Lee', 'right', { assignment: ASSIGNMENT })]);
  new SavedAssignments(classroom.storage).save({ ...ASSIGNMENT, id: 'week2' });
  classroom.choose('week2');
  await classroom.add([new File(['zero'], 'Lee_A.py')]);
  expect(shown(classroom)).toEqual([['Lee', '…', '']]);
  classroom.clear();
  expect(shown(classroom)).toEqual([['Lee', '', '100']]);
});

test('two problems that give one variant both earn points, and count as one solved', async () => {
  const assignment = { ...ASSIGNMENT, problems: ['equation', 'equation:seed=2'], personal: true };
  const assigned = await problemsFor(realCore, assignment, 'Anna');
  const work = claimingOk('right equation');
  const classroom = await judged([
    handIn('Anna', { [assigned[0]]: work }, { assignment }),
    new File(['right equation'], 'Boris_A.py'),
    new File(['zero'], 'Boris_B.py'),
  ]);
  expect(countSolved({ assigned }, () => work.submission).solved).toBe(1);
  expect(classroom.rows.map(({ total, solved }) => [total, solved])).toEqual([
    [200, 1],
    [200, 1],
  ]);
});

test('the teacher’s copy of an assignment outranks a file’s, and sheets do not mix', async () => {
  const classroom = await openTable();
  new SavedAssignments(classroom.storage).save(ASSIGNMENT);
  const edited = { ...ASSIGNMENT, due: undefined, problems: ['last-boat'] };
  await classroom.add([
    boat('A', 'right', { assignment: edited, handedIn: '2026-03-01T14:00Z' }),
    boat('A', 'zero'),
  ]);
  await classroom.judgeAll();
  expect([shown(classroom), classroom.rows[0].lateBy]).toEqual([[['A', '', '100']], 7_200_000]);
  classroom.choose('');
  expect(shown(classroom)).toEqual([['A', '…']]);
});

test('a re-sent hand-in joins its row, and is late only if it counts; namesakes stay apart', async () => {
  const at = (day) => ({ assignment: ASSIGNMENT, handedIn: `2026-${day}T12:00Z` });
  const more = { 'last-boat': claimingOk('right'), equation: claimingOk('right equation') };
  const classroom = await judged([
    boat('Anna', 'right', at('02-28')),
    handIn('Anna', { ...more, equation: claimingOk('zero') }, at('03-05')),
    boat('Boris', 'right', at('02-28')),
    handIn('Boris', more, at('03-02')),
    boat('Ivan', 'right', at('02-27')),
    boat('Ivan', 'zero', at('02-28')),
  ]);
  expect(classroom.rows.map(({ name, total, lateBy }) => [name, total, lateBy])).toEqual([
    ['Anna', 100, 0],
    ['Boris', 200, 86_400_000],
    ['Ivan', 100, 0],
    ['Ivan', 0, 0],
  ]);
  classroom.join(classroom.rows[3], classroom.rows[2]);
  expect(shown(classroom).slice(2)).toEqual([['Ivan', '', '100']]);
  classroom.join(classroom.rows[2], undefined);
  expect(classroom.rows).toHaveLength(4);
});

test('a source whose problem is unclear waits for the teacher, and holds the grade back', async () => {
  const classroom = await judged([
    boat('Anna', 'right', { assignment: ASSIGNMENT }),
    new File(['right equation'], 'Boris_A.py'),
    new File(['right'], 'Boris.py'),
  ]);
  expect([shown(classroom)[1], exported(classroom)[1]]).toEqual([
    ['Boris', '100', ''],
    [100, undefined],
  ]);
  const [{ file, index }] = classroom.rows[1].unplaced;
  classroom.placeSource(file, index, 'last-boat');
  await classroom.judgeAll();
  expect(classroom.rows[1]).toMatchObject({ total: 200, isPending: false });
});
