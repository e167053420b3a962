import { expect, test } from 'vitest';
import { startApp, tap } from './support.js';

const EMPTY = '2 3\n...\n...\n';

test('a tap is one call, which brings the text, the answer and the cell’s explanation', async () => {
  const { board, core, results } = await startApp({ input: EMPTY });
  // A finger points and taps at once.
  board.point([0, 0]);
  await board.edit(tap([0, 0]), {});
  expect([board.input, board.output]).toEqual(['2 3\n*..\n...\n', '3\n']);
  expect(board.state.pointed.mark).toBeDefined();
  await core.idle();
  expect(core.calls).toEqual(['view']);
  expect(results.map(({ output }) => output)).toEqual(['6\n', '3\n']);
});

test('a second tap that comes before the first is answered is not lost', async () => {
  const { board } = await startApp({ input: EMPTY });
  await Promise.all([board.edit(tap([0, 0]), {}), board.edit(tap([0, 0]), {})]);
  expect(board.input).toBe(EMPTY);
  await board.undo();
  expect(board.input).toBe('2 3\n*..\n...\n');
});

test('taps go from water to a ship, a hit and water again', async () => {
  const { board } = await startApp({ problem: 'damage-report', input: '1 2\n--' });
  for (const answer of ['1 0 0', '0 0 1', '0 0 0']) {
    await board.edit(tap([0, 0]), {});
    expect(board.scene.answer).toBe(answer);
  }
});

test('a stroke does what its first cell calls for, and is one step of undo', async () => {
  const input = '1 4\n.*.*\n';
  const { board } = await startApp({ input });
  const stroke = {};
  await board.edit(tap([0, 0]), stroke);
  board.edit(tap([0, 1]), stroke);
  await board.edit(tap([0, 2]), stroke);
  expect(board.input).toBe('1 4\n****\n');
  await board.undo();
  expect([board.input, board.canUndo, board.canRedo]).toEqual([input, false, true]);
});

test('text typed while an edit is on its way wins', async () => {
  const { board, core } = await startApp({ input: EMPTY });
  const typed = '1 2\n..';
  const { call } = core;
  core.call = (...args) => {
    core.call = call;
    const reply = call(...args);
    board.setInput(typed);
    return reply;
  };
  await board.edit(tap([0, 0]), {});
  await core.idle();
  expect([board.input, board.output]).toEqual([typed, '2\n']);
});

test('a broken input keeps the scene, and a button’s edit starts from the last good one', async () => {
  const { board, core, results } = await startApp({ input: '1 2\n*.' });
  const { scene } = board;
  board.setInput('1 2\n*?');
  await core.idle();
  expect([board.scene, board.output]).toEqual([scene, undefined]);
  expect(results.at(-1).error).toMatchObject({ code: 'stray-character', line: 2, column: 2 });
  await board.edit({ kind: 'clear' });
  expect([board.input, board.output, board.state.error]).toEqual(['1 2\n..\n', '2\n', undefined]);
});

test('a refused edit changes nothing, and the next good one withdraws the refusal', async () => {
  const { board } = await startApp({ input: EMPTY });
  await board.edit({ kind: 'resize', rows: 5000, columns: 5000 });
  expect([board.input, board.canUndo]).toEqual([EMPTY, false]);
  expect(board.refusal.reason.message).toContain('cells to store');
  await board.edit(tap([0, 0]), {});
  expect(board.refusal.reason).toBeUndefined();
});

test('a tried edit hands its refusal to the caller, and the board says nothing', async () => {
  const { board } = await startApp({ input: EMPTY });
  const refusal = await board.tryEdit({ kind: 'resize', rows: 5000, columns: 5000 });
  expect(refusal.message).toContain('cells to store');
  expect([board.input, board.refusal.reason]).toEqual([EMPTY, undefined]);
  expect(await board.tryEdit({ kind: 'resize', rows: 1, columns: 2 })).toBeUndefined();
  expect(board.input).toBe('1 2\n..\n');
});

test('a tap on a drawn output is one call, and leaves the input alone', async () => {
  const { app, board, core } = await startApp({ problem: 'hardest-fleet' });
  const { input } = board;
  app.setSketching(true);
  await core.idle();
  core.calls.length = 0;
  await board.edit(tap([0, 0]), {});
  await core.idle();
  expect([board.input, board.work.sketch.slice(0, 2)]).toEqual([input, '#.']);
  expect(core.calls.filter((name) => name !== 'statistic')).toEqual(['view']);
});

test('a new wrong answer turns to its field once, and is reported once', async () => {
  const { board, core, requests, verdicts } = await startApp({
    problem: 'l-ships',
    input: '2 1 1 * 1 2 **',
  });
  await requests.add({ output: 'YES 1 YES 2' });
  await core.idle();
  expect(board.scene.part).toBe(1);
  board.showPart(0);
  await core.idle();
  expect(board.scene.part).toBe(0);
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['WA']);
});

test('adding a field turns to it, and undo turns back', async () => {
  const { board, core } = await startApp({ problem: 'l-ships', input: '1 1 1 *' });
  await board.edit({ kind: 'add-part' });
  expect([board.work.part, board.scene.part, board.scene.parts.length]).toEqual([1, 1, 2]);
  await board.undo();
  await core.idle();
  expect([board.work.part, board.scene.parts.length]).toEqual([0, 1]);
});

test('a tap just after choosing another field edits the one in view, and then turns', async () => {
  const { board, core } = await startApp({ problem: 'l-ships', input: '2\n1 1\n.\n1 1\n.\n' });
  board.showPart(1);
  await board.edit(tap([0, 0]), {});
  await core.idle();
  expect([board.input, board.scene.part]).toEqual(['2\n1 1\n*\n1 1\n.\n', 1]);
});

test('a text or a file of more than 32 MB is refused by its size', async () => {
  const { board, core } = await startApp({ input: EMPTY });
  const huge = '.'.repeat(33 * 2 ** 20);
  await board.openInput(new Blob([huge]));
  expect(board.refusal.reason.message).toContain('larger than 32 MB');
  expect(board.input).toBe(EMPTY);
  board.setInput(huge);
  await core.idle();
  expect(board.state.error.message).toContain('larger than 32 MB');
});

const NEW_INPUTS = {
  typed: ({ board }, input) => board.setInput(input),
  'taken from a sample': ({ board }, input) => board.replaceInput(input),
  'set by the host': ({ board }, input) => board.assign({ input }),
};

for (const [how, give] of Object.entries(NEW_INPUTS)) {
  test(`queued taps, an undo and the rest of a stroke miss an input that is ${how}`, async () => {
    const started = await startApp({ input: EMPTY });
    const { board, core } = started;
    const stroke = {};
    const queued = [board.edit(tap([0, 0]), stroke), board.edit(tap([0, 1]), {}), board.undo()];
    const input = '2 2\n..\n..\n';
    give(started, input);
    await Promise.all([...queued, board.edit(tap([1, 1]), stroke)]);
    await core.idle();
    expect([board.input, board.output, board.refusal.reason]).toEqual([input, '4\n', undefined]);
    await board.edit(tap([0, 0]), {});
    expect(board.input).toBe('2 2\n*.\n..\n');
  });
}

test('queued taps miss an input that the host sets again unchanged, but outlive a typed output', async () => {
  const { board } = await startApp({ input: EMPTY });
  const dropped = board.edit(tap([0, 0]), {});
  board.assign({ input: EMPTY });
  const kept = board.edit(tap([1, 2]), {});
  board.setAttempt('3', { submit: true });
  await Promise.all([dropped, kept]);
  expect(board.input).toBe('2 3\n...\n..*\n');
});

for (const [action, act] of Object.entries({
  undo: ({ board }) => board.undo(),
  redo: ({ board }) => board.redo(),
  'a new input': ({ board }) => board.setInput('1 1\n.\n'),
  'another problem': ({ app }) => app.open('equation'),
  'another tab': ({ app }) => app.showTab('program'),
  'the Lab': ({ app }) => app.showTab('lab'),
})) {
  test(`a refusal does not stay after ${action}`, async () => {
    const started = await startApp({ input: EMPTY });
    const { board } = started;
    await board.edit({ kind: 'resize', rows: 5000, columns: 5000 });
    expect(board.refusal.reason).toBeDefined();
    await act(started);
    expect(board.refusal.reason).toBeUndefined();
  });
}

test('a refusal that comes after the user has left the problem is not shown', async () => {
  const { app, board } = await startApp({ input: EMPTY });
  const refused = board.edit({ kind: 'resize', rows: 5000, columns: 5000 });
  await app.open('equation');
  await refused;
  expect(board.refusal.reason).toBeUndefined();
});
