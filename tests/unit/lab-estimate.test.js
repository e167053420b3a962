// The page's side of an estimate, against a core whose rounds the test ends one by one.
import { expect, test, vi } from 'vitest';
import { resultDetail } from '../../web/app/element/events.js';
import { LabState } from '../../web/features/lab/lab-state.js';
import { abortable } from '../../web/lib/abortable.js';
import { realCore } from './support.js';

/** Only the board `...` is estimated, in three rounds. The last offers the exact odds. */
async function startEstimating() {
  const rounds = [];
  const results = [];
  async function call(name, args, options) {
    const reply = await realCore.call(name, name === 'labAnalysis' ? [args[0], {}] : args, options);
    if (name !== 'labAnalysis' || args[0].marks !== '...') return reply;
    const { refinement: { round } = { round: 0 }, allowSlow } = args[1];
    const ended = new Promise((end, fail) => {
      rounds.push({ name: allowSlow ? 'exact' : round, end, fail, ...options });
    });
    if (allowSlow || round > 0) await abortable(ended, options.signal);
    const estimate = round < 2 ? { next: { round: round + 1 } } : { exactSeconds: 20 };
    return allowSlow ? reply : { ...reply, output: `round ${round}`, estimate };
  }
  const onResult = (board) => results.push(resultDetail(board));
  const lab = new LabState({ lab: { fleet: '1', marks: '...' } }, { core: { call }, onResult });
  await lab.refresh();
  const started = (name) =>
    vi.waitFor(() => {
      const last = rounds.at(-1);
      expect([last.name, last.signal.aborted]).toEqual([name, false]);
      return last;
    }, 10_000);
  const end = async (name) => {
    (await started(name)).end();
    await new Promise(setImmediate);
  };
  return { lab, rounds, results, started, end };
}

test('each round is shown, and the host is told only of the last', async () => {
  const { lab, results, end } = await startEstimating();
  const shown = () => [lab.state.analysis.output, lab.output, lab.pending.isStale];
  expect(shown()).toEqual(['round 0', undefined, false]);
  await end(1);
  expect([shown(), results]).toEqual([['round 1', undefined, false], []]);
  await end(2);
  expect(results).toEqual([{ problem: 'lab', input: '...', output: 'round 2', isEstimate: true }]);
  expect(lab.refiner.state.job).toBeUndefined();
});

test('an edit or leaving stops the refining, and coming back repeats no round that ended', async () => {
  const { lab, rounds, started, end } = await startEstimating();
  await end(1);
  const beforeEdit = await started(2);
  lab.setInput('..');
  expect(beforeEdit.signal.aborted).toBe(true);
  await vi.waitFor(() => expect(lab.output).toBe('2\n1 1\n'));

  await lab.undo();
  const beforeLeaving = await started(2);
  lab.suspend();
  expect(beforeLeaving.signal.aborted).toBe(true);
  lab.resume();
  await end(2);
  expect(rounds.map(({ name }) => name)).toEqual([0, 1, 2, 2, 2]);
});

test('exact odds come on request, and the estimate stays if that is stopped', async () => {
  const { lab, results, started, end } = await startEstimating();
  await end(1);
  await end(2);
  void lab.refiner.findExact();
  const stopped = await started('exact');
  stopped.onProgress(0.5);
  expect(lab.refiner.state).toMatchObject({ job: 'exact', done: 0.5 });
  await lab.refiner.refine();
  expect([stopped.signal.aborted, lab.output, results.length]).toEqual([true, 'round 2', 1]);

  void lab.refiner.findExact();
  await end('exact');
  expect(results.at(-1)).toEqual({ problem: 'lab', input: '...', output: '3\n1 1 1\n' });
});

test('if a round fails, the estimate in view is the result', async () => {
  const { lab, results, started } = await startEstimating();
  (await started(1)).fail(new Error('The worker has ended'));
  await vi.waitFor(() => expect(results).toMatchObject([{ output: 'round 0', isEstimate: true }]));
  expect(lab.refiner.state.failure.code).toBe('internal');
});
