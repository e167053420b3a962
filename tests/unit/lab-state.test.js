import { expect, test, vi } from 'vitest';
import { LabState } from '../../web/features/lab/lab-state.js';
import { DEFAULT_WORK } from '../../web/features/lab/work.js';
import { Notices } from '../../web/services/state/notices.js';
import { realCore, startApp, tap } from './support.js';

const startLab = (attributes) =>
  startApp({ problem: 'lab', fleet: '2 1', touching: 'any', input: '.....', ...attributes });

test('a tap marks with the brush, and a second one takes the mark off', async () => {
  const { board, core } = await startLab();
  await board.edit(tap([0, 4]), {});
  await core.idle();
  expect([board.input, board.scene.answer]).toEqual(['....o\n', '6']);
  expect(core.calls).toEqual(['labView', 'labAnalysis']);
  board.setBrush('hit');
  await board.edit(tap([0, 4]), {});
  expect(board.input).toBe('....x\n');
  await board.edit(tap([0, 4]), {});
  expect(board.input).toBe('.....\n');
});

test('a broken fleet keeps its pictures, and a drawing that is no ship is refused', async () => {
  const { board, core } = await startLab();
  expect((await board.addShip('#.#')).message).toContain('joined');
  expect(await board.addShip('..../.##.')).toBeUndefined();
  expect(board.work.fleet).toBe('2 1 2');
  await core.idle();
  board.setRules({ fleet: 'L4' });
  await core.idle();
  expect(board.failure.message).toContain('“L4” is not a ship');
  expect(board.state.fleet.map(({ name, ships }) => [name, ships])).toEqual([
    ['2', 2],
    ['1', 1],
  ]);
});

test('slow work shows the board, then its progress, and can be stopped', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let onAnalysis;
  const analysis = new Promise((resolve) => {
    onAnalysis = resolve;
  });
  const call = (name, args, options) =>
    name === 'labAnalysis' ? new Promise(() => onAnalysis(options)) : realCore.call(name, args);
  const onResult = vi.fn();
  const lab = new LabState(
    { lab: DEFAULT_WORK },
    { core: { call }, notices: new Notices(), onResult },
  );
  lab.resume();
  const { signal, onProgress } = await analysis;

  vi.advanceTimersToNextTimer();
  expect([lab.scene.board.rows, lab.state.progress]).toEqual([10, undefined]);
  vi.advanceTimersToNextTimer();
  onProgress(0.5);
  expect(lab.state.progress).toBe(0.5);
  lab.stop();
  expect([signal.aborted, lab.state.refusal, lab.state.progress]).toEqual([
    true,
    'stopped',
    undefined,
  ]);
  expect(onResult).not.toHaveBeenCalled();
});

test('choosing the Lab’s tab again does not start the work again', async () => {
  const { app, core } = await startLab();
  await app.showTab('lab');
  await core.idle();
  expect(core.calls).toEqual([]);
});
