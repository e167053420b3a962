import { expect, test } from 'vitest';
import '../../web/features/program/feature.js';
import { ProgramState } from '../../web/features/program/program-state.js';
import { Translator } from '../../web/lib/translator.js';
import { compilerFor } from './programs.js';
import { realCore, startApp } from './support.js';

const t = Translator.for('en');
const python = (code) => ({ coding: 'python', code });

async function startProgram(attributes) {
  const started = await startApp({ tab: 'program', input: '1 3\n*..', ...attributes });
  const reports = [];
  const program = new ProgramState(started.app, {
    core: started.core,
    compile: compilerFor('last-boat'),
    onReport: (_problem, report) => reports.push(report),
  });
  await started.core.idle();
  return { ...started, program, submissions: program.state.submissions, reports };
}

test('a right program passes every test and the random inputs, and is recorded', async () => {
  const { app, submissions, reports } = await startProgram();
  await submissions.submit(python('right'));
  const total = (await realCore.call('tests', ['last-boat', false])).length;
  expect(submissions.state.judging).toMatchObject({ phase: 'done', randomPassed: 100 });
  expect(reports).toMatchObject([{ verdict: 'OK', program: { passed: total, total } }]);
  expect(app.progress.standing('last-boat')).toBe('solved');
});

test('a wrong program’s shrunk failure is shown in place of the student’s input', async () => {
  const { app, board, core, submissions, reports } = await startProgram();
  await submissions.submit(python('zero'));
  await core.idle();
  expect(reports).toMatchObject([{ verdict: 'WA', input: '1 1\n.\n', output: '0\n' }]);
  expect(app.displayedBoard.input).toBe('1 1\n.\n');
  expect(app.displayedBoard.state.judgement.verdict).toBe('WA');
  expect(app.snapshot.input).toBe('1 3\n*..');
  app.setCoding('cpp');
  expect(app.displayedBoard).toBe(board);
});

test('a compile error is reported, and a stop before any failure is not', async () => {
  const { submissions, reports } = await startProgram();
  await submissions.submit(python('if'));
  const stopped = submissions.submit(python('right'));
  submissions.stop();
  await stopped;
  expect(reports).toMatchObject([{ verdict: 'CE', message: 'no such program' }]);
  expect(submissions.state).toMatchObject({ job: undefined, runnerError: undefined });
});

test('passing an exercise reveals the answer', async () => {
  const { app, core, submissions } = await startProgram({ exercise: 'program' });
  await submissions.run(python('right'));
  await core.idle();
  expect([submissions.state.shown.verdict, app.displayedBoard.scene.answer]).toEqual(['OK', '']);
  await submissions.submit(python('right'));
  await core.idle();
  expect(app.displayedBoard.scene.answer).toBe('1');
});

test('pasted outputs are stored, and reported together once all are judged', async () => {
  const { app, core, program, submissions, reports } = await startProgram({ coding: 'other' });
  await submissions.choosePasting(true);
  const { inputs } = submissions.pasted.state;
  for (const each of inputs) {
    expect(reports).toEqual([]);
    submissions.problem.showPreview(each);
    expect(app.isEditable).toBe(false);
    program.setAttempt(each.output);
    await core.idle();
  }
  expect(reports).toMatchObject([{ verdict: 'OK', program: { passed: inputs.length } }]);
  expect(Object.keys(app.progress.get('last-boat').outputs)).toHaveLength(inputs.length);
  expect(app.progress.standing('last-boat')).toBe('checked');
});

test('pasted outputs follow an import, and typing one leaves the others', async () => {
  const { app, core, program, submissions } = await startProgram({ coding: 'other' });
  await submissions.choosePasting(true);
  const { inputs } = submissions.pasted.state;
  for (const { input } of inputs) app.progress.editText('last-boat', 'outputs', input, 'imported');
  submissions.problem.showPreview(inputs[0]);
  program.setAttempt('typed');
  await core.idle();
  const expected = inputs.map((_, i) => (i === 0 ? 'typed' : 'imported'));
  expect(inputs.map(({ work }) => work.attempt)).toEqual(expected);
  expect(Object.values(app.progress.get('last-boat').outputs)).toEqual(expected);
  expect(app.history.all).toMatchObject([{ input: inputs[0].input, output: 'imported' }]);
});

test('an output for an input that is no longer a test is still shown', async () => {
  const { app, core, submissions } = await startProgram();
  app.progress.editText('last-boat', 'outputs', '1 7\n.......\n', '7');
  app.setCoding('other');
  await submissions.choosePasting(true);
  await core.idle();
  expect(submissions.pasted.state.inputs.at(-1).state.judgement.verdict).toBe('OK');
});

test('shared code hides the draft, and editing it keeps the draft as the earlier one', async () => {
  const { app, program } = await startProgram();
  program.draft.write('mine');
  app.loadSharedCode('shared');
  expect([program.draft.source(t).code, program.draft.isHidden]).toEqual(['shared', true]);
  expect(app.progress.get('last-boat').code).toEqual({ python: 'mine' });
  program.draft.write('shared!');
  expect(program.draft.versions(t)[0]).toEqual(['earlier', 'mine']);
});

test('a file chooses its language by its name, or is refused', async () => {
  const { program } = await startProgram();
  await program.openCode(new File(['// a'], 'A.CXX'));
  expect(program.draft.source(t)).toEqual({ coding: 'cpp', code: '// a' });
  await program.openCode(new File(['begin end.'], 'a.pas'));
  expect(program.fileRefusal.reason.key).toBe('code.foreign');
  expect(program.draft.source(t).code).toBe('// a');
});
