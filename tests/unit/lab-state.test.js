import { expect, test, vi } from 'vitest';
import { Look } from '../../wasm/types.js';
import { LabState } from '../../web/features/lab/lab-state.js';
import { labStorage, MODES } from '../../web/features/lab/work.js';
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
  board.setRules('text', { fleet: 'L4' });
  await core.idle();
  expect(board.failure.message).toContain('“L4” is not a ship');
  expect(board.state.fleet.map(({ name, ships }) => [name, ships])).toEqual([
    ['2', 2],
    ['1', 1],
  ]);
});

/** A Lab whose analyses never end once `stall()` is called. That resolves to the next one's options. */
async function startStallingLab(work) {
  let onAnalysis;
  const call = (name, args, options) =>
    name === 'labAnalysis' && onAnalysis
      ? new Promise(() => onAnalysis(options))
      : realCore.call(name, args);
  const onResult = vi.fn();
  const lab = new LabState({ lab: work }, { core: { call }, onResult });
  await lab.refresh();
  onResult.mockClear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const stall = () =>
    new Promise((resolve) => {
      onAnalysis = resolve;
    });
  return { lab, onResult, stall };
}

test('slow work shows the board, marks the last answer stale, then drops it for progress', async () => {
  const { lab, onResult, stall } = await startStallingLab({ fleet: '1', marks: '...' });
  lab.point([0, 0]);
  expect(lab.state.pointed.mark).toBeDefined();
  const stalled = stall();
  lab.setInput('..o');
  const { signal, onProgress } = await stalled;
  expect(lab.output).toBeUndefined();

  vi.advanceTimersToNextTimer();
  expect([lab.lookAt([0, 2]), lab.scene.answer]).toEqual([Look.missed, '']);
  vi.advanceTimersToNextTimer();
  expect([lab.pending.isStale, lab.state.pointed.mark]).toEqual([true, undefined]);
  vi.advanceTimersToNextTimer();
  onProgress(0.5);
  expect([lab.pending.state.done, lab.scene.board.heat.length]).toEqual([0.5, 0]);
  await lab.stop();
  expect([signal.aborted, lab.pending.state.phase]).toEqual([true, 'stopped']);
  expect(onResult).not.toHaveBeenCalled();
});

test('a refusal to answer is not reported for the next work', async () => {
  const { lab, stall } = await startStallingLab({ mode: 'deal', fleet: '2', marks: '.' });
  expect(lab.failure.message).toContain('cannot be placed');
  const stalled = stall();
  lab.setInput('..');
  await stalled;
  expect(lab.failure).toBeUndefined();
});

test('a fleet that cannot be placed is refused at the control that set it', async () => {
  const { board, core } = await startLab({ mode: 'deal' });
  const refusals = async () => {
    await core.idle();
    return ['game', 'ships', 'text'].map((control) => board.refusalAt(control)?.code);
  };
  board.setRules('text', { fleet: '3 2' });
  expect(await refusals()).toEqual([undefined, undefined, undefined]);
  board.setRules('game', { touching: 'none' });
  expect(await refusals()).toEqual(['impossible', undefined, undefined]);
  await board.addShip('#');
  expect(await refusals()).toEqual([undefined, 'impossible', undefined]);
  board.setInput('....');
  expect(await refusals()).toEqual([undefined, undefined, undefined]);
  expect(board.failure.code).toBe('impossible');
});

test('a refused edit is forgotten on undo and in another mode', async () => {
  const { board } = await startLab();
  for (const moveOn of [() => board.undo(), () => board.setMode('validate')]) {
    await board.edit(tap([0, 0]), {});
    await board.edit({ kind: 'resize', rows: 500, columns: 500, numbers: '' });
    expect(board.refusal.reason.code).toBe('too-large');
    await moveOn();
    expect(board.refusal.reason).toBeUndefined();
  }
});

test('Deal shows the marks of Count until its board is changed, and never changes them', async () => {
  const { board, core } = await startLab({ input: 'oo.o..' });
  board.setMode('deal');
  await core.idle();
  expect([board.output, board.shared.lab.marks]).toEqual(['..#.##\n', 'oo.o..']);
  await board.edit({ kind: 'clear' });
  expect([board.input, board.work.marks]).toEqual(['......\n', 'oo.o..']);
  expect(board.shared.lab).not.toHaveProperty('marks');
  board.useCountMarks();
  expect(board.input).toBe('oo.o..');
});

test('a broken board is not drawn as another mode’s, and a waiting tap stays out of that mode', async () => {
  const { board, core } = await startLab({ input: '?' });
  board.setMode('validate');
  await core.idle();
  const tapped = board.edit(tap([0, 0]), {});
  board.setMode('count');
  await tapped;
  await core.idle();
  expect([board.scene, board.input]).toEqual([undefined, '?']);
});

test('rules changed in one mode can be had back in another', async () => {
  const { board } = await startLab();
  board.setMode('validate');
  board.setRules('text', { fleet: '3' });
  board.setInput('###');
  board.setMode('count');
  await board.undo();
  expect([board.work.fleet, board.work.drawing, board.canUndo]).toEqual(['2 1', '###', false]);
});

test('a draft’s text has the fleet and each board that was changed', () => {
  const lab = { fleet: '2', drawing: '##\n', dealMarks: 'o..' };
  expect([labStorage.textOf({ lab }), labStorage.textOf({})]).toEqual(['2\n\n##\n\no..', '']);
});

const OWN_KEYS = {
  count: ['marks'],
  validate: ['drawing', 'anyNumber'],
  hardest: ['order'],
  deal: ['dealMarks', 'seed'],
};

test.each([1, 2, 3, 4, 5])('random actions %i touch only the mode in view', async (seed) => {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const { board: lab, core } = await startLab();
  // Deal draws its seed when it is first opened.
  for (const mode of ['deal', 'count']) lab.setMode(mode);
  // One group for all typing, as when the mode is changed with no pause.
  const typing = {};
  const edits = [
    () => lab.edit(tap([0, below(2)]), {}),
    () =>
      lab.edit({
        kind: 'swap',
        cells: [
          [0, 0],
          [0, 1],
        ],
      }),
    () => lab.edit({ kind: 'clear' }),
    () => lab.edit({ kind: 'resize', rows: 1 + below(3), columns: 2 + below(3), numbers: '' }),
    () => lab.setInput(pick(['?', '..#.', 'x,,\n,,', '2 1 3']), typing),
    () => lab.undo(),
    () => lab.undo(),
    () => lab.redo(),
    () => lab.setRules('text', { fleet: pick(['1', '2 1', '?']), touching: pick(['none', 'any']) }),
  ];
  const editsOfMode = {
    count: [],
    validate: [
      () => lab.setRules('text', { anyNumber: !lab.work.anyNumber }),
      () => lab.edit({ kind: 'random', seed: below(99) }),
    ],
    hardest: [() => lab.edit({ kind: 'preset', preset: 'random', seed: below(99) })],
    deal: [() => lab.dealAgain(), () => lab.useCountMarks()],
  };
  const workOf = (mode) => OWN_KEYS[mode].map((key) => lab.work[key]);
  const first = MODES.map(workOf);

  for (let step = 0; step < 150; step++) {
    const switches = below(4) === 0;
    const { mode } = lab.work;
    const others = MODES.filter((other) => switches || other !== mode);
    const before = others.map(workOf);
    await (switches ? lab.setMode(pick(MODES)) : pick([...edits, ...editsOfMode[mode]])());
    await core.idle();
    expect(others.map(workOf)).toEqual(before);
    if (!switches) expect(lab.work.mode).toBe(mode);

    const link = JSON.parse(JSON.stringify(lab.shared));
    const inView = ['mode', 'fleet', 'touching', ...OWN_KEYS[lab.work.mode]];
    if (lab.work.mode === 'deal' && !link.lab.dealMarks) inView.push('marks');
    expect(inView).toEqual(expect.arrayContaining(Object.keys(link.lab)));
    const opened = new LabState(link, { core });
    await opened.refresh();
    expect([opened.input, opened.output]).toEqual([lab.input, lab.output]);
  }

  for (const mode of MODES) {
    lab.setMode(mode);
    while (lab.canUndo) await lab.undo();
  }
  expect(MODES.map(workOf)).toEqual(first);
});

test('choosing the Lab’s tab again does not start the work again', async () => {
  const { app, core } = await startLab();
  await app.showTab('lab');
  await core.idle();
  expect(core.calls).toEqual([]);
});
