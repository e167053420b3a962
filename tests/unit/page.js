// Full pages over one localStorage, as a browser's tabs are.

import { SNAPSHOT_FORMAT } from '../../web/app/features.js';
import { DraftStore } from '../../web/app/page/drafts.js';
import { openAddress, openLink } from '../../web/app/page/opening.js';
import { collectWork } from '../../web/features/course/merge.js';
import { toFragment } from '../../web/services/storage/link.js';
import { createApp } from './support.js';

/** `link` is the work in the address, and `values` are its parameters. */
export async function openTab({ link, ...values } = {}) {
  const { app, core } = await createApp(values);
  app.storage.setRemember(true);
  const drafts = new DraftStore(app, false);
  await app.assignment.whenReady();
  const fragment = link && (await toFragment(link, Infinity));
  await openAddress(app, drafts, { fragment, options: app.options, values });
  const device = {
    get ids() {
      return app.boardIds;
    },
    canHold: (id) => app.isBoardId(id),
    progress: app.progress,
    drafts,
    snapshotFormat: SNAPSHOT_FORMAT,
  };
  return {
    app,
    core,
    drafts,
    device,
    type(input) {
      app.state.board.setInput(input);
      drafts.save();
    },
    visit: async (work) => openLink(app, drafts, await toFragment(work, Infinity), undefined),
    notice: (topic) => app.notices.state.byTopic[topic]?.text.key,
    choose: (label) =>
      Object.values(app.notices.state.byTopic)
        .flatMap(({ actions = [] }) => actions)
        .find((action) => action.label === label)
        .run(),
    exported: () => collectWork(device),
    close() {
      drafts.save();
      drafts.stop();
      app.setRunning(false);
    },
  };
}

/** Tells the open tabs of every change in localStorage, which a browser does a little later. */
export function createNotifier() {
  let reported = {};
  return () => {
    const now = { ...localStorage };
    const changed = Object.keys({ ...reported, ...now }).filter(
      (key) => reported[key] !== now[key],
    );
    reported = now;
    for (const key of changed) dispatchEvent(Object.assign(new Event('storage'), { key }));
  };
}

/** Makes localStorage refuse to hold more than this many characters. */
export function limitStorage(characters) {
  const sizeOf = (entries) => Object.entries(entries).flat().join('').length;
  Object.defineProperty(localStorage, 'setItem', {
    configurable: true,
    value(key, text) {
      if (sizeOf({ ...localStorage, [key]: text }) > characters) throw new Error('Quota exceeded');
      localStorage[key] = text;
    },
  });
}
