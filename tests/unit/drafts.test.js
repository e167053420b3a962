import { expect, test } from 'vitest';
import { DraftStore, loadDraft } from '../../web/app/page/drafts.js';
import { openByOptions, openLink } from '../../web/app/page/opening.js';
import { toFragment } from '../../web/services/storage/link.js';
import { createApp } from './support.js';

const MINE = '1 3\n...';
const LINKED = '1 5\n.....';

/** A full page on `last-boat`, whose saved draft is MINE. */
async function pageWithDraft() {
  const { app } = await createApp();
  const drafts = new DraftStore(app, false);
  const save = () => {
    drafts.setUnsaved(app.snapshot);
    drafts.save();
  };
  await openByOptions(app, drafts, app.options, {});
  app.state.board.setInput(MINE);
  save();
  const visit = async (work) => openLink(app, drafts, await toFragment(work, Infinity), undefined);
  const choose = (label) =>
    app.notices.state.byTopic.draft.actions.find((action) => action.label === label).run();
  return { app, drafts, save, visit, choose };
}

test('a link’s work does not replace the draft, which can be had back', async () => {
  const { app, save, visit, choose } = await pageWithDraft();
  await visit({ problem: 'last-boat', input: LINKED });
  save();
  expect([app.state.board.input, loadDraft('last-boat').input]).toEqual([LINKED, MINE]);
  await choose('link.back');
  save();
  expect([app.state.board.input, loadDraft('last-boat').input]).toEqual([MINE, MINE]);
  expect(app.notices.state.byTopic).toEqual({});
});

test('a link’s work can be made the draft', async () => {
  const { drafts, visit, choose } = await pageWithDraft();
  await visit({ problem: 'last-boat', input: LINKED });
  await choose('link.keep');
  drafts.save();
  expect(loadDraft('last-boat').input).toBe(LINKED);
});

test('a second link leaves the draft that the first one hid', async () => {
  const { app, save, visit } = await pageWithDraft();
  await visit({ problem: 'last-boat', input: LINKED });
  save();
  await visit({ problem: 'equation', input: 'x+1=9' });
  await app.open('last-boat');
  save();
  expect(loadDraft('last-boat').input).toBe(MINE);
});

test('a link to the draft itself asks nothing', async () => {
  const { app, visit } = await pageWithDraft();
  await visit({ problem: 'last-boat', input: MINE });
  expect(app.notices.state.byTopic).toEqual({});
});

test('newer work from another tab is not overwritten', async () => {
  const { drafts, save } = await pageWithDraft();
  const newer = { ...loadDraft('last-boat'), version: 1, input: LINKED };
  localStorage.setItem('seabattle:draft:last-boat', JSON.stringify(newer));
  drafts.noteChangeElsewhere('last-boat');
  save();
  expect(loadDraft('last-boat').input).toBe(LINKED);
});

test('an input with no problem named is for the first, whatever was open last', async () => {
  const { app: before, save } = await pageWithDraft();
  await before.open('equation');
  save();
  for (const [values, id] of [
    [{}, 'equation'],
    [{ input: MINE }, 'last-boat'],
  ]) {
    const { app } = await createApp();
    await openByOptions(app, new DraftStore(app, false), app.options, values);
    expect(app.state.board.id).toBe(id);
  }
});
