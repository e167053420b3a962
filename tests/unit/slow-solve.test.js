import { expect, test, vi } from 'vitest';
import { abortable } from '../../web/lib/abortable.js';
import { startApp, tap } from './support.js';

const game = (row) => `1 ${row.length}\n${row}\n1 0 0 0\n`;

/** An app in which the calls that `isSlow` picks do not end until `finish`. Time stands still. */
async function startSlow(attributes, isSlow) {
  const started = await startApp(attributes);
  const { core } = started;
  const { call } = core;
  const held = [];
  core.call = (name, args, options) => {
    if (!isSlow(name, args[0])) return call(name, args, options);
    const released = new Promise((resolve) => held.push({ resolve, ...options }));
    return abortable(released, options.signal).then(() => call(name, args, options));
  };
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  return {
    ...started,
    held,
    async wait(milliseconds) {
      await core.idle();
      vi.advanceTimersByTime(milliseconds);
    },
    async finish() {
      core.call = call;
      for (const { resolve } of held) resolve();
      await core.idle();
    },
  };
}

const startCounting = () =>
  startSlow(
    { problem: 'count-fleets', input: game('...') },
    (name, request) => name === 'view' && !request.allowOutline,
  );

test('a quick answer is never marked stale', async () => {
  const { board, wait, finish } = await startCounting();
  const { scene } = board;
  await board.edit(tap([0, 0]), {});
  await wait(50);
  expect([board.pending.isStale, board.scene, board.output]).toEqual([false, scene, undefined]);
  await finish();
  await wait(1000);
  expect([board.pending.isStale, board.output]).toEqual([false, '2\n']);
});

test('a slow answer leaves the new input on the board, with its own notes and the progress', async () => {
  const { board, held, results, wait, finish } = await startCounting();
  board.setInput(game('.'.repeat(11)));
  await wait(100);
  expect([board.pending.isStale, board.pending.isLong]).toEqual([true, false]);
  await wait(300);
  held.at(-1).onProgress(0.25);
  expect(board.pending.state).toEqual({ phase: 'slow', done: 0.25 });
  expect(board.scene).toMatchObject({ answer: '', marks: [], board: { columns: 11 } });
  expect(board.notes).toHaveLength(1);
  await finish();
  expect([board.pending.isStale, board.scene.answer]).toEqual([false, '11']);
  expect(results.map(({ output }) => output)).toEqual(['3\n', '11\n']);
});

test('taps do not wait for a slow answer, and Stop loses none', async () => {
  const { board, held, wait, finish } = await startCounting();
  await board.edit(tap([0, 0]), {});
  await wait(400);
  board.edit(tap([0, 1]), {});
  await board.stop();
  await wait(0);
  expect([board.input, board.pending.state.phase]).toEqual([game('oo.'), 'stopped']);
  expect(held.every(({ signal }) => signal.aborted)).toBe(true);
  await finish();
  expect(board.output).toBeUndefined();
  await board.refresh();
  expect([board.output, board.pending.isStale]).toEqual(['1\n', false]);
});

test('a file is read without waiting for a slow answer', async () => {
  const { board, held, wait } = await startCounting();
  board.setInput(game('....'));
  await wait(400);
  const opened = board.openInput(new Blob([game('..')]));
  expect(held[0].signal.aborted).toBe(true);
  await opened;
  expect(board.input).toBe(game('..'));
});

test('the last verdict and the last error do not stand during a slow answer', async () => {
  const { app, board, wait, finish } = await startSlow(
    { problem: 'count-fleets', input: game('...'), output: '3' },
    (name, request) => name === 'view' && !request.allowOutline,
  );
  expect(board.state.judgement.verdict).toBe('OK');
  board.setInput(game('....'));
  await wait(100);
  expect(board.state.judgement).toBeUndefined();
  board.setInput('?');
  await wait(0);
  expect(board.state.error).toBeDefined();
  board.setInput(game('.....'));
  await wait(100);
  expect(board.state.error).toBeUndefined();
  await finish();
  expect(app.openProblem.state.judgement.verdict).toBe('WA');
});

test('with no outline, the last scene is marked stale and takes no taps', async () => {
  const { board, wait, finish } = await startSlow(
    { input: '1 2\n..\n' },
    (name) => name === 'view',
  );
  board.setInput('1 3\n...\n');
  await wait(100);
  expect([board.isSceneStale, board.isSceneOfOtherInput]).toEqual([true, true]);
  await finish();
  expect([board.isSceneStale, board.output]).toEqual([false, '3\n']);
});

test('a cell’s slow explanation is not stood in for by the last cell’s', async () => {
  let isSlow = false;
  const { board, wait } = await startSlow(
    { problem: 'count-fleets', input: game('...') },
    () => isSlow,
  );
  await board.point([0, 0]);
  expect(board.state.pointed.mark).toBeDefined();
  isSlow = true;
  void board.point([0, 1]);
  await wait(400);
  expect(board.state.pointed).toEqual({ cell: [0, 1] });
});

/** An app whose core forecasts 98 s for any field of four cells, unless it is told the answer. */
async function startAsking(attributes = {}) {
  const started = await startApp({ problem: 'count-fleets', input: game('...'), ...attributes });
  const { core } = started;
  const { call } = core;
  const counted = { forecasts: 0, longJobs: 0 };
  core.call = async (name, args, options) => {
    const [{ input, allowOutline, allowSlow, knownAnswer }] = args;
    const isLong = name === 'view' && input.startsWith('1 4') && !allowOutline && !knownAnswer;
    const reply = await call(name, args, options);
    if (!isLong) return reply;
    counted[allowSlow ? 'longJobs' : 'forecasts']++;
    return allowSlow ? reply : { error: { code: 'too-slow', cause: { args: { seconds: '98' } } } };
  };
  started.board.setInput(game('....'));
  await core.idle();
  return { ...started, counted };
}

test('a long job waits for the user, and is neither forecast nor done twice', async () => {
  const { board, core, results, counted } = await startAsking();
  expect([board.pending.question, board.output, board.failure]).toEqual([98, undefined, undefined]);
  expect(board.scene).toMatchObject({ answer: '', board: { columns: 4 } });
  board.setTracing(true);
  await board.point([0, 0]);
  await core.idle();
  expect([board.pending.question, core.calls.includes('inspect')]).toEqual([98, false]);
  expect(results).toHaveLength(1);

  await board.proceed();
  expect([board.pending.isStale, results.at(-1).output]).toEqual([false, '4\n']);
  board.setSubject('attempt');
  board.setAttempt('5', { submit: true });
  await core.idle();
  expect(board.state.judgement.verdict).toBe('WA');
  expect(counted).toEqual({ forecasts: 1, longJobs: 1 });
});

test('agreeing to one long job does not agree to the next, and undo keeps its answer', async () => {
  const { board, core, counted } = await startAsking();
  await board.proceed();
  await board.edit(tap([0, 0]), {});
  await core.idle();
  expect([board.input, board.pending.question]).toEqual([game('o...'), 98]);
  await board.undo();
  await core.idle();
  expect([board.output, board.pending.isStale, counted.longJobs]).toEqual(['4\n', false, 1]);
});

test('a run’s check waits for the long job, or until the input is changed', async () => {
  const { board, core } = await startAsking();
  const { signal } = new AbortController();
  const answered = vi.fn();
  void board.slowAnswerTo(board.input, signal).then(answered);
  await core.idle();
  expect(answered).not.toHaveBeenCalled();
  await board.proceed();
  await core.idle();
  expect(answered).toHaveBeenCalledWith('4\n');

  board.setInput(game('o...'));
  await core.idle();
  const dropped = board.slowAnswerTo(board.input, signal);
  board.setInput(game('..'));
  expect(await dropped).toBeUndefined();
});
