import { readFileSync } from 'node:fs';
import { CoreClient } from '../../wasm/client.js';
import { startNodeThread } from '../../wasm/node-thread.js';
import { resultDetail, verdictDetail } from '../../web/app/element/events.js';
import { HostRequests } from '../../web/app/element/host-requests.js';
import { BOARD_KINDS, SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { readOptions } from '../../web/app/options.js';
import { AppState } from '../../web/services/state/app-state.js';
import { filesOf } from '../../web/services/texts/problem-files.js';

export const realCore = new CoreClient(startNodeThread);

export const sample = (name) =>
  readFileSync(new URL(`../formats/${name}`, import.meta.url), 'utf8').trim();

export const tap = (...cells) => ({ kind: 'tap', cells });

/** The real core, with the names of the calls that it answered, and a way to wait for them all. */
function watchedCore() {
  const pending = new Set();
  const calls = [];
  return {
    calls,
    call(name, ...rest) {
      const reply = realCore.call(name, ...rest);
      const done = reply
        .then(() => calls.push(name))
        .catch(() => undefined)
        .finally(() => pending.delete(done));
      pending.add(done);
      return reply;
    },
    async idle() {
      do {
        await Promise.all(pending);
        await new Promise(setImmediate);
      } while (pending.size > 0);
    },
  };
}

/** The state of an element with these attributes, before anything is opened. */
export async function createApp(attributes = {}) {
  const core = watchedCore();
  const results = [];
  const verdicts = [];
  const app = new AppState(
    readOptions((name) => attributes[name] ?? null),
    {
      core,
      boardKinds: BOARD_KINDS,
      snapshotFormat: SNAPSHOT_FORMAT,
      onResult: (board) => results.push(resultDetail(board)),
      onVerdict: (problem, verdict) => verdicts.push(verdictDetail(problem, verdict)),
    },
  );
  await app.start();
  await Promise.all(app.problems.stock.map(({ id }) => filesOf(id).load()));
  return { app, core, results, verdicts };
}

/** The same once it has started and answered. */
export async function startApp(attributes = {}) {
  const created = await createApp(attributes);
  const { app, core } = created;
  const requests = new HostRequests(app);
  const { problem, tab, coding } = app.options;
  requests.add({ ...attributes, problem, tab, coding });
  await requests.start();
  await core.idle();
  core.calls.length = 0;
  return { ...created, requests, board: app.state.board };
}
