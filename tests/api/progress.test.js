import assert from 'node:assert/strict';
import { syncBuiltinESMExports } from 'node:module';
import { test } from 'node:test';
import threads from 'node:worker_threads';
import { createSeaBattle } from 'seabattle';
import { stallLongWork } from '../stalled-work.js';

/** Makes long work stall in the next worker, and in no later one. */
function stallNextWorker() {
  const { Worker } = threads;
  const use = (type) => {
    threads.Worker = type;
    syncBuiltinESMExports();
  };
  use(
    class extends Worker {
      constructor(source, options) {
        super(`(${stallLongWork})(require('node:worker_threads').workerData);${source}`, options);
        use(Worker);
      }
    },
  );
}

// The limit is only so that a job that is never stopped fails the test rather than stalls it.
const LIMIT = { timeout: 120_000 };

test('long work reports progress and can be cancelled, and other calls go on', LIMIT, async () => {
  stallNextWorker();
  const sb = await createSeaBattle();
  const controller = new AbortController();
  const heard = [];
  const onProgress = (fraction) => {
    if (fraction > 0 && heard.push(fraction) === 2) controller.abort();
  };
  const board = Array(10).fill('..........');
  const position = { board, fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };
  const cancelled = sb.heatmap(position, { signal: controller.signal, onProgress });
  const queued = sb.count({ board: ['...'], fleet: '2', touching: 'any' });
  await assert.rejects(cancelled, { name: 'AbortError' });
  assert.equal(await queued, 2n);
  assert.equal(heard.length, 2);
  assert.ok(heard[0] < heard[1] && heard[1] < 1, `${heard}`);
});
