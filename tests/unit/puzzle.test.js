// The puzzle's state, with the real core.
import { inflateSync } from 'node:zlib';
import { signal } from '@preact/signals-core';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';

import { wrapperError } from '../../wasm/error.js';
import { PuzzleState } from '../../web/features/puzzle/puzzle-state.js';
import { localDate } from '../../web/features/puzzle/recipes.js';
import { toFragment } from '../../web/services/storage/link.js';
import { WorkStorage } from '../../web/services/storage/work-storage.js';
import { createApp, realCore, sample } from './support.js';

const KEY = 'seabattle:puzzle:sample';
const SAVED = JSON.parse(sample('puzzle-v1.json'));
const LINK = sample('puzzle-link-v1.txt');
const SMALL = { side: 6, level: 'easy' };
const BLANK = Array(6).fill('......');

const until = (check) => vi.waitFor(() => expect(check()).toBeTruthy(), { timeout: 20_000 });
const store = (change) => localStorage.setItem(KEY, JSON.stringify({ ...SAVED, ...change }));
const setNow = (time) => vi.setSystemTime(new Date(time));
const mark = (kind, from, to = from) => ({ kind, from, to });
const infoOf = (puzzles) => puzzles.state.current.state.info;
const marksOf = (puzzles) => puzzles.state.current.state.view.marks;

function reportChanges() {
  for (const key of Object.keys(localStorage))
    dispatchEvent(Object.assign(new Event('storage'), { key }));
}

async function openTab(packed, { core = realCore, remember = true } = {}) {
  const storage = new WorkStorage();
  storage.setRemember(remember);
  const puzzles = new PuzzleState(core, storage, signal(packed));
  puzzles.resume();
  onTestFinished(() => puzzles.suspend());
  await until(() => puzzles.state.current ?? puzzles.state.linkFaults ?? puzzles.state.failure);
  return puzzles;
}

async function solveByHints(solving) {
  for (let step = 0; step < 150 && !solving.state.view.isSolved; step++) {
    await solving.showHint();
    await solving.applyHint();
  }
  expect(solving.state.view.isSolved).toBe(true);
}

afterEach(() => vi.unstubAllEnvs());

test('the date is that of the user’s time zone', () => {
  const dates = ['Asia/Almaty', 'America/Lima'].map((zone) => {
    vi.stubEnv('TZ', zone);
    return localDate(Date.parse('2027-01-04T22:00Z'));
  });
  expect(dates).toEqual(['2027-01-05', '2027-01-04']);
});

test('everyone gets one puzzle on a date, and another on each other date', async () => {
  const dailyAt = async (time) => {
    setNow(time);
    return infoOf(await openTab(undefined, { remember: false }));
  };
  const week = [];
  for (let day = 11; day <= 18; day++) week.push(await dailyAt(`2027-01-${day}T00:01`));
  expect(await dailyAt('2027-01-11T23:58')).toEqual(week[0]);
  expect(new Set(week.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(8);
  expect(week.map(({ puzzle }) => puzzle.board.length)).toEqual([6, 7, 8, 8, 9, 10, 10, 6]);
  expect(Object.keys(localStorage)).toEqual([]);
}, 60_000);

test('a stored puzzle of version 1 opens whole, and a new day does not take it away', async () => {
  setNow('2027-01-11T09:00');
  store({});
  const puzzles = await openTab();
  const { puzzle, level, source, date, marks } = SAVED;
  expect(infoOf(puzzles)).toEqual({ puzzle, level, source, date });
  expect(puzzles.daily).toBeUndefined();
  await puzzles.openDaily();
  expect(infoOf(puzzles).date).toBe('2027-01-11');
  expect(JSON.parse(localStorage[KEY])).toMatchObject({ marks, erased: SAVED.erased });
});

test('a solved puzzle stays for the day, and then gives way to the next day’s', async () => {
  setNow('2027-01-11T23:00');
  await solveByHints((await openTab()).state.current);
  expect((await openTab()).state.current.state.view.isSolved).toBe(true);
  setNow('2027-01-12T00:01');
  expect(infoOf(await openTab()).date).toBe('2027-01-12');
});

test('a stroke is one step of undo, and so is starting again', async () => {
  const puzzles = await openTab(LINK);
  const solving = puzzles.state.current;
  const stroke = {};
  for (const end of [2, 5, 3]) solving.edit(mark('drag', [1, 0], [1, end]), stroke);
  await solving.edit(mark('ship', [0, 1]));
  const marked = ['.#....', 'oooo..', ...BLANK.slice(2)];
  expect(marksOf(puzzles)).toEqual(marked);
  await solving.startAgain();
  expect(marksOf(puzzles)).toEqual(BLANK);
  await solving.undo();
  expect(marksOf(await openTab())).toEqual(marked);
  solving.undo();
  await solving.undo();
  expect([marksOf(puzzles), solving.canUndo]).toEqual([BLANK, false]);
  await solving.redo();
  expect(marksOf(puzzles)[1]).toBe('oooo..');
});

test('the marks that Start again erased outlast a reload and new puzzles', async () => {
  store({});
  const solving = (await openTab()).state.current;
  for (const action of ['startAgain', 'undo', 'redo']) await solving[action]();
  const later = await openTab();
  for (let i = 0; i < 6; i++) await later.generate(SMALL);

  const puzzles = await openTab(LINK);
  await puzzles.state.current.edit(mark('ship', [0, 5]));
  await puzzles.state.current.restoreErased();
  expect(marksOf(puzzles)).toEqual(SAVED.marks);
  expect((await openTab()).saved.erasedOf(SAVED.puzzle)).toEqual(['.....#', ...BLANK.slice(1)]);
  await puzzles.state.current.startAgain();
  await puzzles.state.current.restoreErased();
  expect([marksOf(puzzles), puzzles.saved.erasedOf(SAVED.puzzle)]).toEqual([
    SAVED.marks,
    undefined,
  ]);
});

test('a deleted puzzle can be put back, and otherwise opens with no marks', async () => {
  store({});
  const puzzles = await openTab();
  await puzzles.generate(SMALL);
  const before = puzzles.saved.all;
  puzzles.saved.putBack(puzzles.remove(SAVED.puzzle));
  expect(puzzles.saved.all).toEqual(before);
  puzzles.remove(SAVED.puzzle);
  expect(Object.keys(localStorage)).toHaveLength(1);
  await puzzles.open({ puzzle: SAVED.puzzle, source: 'link' });
  expect(marksOf(puzzles)).toEqual(BLANK);
});

test('a slow hint gives way to another puzzle, and one that is too large says what to do', async () => {
  const hints = [];
  const call = (name, args, options) =>
    name === 'puzzleHint'
      ? new Promise((_, reject) => hints.push({ ...options, reject }))
      : realCore.call(name, args, options);
  const puzzles = await openTab(LINK, { core: { call } });
  const solving = puzzles.state.current;
  const asked = solving.showHint();
  await until(() => hints[0]);
  hints[0].reject(wrapperError('too-large', ''));
  await asked;
  expect(solving.state.failure).toEqual({ key: 'puzzle.hint.too-large' });

  void solving.showHint();
  await until(() => hints[1]);
  const opening = puzzles.generate(SMALL);
  expect(hints[1].signal.aborted).toBe(true);
  await opening;
});

test('a hint names the earliest mistake, and takes it back', async () => {
  const solving = (await openTab(LINK)).state.current;
  solving.edit(mark('ship', [4, 0]));
  solving.edit(mark('water', [0, 1]));
  await solving.showHint();
  expect(solving.state.hint).toMatchObject({ kind: 'mistake', wrong: [[4, 0]] });
  await solving.applyHint();
  expect(solving.state).toMatchObject({
    hint: undefined,
    view: { marks: ['.o....', ...BLANK.slice(1)] },
  });
});

test('a hint stays while its cells are marked by hand, and goes at any other change', async () => {
  const solving = (await openTab(LINK)).state.current;
  await solving.showHint();
  const { hint } = solving.state;
  await solving.edit(mark('water', hint.water[0]));
  expect(solving.state.hint).toBe(hint);
  await solving.edit(mark('ship', [0, 5]));
  expect(solving.state.hint).toBeUndefined();

  await Promise.all([solving.showHint(), solving.edit(mark('ship', [2, 0]))]);
  expect(solving.state).toMatchObject({
    hint: undefined,
    isSeekingHint: false,
    failure: undefined,
  });
});

test('new puzzles push out neither an unfinished nor an entered one', async () => {
  store({});
  const puzzles = await openTab();
  const entered = { ...SAVED.puzzle, board: BLANK };
  await puzzles.open({ puzzle: entered, source: 'entered' });
  await puzzles.open({ puzzle: entered, source: 'link' });
  for (let i = 0; i < 8; i++) await puzzles.generate(SMALL);
  const { all } = (await openTab()).saved;
  expect(all.map(({ source }) => source)).toEqual([
    ...Array(5).fill('generated'),
    'entered',
    'daily',
  ]);
  await puzzles.open(all.at(-1));
  expect(marksOf(puzzles)).toEqual(SAVED.marks);
});

test('a link of version 1 opens with the reader’s own marks, and holds none', async () => {
  expect(infoOf(await openTab(LINK, { remember: false }))).toMatchObject({
    puzzle: SAVED.puzzle,
    level: 'easy',
  });
  store({});
  const puzzles = await openTab(LINK);
  expect(marksOf(puzzles)).toEqual(SAVED.marks);
  const packed = await puzzles.pack();
  const whole = inflateSync(Buffer.from(packed.slice(3), 'base64url'));
  expect(JSON.parse(whole)).toEqual({ puzzle: SAVED.puzzle, level: 'easy' });
});

test('a link that is cut, newer or no puzzle says so, and stores nothing', async () => {
  const short = await toFragment({ puzzle: { ...SAVED.puzzle, rowSums: [1] } }, Infinity);
  const keys = [];
  for (const packed of [LINK.slice(0, -9), LINK.replace('v1', 'v2'), short])
    keys.push((await openTab(packed)).state.linkFaults[0].key);
  expect(keys).toEqual(['link.broken', 'link.newer', 'puzzle.link.damaged']);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('two tabs keep each other’s marks and puzzles', async () => {
  const [first, second] = [await openTab(LINK), await openTab(LINK)];
  await first.state.current.edit(mark('ship', [0, 1]));
  await second.state.current.edit(mark('ship', [3, 3]));
  reportChanges();
  const both = ['.#....', '......', '......', '...#..', '......', '......'];
  await vi.waitFor(() => expect([first, second].map(marksOf)).toEqual([both, both]));
  await second.generate(SMALL);
  reportChanges();
  await first.state.current.follow();
  expect([marksOf(first), first.saved.all.length]).toEqual([both, 2]);
});

test.each([
  ['damaged', '{"version":1,"puzz'],
  ['from a later release', JSON.stringify({ ...SAVED, version: 2 })],
  ['of another size than its marks', JSON.stringify({ ...SAVED, marks: ['#'] })],
])(
  'an entry that is %s is counted, and left as it is until it is deleted',
  async (_, text) => {
    localStorage.setItem(KEY, text);
    for (const packed of [undefined, LINK]) {
      const puzzles = await openTab(packed);
      await solveByHints(puzzles.state.current);
      expect([puzzles.saved.unreadableCount, localStorage[KEY]]).toEqual([1, text]);
    }
    const { saved } = await openTab();
    saved.removeUnreadable();
    expect([saved.unreadableCount, localStorage[KEY], saved.all.length]).toEqual([0, undefined, 2]);
  },
  60_000,
);

test('a last puzzle that the core refuses is counted, and the day’s opens', async () => {
  store({ puzzle: { ...SAVED.puzzle, fleet: 'ships' } });
  const text = localStorage[KEY];
  const puzzles = await openTab();
  expect(infoOf(puzzles).date).toBe(puzzles.state.today);
  expect([puzzles.saved.unreadableCount, localStorage[KEY]]).toEqual([1, text]);
});

test('with storage full the work stays in memory, and is stored once there is room', async () => {
  const puzzles = await openTab(LINK);
  const full = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await puzzles.state.current.edit(mark('ship', [0, 1]));
  expect(puzzles.saved.isUnsaved).toBe(true);
  full.mockRestore();
  await (await openTab(LINK)).state.current.edit(mark('ship', [0, 5]));
  await puzzles.state.current.edit(mark('ship', [0, 2]));
  expect(puzzles.saved.isUnsaved).toBe(false);
  expect(marksOf(await openTab())[0]).toBe('.##..#');
});

test('a core that does not load is tried again, and damages no entry', async () => {
  store({});
  const core = { call: () => Promise.reject(new Error('offline')) };
  const puzzles = await openTab(undefined, { core });
  expect(puzzles.state.failure).toBeDefined();
  core.call = (...call) => realCore.call(...call);
  await puzzles.retry();
  expect([marksOf(puzzles), puzzles.saved.unreadableCount]).toEqual([SAVED.marks, 0]);
});

test.each([
  [{}, false],
  [{ tab: 'play' }, false],
  [{ tab: 'puzzle' }, true],
  [{ puzzle: LINK }, true],
  [{ panels: 'play puzzle' }, true],
  [{ puzzle: LINK, exercise: '' }, false],
  [{ tab: 'puzzle', assignment: sample('assignment-link-v1.txt') }, false],
])('an embed with %j offers the puzzle: %s', async (attributes, isOffered) => {
  expect((await createApp(attributes)).app.offers('puzzle')).toBe(isOffered);
});
