import { expect, test } from 'vitest';
import { ownerId } from '../../web/app/page/settings.js';
import { createNotifier, limitStorage, openTab } from './page.js';
import { tap } from './support.js';

const MINE = '1 3\n...';
const LINKED = '1 5\n.....';
const EDITED = '1 5\n....*';
const link = { problem: 'last-boat', input: LINKED };

const draftOf = (id = 'last-boat') => JSON.parse(localStorage[`seabattle:draft:${id}`]).input;
const earlierInputs = ({ app }) => app.history.all.map(({ draft }) => draft.input);

/** A tab on `last-boat`, whose saved draft is MINE. */
async function tabWithDraft() {
  const tab = await openTab();
  tab.type(MINE);
  return tab;
}

test('a link’s work does not replace the draft, which can be had back', async () => {
  const { app, drafts, visit, choose } = await tabWithDraft();
  await visit(link);
  await app.showTab('program');
  drafts.save();
  expect([app.state.board.input, draftOf()]).toEqual([LINKED, MINE]);
  await choose('link.back');
  drafts.save();
  expect([app.state.board.input, draftOf()]).toEqual([MINE, MINE]);
  expect(app.notices.state.byTopic).toEqual({});
});

test('a link’s work can be made the draft, and the old one is kept', async () => {
  const tab = await tabWithDraft();
  await tab.visit(link);
  await tab.choose('link.keep');
  expect([draftOf(), earlierInputs(tab), tab.notice('draft')]).toEqual([LINKED, [MINE], undefined]);
});

test('the notice of a link stays with its problem', async () => {
  const { app, visit, notice } = await tabWithDraft();
  await visit(link);
  await app.open('equation');
  expect(notice('draft')).toBeUndefined();
  await app.open('last-boat');
  expect([notice('draft'), app.state.board.input]).toEqual(['link.visiting', LINKED]);
});

test('an edited link outlives a change of problem and a reload, and so does the draft', async () => {
  const first = await tabWithDraft();
  await first.visit(link);
  first.app.state.board.setInput(EDITED);
  await first.app.open('equation');
  first.close();
  const tab = await openTab({ problem: 'last-boat' });
  expect([tab.app.state.board.input, tab.notice('draft')]).toEqual([EDITED, 'link.visiting']);
  await tab.choose('link.back');
  expect([tab.app.state.board.input, draftOf()]).toEqual([MINE, MINE]);
  expect([earlierInputs(tab)[0], tab.notice('draft')]).toEqual([EDITED, undefined]);
});

test('a second link leaves the draft that the first one hid', async () => {
  const { app, drafts, visit } = await tabWithDraft();
  await visit(link);
  await visit({ problem: 'equation', input: 'x+1=9' });
  await app.open('last-boat');
  drafts.save();
  expect(draftOf()).toBe(MINE);
});

test('a link to the draft itself asks nothing', async () => {
  const { app, visit } = await tabWithDraft();
  await visit({ problem: 'last-boat', input: MINE });
  expect(app.notices.state.byTopic).toEqual({});
});

test('one’s own bookmark opens the present draft, and offers what it holds', async () => {
  (await tabWithDraft()).close();
  const own = await openTab({ link: { ...link, owner: ownerId() } });
  expect([own.app.state.board.input, own.notice('draft')]).toEqual([MINE, undefined]);
  await own.choose('bookmark.open');
  expect([own.app.state.board.input, own.notice('bookmark')]).toEqual([LINKED, undefined]);

  const foreign = await openTab({ link: { ...link, owner: 'someone' } });
  expect([foreign.app.state.board.input, foreign.notice('draft')]).toEqual([
    LINKED,
    'link.visiting',
  ]);
});

test.each([true, false])('a change of view overwrites no other tab (told: %s)', async (isTold) => {
  const notify = createNotifier();
  const a = await tabWithDraft();
  const b = await openTab({ link });
  await b.app.open('equation');
  b.drafts.save();
  await a.app.open('equation');
  a.type('x+7=9');
  if (isTold) notify();
  b.app.setCoding('cpp');
  b.drafts.save();
  expect([draftOf('equation'), b.notice('draft')]).toEqual(['x+7=9', 'draft.elsewhere']);
  b.type('x+6=9');
  expect([draftOf('equation'), earlierInputs(b)]).toEqual(['x+6=9', ['x+7=9']]);
});

test('Clear, Random and a paste keep the user’s field, and taps and random fields are not kept', async () => {
  const tab = await tabWithDraft();
  const { board } = tab.app.state;
  await board.edit(tap([0, 0]));
  const drawn = board.input;
  expect(earlierInputs(tab)).toEqual([]);
  for (const seed of [1, 2, 3]) await board.edit({ kind: 'random', seed });
  await board.edit({ kind: 'clear' });
  expect(earlierInputs(tab)).toEqual([drawn]);
  board.setInput(LINKED);
  board.setInput(EDITED);
  board.setInput('2 2\n**\n**');
  expect(earlierInputs(tab)).toEqual([EDITED, drawn]);
});

test('with no room, the work is said to be unsaved, and is still exported', async () => {
  limitStorage(0);
  const tab = await openTab();
  tab.drafts.save();
  expect(tab.notice('unsaved')).toBeUndefined();
  tab.type(MINE);
  await tab.app.open('equation');
  expect(tab.notice('unsaved')).toBe('draft.unsaved');
  expect(tab.exported().drafts).toMatchObject({ 'last-boat': { input: MINE } });
});

test('a link to an unknown problem says so, beside the problem that opens instead', async () => {
  for (const address of [{ link: { problem: 'kraken', input: '1' } }, { problem: 'kraken' }]) {
    const { app, notice } = await openTab(address);
    expect([app.state.board.id, notice('unknown')]).toEqual([
      'last-boat',
      'option.unknown-problem',
    ]);
  }
});

test('an input with no problem named is for the first, whatever was open last', async () => {
  const before = await tabWithDraft();
  await before.app.open('equation');
  before.close();
  expect((await openTab()).app.state.board.id).toBe('equation');
  expect((await openTab({ input: MINE })).app.state.board.id).toBe('last-boat');
});
