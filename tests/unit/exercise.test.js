import { expect, test, vi } from 'vitest';
import { startApp } from './support.js';

const exercise = (attributes) => startApp({ exercise: 'answer', ...attributes });

test.each([
  ['damage-report', '1 4 X-SX', '6026'],
  ['best-cell', '2 2 .# ..', '0400'],
  ['sure-hit', '5 1 2 1 00100', '00400'],
  ['largest-ship', '1 4 1 1 1 1 1', '2000'],
  ['count-fleets', '1 3 .o. 1 0 0 0', '040'],
])('%s shows the input, and nothing of the answer', async (problem, input, looks) => {
  const { board, results } = await exercise({ problem, input });
  const { board: drawn, marks, answer } = board.scene;
  expect(drawn.looks.join('')).toBe(looks);
  expect([drawn.labels.length, drawn.heat.length, marks, answer]).toEqual([0, 0, [], '']);
  expect(results).toEqual([{ problem, input }]);
});

test('a wrong answer does not say which field it got wrong, or why', async () => {
  const { board, core, verdicts } = await exercise({ problem: 'l-ships', input: '2 1 1 * 1 2 **' });
  board.setAttempt('YES 1 YES 2', { submit: true });
  await core.idle();
  expect(verdicts).toMatchObject([{ verdict: 'WA', message: 'Wrong answer.' }]);
  expect(board.scene.part).toBe(0);
});

test('typing is not judged, a right answer reveals, and a new input conceals again', async () => {
  const { app, board, core, requests, verdicts } = await exercise({
    problem: 'equation',
    input: 'x+1=9',
  });
  board.setAttempt('8', { submit: false });
  await core.idle();
  expect([verdicts, app.isConcealed, app.isEditable]).toEqual([[], true, false]);

  board.submitAttempt();
  await core.idle();
  expect(verdicts).toMatchObject([{ verdict: 'OK' }]);
  expect([app.isConcealed, board.scene.answer, app.isEditable]).toEqual([false, '8', false]);

  await requests.add({ input: 'x-1=7' });
  expect([app.isConcealed, board.state.judgement, board.work.attempt]).toEqual([
    true,
    undefined,
    '',
  ]);
  await core.idle();
  expect(board.scene.answer).toBe('');
});

test('the answer on the board is hidden as soon as the exercise is set', async () => {
  const { app, board, core } = await startApp({ problem: 'equation', input: 'x+1=9' });
  app.setOptions({ ...app.options, exercise: true });
  expect(board.scene).toBeUndefined();
  await core.idle();
  expect(board.scene.answer).toBe('');
});

test('after the worker fails, the same answer can be checked again', async () => {
  const { board, core, verdicts } = await exercise({ problem: 'equation', input: 'x+1=9' });
  vi.spyOn(core, 'call').mockRejectedValueOnce(new Error('the worker died'));
  board.setAttempt('8', { submit: true });
  await core.idle();
  expect(board.state.error.code).toBe('internal');
  board.submitAttempt();
  await core.idle();
  expect(verdicts).toMatchObject([{ verdict: 'OK' }]);
});
