// The student's count of solved problems against the teacher's.
import { expect, test, vi } from 'vitest';
import { collectPrograms } from '../../web/features/course/merge.js';
import { totalsOf } from '../../web/features/course/results.js';
import { packAssignment } from '../../web/services/assignment/assignment.js';
import { trickyInputs } from '../../web/services/core/queries.js';
import { judgeProgram, verdictOf } from '../../web/services/judge/judging.js';
import { readOutputFile } from '../../web/services/judge/output-file.js';
import { countSolved } from '../../web/services/progress/solved.js';
import { compile, handIn, judged } from './class-support.js';
import { resultsFile } from './results-text.js';
import { createApp, realCore } from './support.js';

/** A problem of the course, a warm-up and a variant. */
const IDS = ['last-boat', 'equation', 'equation:seed=own'];
const ASSIGNMENT = {
  id: 'week',
  title: '',
  problems: ['equation', 'last-boat'],
  hints: true,
  editorials: true,
  personal: false,
};

async function program(problem, name) {
  const source = { coding: 'python', code: `${name} ${problem}` };
  const job = { core: realCore, problem };
  const options = { stopAtFirstFailure: false, shrink: false };
  const judging = await judgeProgram(job, (await compile(source)).program, options);
  return { submission: { ...source, verdict: verdictOf(judging), points: judging.score.points } };
}

const file = async (problem, options) =>
  readOutputFile(realCore, await resultsFile(problem, options));

async function pasted(problem) {
  const outputs = {};
  for (const input of await trickyInputs(realCore, problem))
    outputs[input] = (await realCore.call('solve', [problem, input, 0])).output;
  return { submission: { coding: 'other', code: '', verdict: 'OK', points: 0 }, outputs };
}

/** All that a student may do on a problem, each with whether it solves it. */
const actionsOn = async (problem) => [
  [true, await program(problem, 'right')],
  [true, await file(problem, { source: 'begin end.' })],
  [true, await file(problem)],
  [false, await program(problem, 'zero')],
  [false, await file(problem, { isWrong: (_input, i) => i === 0 })],
  [false, await pasted(problem)],
  [false, await pasted(problem)],
];

test('the student and the teacher count the same problems as solved', async () => {
  let state = 15;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const actions = await Promise.all(IDS.map(actionsOn));
  const [files, expected] = [[], {}];
  for (let student = 0; student < 24; student++) {
    const assignment = student % 2 === 0 ? undefined : ASSIGNMENT;
    const { app } = await createApp(assignment && { assignment: await packAssignment(assignment) });
    if (assignment) await vi.waitFor(() => expect(app.assignment.current).toBeDefined(), 20_000);
    const solved = new Set();
    for (let step = below(7); step >= 0; step--) {
      const index = below(IDS.length);
      const [id, choices] = [IDS[index], actions[index]];
      const [solves, { submission, outputs = {} }] = choices[below(choices.length)];
      for (const [input, text] of Object.entries(outputs))
        app.progress.editText(id, 'outputs', input, text);
      app.progress.addSubmission(id, submission);
      if (solves && (assignment?.problems.includes(id) ?? true)) solved.add(id);
    }
    expect(totalsOf(app).solved).toBe(solved.size);
    expected[`Student ${student}`] = solved.size;
    const ids = assignment?.problems ?? app.boardIds;
    const programs = collectPrograms({ ids, progress: app.progress });
    files.push(handIn(`Student ${student}`, programs, { assignment }));
  }
  expect(new Set(Object.values(expected))).toEqual(new Set([0, 1, 2, 3]));

  const counted = {};
  for (const half of [0, 1]) {
    const { rows } = await judged(files.filter((_, i) => i % 2 === half));
    for (const { name, solved } of rows) counted[name] = solved;
  }
  expect(counted).toEqual(expected);
});

test('a warm-up or a variant joins the total once it is solved', () => {
  const offered = [
    { id: 'a', warmUp: false },
    { id: 'b', warmUp: false },
    { id: 'w', warmUp: true },
  ];
  const count = (scope, solved) =>
    countSolved(scope, (id) => (solved.includes(id) ? { coding: 'c', verdict: 'OK' } : undefined));
  expect(count({ offered, worked: ['a:seed=1'] }, [])).toEqual({ solved: 0, problems: 2 });
  expect(count({ offered, worked: ['a:seed=1'] }, ['w', 'a:seed=1'])).toEqual({
    solved: 2,
    problems: 4,
  });
  expect(count({ offered: offered.slice(2), worked: [] }, [])).toEqual({ solved: 0, problems: 1 });
});
