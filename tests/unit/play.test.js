// Play's state, with the real core.
import { signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { DEFAULT_RULES } from '../../web/features/play/game.js';
import { PlayState } from '../../web/features/play/play-state.js';
import { RulesDraft } from '../../web/features/play/rules-draft.js';
import { ScreenState } from '../../web/features/play/screen-state.js';
import { SharedGame } from '../../web/features/play/shared-game.js';
import { toFragment } from '../../web/services/storage/link.js';
import { WorkStorage } from '../../web/services/storage/work-storage.js';
import { createApp, realCore, sample } from './support.js';

const KEY = 'seabattle:game:current';
const SAVED = JSON.parse(sample('game-v1.json'));
const { version: _, ...GAME } = SAVED;

const until = (check) => vi.waitFor(() => expect(check()).toBeTruthy(), { timeout: 20_000 });
const store = (change) => localStorage.setItem(KEY, JSON.stringify({ ...SAVED, ...change }));
const storedShots = () => JSON.parse(localStorage[KEY]).shots;

function remembering() {
  const storage = new WorkStorage();
  storage.setRemember(true);
  return storage;
}

async function openPlay({ core = realCore, storage = remembering() } = {}) {
  const play = new PlayState(core, storage, { player: 0, computer: 0 });
  play.resume();
  await until(() => play.state.match ?? play.state.damage ?? play.state.failure);
  return play;
}

async function openShared(packed) {
  const shared = new SharedGame(realCore, packed);
  await shared.opened;
  return shared.state;
}

test('each visitor is dealt fleets of their own, by the Russian rules', async () => {
  const plays = await Promise.all([1, 2].map(() => openPlay({ storage: new WorkStorage() })));
  const games = plays.map((play) => play.state.match.game);
  expect(games).toMatchObject([DEFAULT_RULES, DEFAULT_RULES]);
  const fleets = games.flatMap(({ player, computer }) => [`${player}`, `${computer}`]);
  expect(new Set(fleets).size).toBe(4);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a stored game of version 1 opens whole', async () => {
  store({});
  const { game, view } = (await openPlay()).state.match;
  expect(game).toEqual(GAME);
  expect(view.shots.map(({ side, reply }) => `${side} ${reply}`)).toEqual([
    'player sunk',
    'player miss',
    'computer hit',
    'computer miss',
  ]);
});

test('a link of version 1 opens whole', async () => {
  const { game, view } = (await openShared(sample('game-link-v1.txt'))).match;
  expect(game).toMatchObject({ ...GAME, shots: expect.any(Array) });
  expect([view.isOver, view.turn, view.shots.length]).toEqual([true, 'player', 23]);
});

test('taps out of turn and on marked cells fire nothing', async () => {
  store({});
  const play = await openPlay();
  await play.shoot([8, 8]);
  expect(play.state.refusedCell).toEqual([8, 8]);
  play.suspend();
  await Promise.all([play.shoot([7, 0]), play.shoot([7, 1])]);
  expect(storedShots()).toEqual([...GAME.shots, [7, 0]]);
  play.resume();
  await until(() => play.state.match.view.turn === 'player');
});

test('the computer goes on after a reload in its turn', async () => {
  store({ shots: GAME.shots.slice(0, 3) });
  const play = await openPlay();
  await until(() => play.state.match.view.turn === 'player');
  expect(storedShots().length).toBeGreaterThan(3);
});

test('ships move only before the first shot, and no shot is fired while they touch', async () => {
  store({ shots: [] });
  const play = await openPlay();
  await play.moveShip(9, () => [1, 4]);
  await play.shoot([0, 0]);
  expect(play.state.match.view.conflict.key).toBe('misplaced.side');
  expect(storedShots()).toEqual([]);
  await play.moveShip(9, () => [9, 9]);
  await play.shoot([0, 0]);
  await Promise.all([play.turnShip(0, 0), play.shuffle(), play.setLevel('random')]);
  expect(play.state.match.game).toEqual({ ...GAME, shots: [[0, 0]] });
});

test('taps during a deal fire nothing in the new game, and leaving drops the deal', async () => {
  store({});
  const play = await openPlay();
  const dropped = play.restart();
  play.suspend();
  await dropped;
  expect(play.state).toMatchObject({ failure: undefined, isDealing: false, match: { game: GAME } });
  play.resume();
  await Promise.all([play.restart(), play.shoot([0, 0])]);
  expect(storedShots()).toEqual([]);
});

test('a tab that has missed another’s move undoes nothing', async () => {
  store({});
  const [first, second] = [await openPlay(), await openPlay()];
  await first.shoot([0, 0]);
  await second.shoot([0, 1]);
  await until(() => second.state.match.game.shots.length === 5);
  expect(storedShots()).toEqual([...GAME.shots, [0, 0]]);
});

test.each([
  [{ shots: [[0, 'a']] }, undefined],
  [{ version: 2 }, undefined],
  [{ shots: [[0, 10]] }, 'bad-game.shot'],
  [{ fleet: '4' }, 'bad-game.fleet'],
])(
  'a stored game with %j is reported, and kept until a new one is asked for',
  async (change, key) => {
    store(change);
    const before = localStorage[KEY];
    const play = await openPlay();
    expect(play.state.damage.cause?.cause.key).toBe(key);
    expect(localStorage[KEY]).toBe(before);
    await play.restart();
    expect(play.state).toMatchObject({ damage: undefined, match: { game: { shots: [] } } });
    expect(localStorage[KEY] === before).toBe('version' in change);
  },
);

test('a core that fails is not taken for a damaged game, and can be tried again', async () => {
  store({});
  const core = { call: () => Promise.reject(new Error('offline')) };
  const play = await openPlay({ core });
  expect(play.state.damage).toBeUndefined();
  core.call = realCore.call.bind(realCore);
  play.retry();
  await until(() => play.state.match);
  expect(play.state.match.game).toEqual(GAME);
});

test('a link that is cut, unfinished or against the rules says so', async () => {
  const faultsOf = async (packed) =>
    (await openShared(packed)).faults.map((fault) => fault.key ?? fault.cause.key);
  const pack = (change) => toFragment({ ...GAME, ...change }, Infinity);
  expect(await faultsOf(sample('game-link-v1.txt').slice(0, -9))).toEqual(['link.broken']);
  expect(await faultsOf('v2.abc')).toEqual(['link.newer']);
  expect(await faultsOf(await pack({}))).toEqual(['play.link.unfinished']);
  expect(await faultsOf(await pack({ rows: 99 }))).toEqual(['play.link.damaged', 'bad-game.size']);
});

test('rules that allow no game leave the game as it was', async () => {
  store({ shots: [] });
  const play = await openPlay();
  const draft = new RulesDraft(realCore, DEFAULT_RULES);
  const apply = () => draft.apply((rules, abort) => play.setRules(rules, abort));
  await draft.change({ rows: 4 });
  expect([await apply(), draft.state.refusal.cause.key]).toEqual([false, 'impossible.game']);
  expect(play.state.match.game.player).toEqual(GAME.player);
  await draft.take({ fleet: 'L3 1', touching: 'any', board: '.....\n'.repeat(4) });
  expect(await apply()).toBe(true);
  expect(play.state.match.game).toMatchObject({ rows: 4, columns: 5, level: GAME.level });
});

test('the hint has the odds that the review shows for the same shot', async () => {
  store({});
  const link = signal(undefined);
  const isShown = signal(true);
  const screen = new ScreenState({ core: realCore, storage: remembering(), isShown, link });
  await until(() => screen.play.state.match);
  screen.toggleHint();
  await until(() => !screen.hint.state.isStale);
  const { odds } = screen.hint.state;

  link.value = sample('game-link-v1.txt');
  await until(() => screen.review.value?.review.state.shots[2]);
  expect(screen.review.value.review.state.shots[2].before).toEqual(odds);
  expect(storedShots()).toEqual(GAME.shots);
  isShown.value = false;
});

test('a shot does not wait for a slow hint, which then starts again', async () => {
  store({});
  const hints = [];
  const core = {
    call(name, args, options) {
      if (name !== 'shotOdds') return realCore.call(name, args, options);
      hints.push(options.signal);
      return new Promise(() => undefined);
    },
  };
  const [isShown, link] = [signal(true), signal(undefined)];
  const screen = new ScreenState({ core, storage: remembering(), isShown, link });
  await until(() => screen.play.state.match);
  screen.toggleHint();
  const [first, second] = GAME.computer[0];
  const shots = [screen.shoot(first), screen.shoot(second)];
  expect(hints.map(({ aborted }) => aborted)).toEqual([true]);
  await Promise.all(shots);
  expect(storedShots()).toEqual([...GAME.shots, first, second]);
  expect(hints.map(({ aborted }) => aborted)).toEqual([true, false]);

  await screen.shoot(first);
  expect(hints.map(({ aborted }) => aborted)).toEqual([true, true, false]);
  isShown.value = false;
});

test.each([
  [{}, false],
  [{ tab: 'play' }, true],
  [{ panels: 'header play' }, true],
  [{ game: 'v1.abc' }, true],
  [{ tab: 'play', exercise: '' }, false],
])('an element with %j offers Play: %s', async (attributes, isOffered) => {
  expect((await createApp(attributes)).app.offers('play')).toBe(isOffered);
});
