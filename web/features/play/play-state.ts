import { effect, untracked } from '@preact/signals-core';
import type { PlayRules } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { isShallowEqual } from '../../lib/objects.js';
import { randomSeed } from '../../lib/random.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { type Core, isBrokenRule, toRemark } from '../../services/core/core.js';
import type { Table, WorkStorage } from '../../services/storage/work-storage.js';
import {
  DEFAULT_LEVEL,
  DEFAULT_RULES,
  type Game,
  gameSchema,
  type Level,
  type Match,
  rulesOf,
} from './game.js';

const TABLE: Table<Game> = { kind: 'game', schema: gameSchema };
const ID = 'current';

/** In milliseconds: before the computer answers a miss, and after its hit, which needs to be read. */
const PAUSES = { player: 200, computer: 750 };

interface PlayData {
  match: Match | undefined;
  /** Present while the stored game cannot be opened. `cause` is the rule that it breaks. */
  damage: { cause?: Reason } | undefined;
  /** Why the game cannot go on until `retry`. */
  failure: Reason | undefined;
  /** The marked cell that the player last tried to shoot at. */
  refusedCell: Cell | undefined;
  /** True while `restart` or `shuffle` draws a fleet, which takes seconds if it is crowded. */
  isDealing?: boolean;
}

/** The user's own game. It follows the stored one, and so another tab's moves too. */
export class PlayState extends Store<PlayData> {
  readonly #computerMove = new LatestRequest();
  readonly #dealing = new LatestRequest();
  /** Changes run one after another, so that each sees the game that the last one left. */
  #queue: Promise<void> = Promise.resolve();
  /** The stored game that this state has last read or written. */
  #stored: Game | undefined;
  #stopFollowing: (() => void) | undefined;

  constructor(
    private readonly core: Core,
    private readonly storage: WorkStorage,
    private readonly pauses = PAUSES,
  ) {
    super({ match: undefined, damage: undefined, failure: undefined, refusedCell: undefined });
  }

  /** Whether a new game would end one that has begun. */
  get isUnfinished(): boolean {
    const view = this.state.match?.view;
    return view !== undefined && view.shots.length > 0 && !view.isOver;
  }

  /** Whether the game would be lost with the page. */
  get isUnsaved(): boolean {
    return this.storage.unsavedIds(TABLE).length > 0;
  }

  /** Opens the stored game, or deals a first one. The computer moves only until `suspend`. */
  resume(): void {
    this.#stopFollowing ??= effect(() => {
      this.storage.get(TABLE, ID);
      untracked(() => void this.#enqueue(() => this.#load()));
    });
    void this.#answer();
  }

  suspend(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
    this.#computerMove.cancel();
    this.#dealing.cancel();
  }

  retry(): void {
    this.update({ failure: undefined });
    this.suspend();
    this.resume();
  }

  /** Replaces the game with one by the same rules. */
  restart(): Promise<void> {
    return this.#redeal(async (signal) => {
      const { game } = this.state.match ?? {};
      const level = game?.level ?? DEFAULT_LEVEL;
      await this.#commit(await this.#deal(game ?? DEFAULT_RULES, level, signal));
    });
  }

  /** Deals both fleets anew. Rejects if the rules allow no game. */
  async setRules(rules: PlayRules, signal: AbortSignal): Promise<void> {
    const { game } = this.state.match ?? {};
    if (!game || isShallowEqual(rulesOf(game), rules)) return;
    const dealt = await this.#deal(rules, game.level, signal);
    await this.#prepare(() => dealt);
  }

  setLevel(level: Level): Promise<void> {
    return this.#prepare(() => ({ level }));
  }

  shuffle(): Promise<void> {
    return this.#redeal(async (signal) => {
      const { game } = this.state.match ?? {};
      if (game?.shots.length !== 0) return;
      const player = await this.core.call('randomFleet', [game, randomSeed()], { signal });
      await this.#commit({ ...game, player });
    });
  }

  /** `target` gets the ship's first cell, and gives its new place. */
  moveShip(ship: number, target: (first: Cell) => Cell): Promise<void> {
    return this.#changeShip(ship, (game, cells) =>
      this.core.call('moveShip', [game, cells, target(cells[0] as Cell)]),
    );
  }

  turnShip(ship: number, pivot: number): Promise<void> {
    return this.#changeShip(ship, (game, cells) =>
      this.core.call('turnShip', [game, cells, pivot]),
    );
  }

  /** Does nothing out of turn, during a deal, or while the player's ships are misplaced. */
  async shoot(cell: Cell): Promise<void> {
    if (this.state.isDealing) return;
    await this.#enqueue(async () => {
      if (!this.state.match) return;
      const { game, view } = this.state.match;
      if (view.turn !== 'player' || view.isOver || view.conflict) return;
      if (view.computer.marks[cell[0] * game.columns + cell[1]] === 'unknown')
        await this.#commit({ ...game, shots: [...game.shots, cell] });
      else this.update({ refusedCell: cell });
    });
  }

  #enqueue(change: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue
      .then(change)
      .catch((error) => this.update({ failure: toRemark(error) }));
    return this.#queue;
  }

  /** Makes a change that draws fleets, unless one is under way. `suspend` drops it. */
  async #redeal(change: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.state.isDealing) return;
    const signal = this.#dealing.next();
    this.update({ isDealing: true });
    await this.#enqueue(() =>
      change(signal).catch((error) => {
        if (!signal.aborted) throw error;
      }),
    );
    this.update({ isDealing: false });
  }

  /** Makes a change that is allowed only before the first shot. */
  #prepare(change: (game: Game) => Partial<Game> | Promise<Partial<Game>>): Promise<void> {
    return this.#enqueue(async () => {
      const { game } = this.state.match ?? {};
      if (game?.shots.length === 0) await this.#commit({ ...game, ...(await change(game)) });
    });
  }

  #changeShip(ship: number, change: (game: Game, cells: Cell[]) => Promise<Cell[]>): Promise<void> {
    return this.#prepare(async (game) => {
      const changed = await change(game, game.player[ship] ?? []);
      return { player: game.player.map((cells, i) => (i === ship ? changed : cells)) };
    });
  }

  async #deal(rules: PlayRules, level: Level, signal?: AbortSignal): Promise<Game> {
    const draw = () => this.core.call('randomFleet', [rules, randomSeed()], { signal });
    return { ...rulesOf(rules), level, player: await draw(), computer: await draw(), shots: [] };
  }

  async #load(): Promise<void> {
    const game = this.storage.getFresh(TABLE, ID);
    if (game && game === this.state.match?.game) return;
    this.#stored = game;
    if (!game) {
      if (this.storage.ids(TABLE).includes(ID)) this.#showDamage({});
      else await this.#commit(await this.#deal(DEFAULT_RULES, DEFAULT_LEVEL));
      return;
    }
    try {
      this.#show({ game, view: await this.core.call('gameView', [game]) });
    } catch (error) {
      if (!isBrokenRule(error)) throw error;
      this.#showDamage({ cause: toRemark(error) });
    }
  }

  async #commit(game: Game): Promise<void> {
    const view = await this.core.call('gameView', [game]);
    // Another tab has moved meanwhile. Its game stands, and is loaded next.
    if (this.storage.getFresh(TABLE, ID) !== this.#stored) return;
    this.#stored = game;
    this.storage.set(TABLE, ID, game);
    this.#show({ game, view });
  }

  #show(match: Match): void {
    this.update({ match, damage: undefined, failure: undefined, refusedCell: undefined });
    void this.#answer();
  }

  #showDamage(damage: { cause?: Reason }): void {
    this.#computerMove.cancel();
    this.update({ match: undefined, damage });
  }

  /** Makes the computer's next shot, if it is its turn. */
  async #answer(): Promise<void> {
    const signal = this.#computerMove.next();
    const { match } = this.state;
    if (!this.#stopFollowing || match?.view.turn !== 'computer' || match.view.isOver) return;
    const { game, view } = match;
    const pause = this.pauses[view.shots.at(-1)?.side ?? 'player'];
    try {
      const [cell] = await Promise.all([
        this.core.call('computerShot', [game, game.level, randomSeed()], { signal }),
        new Promise((resolve) => setTimeout(resolve, pause)),
      ]);
      await this.#enqueue(async () => {
        if (!signal.aborted) await this.#commit({ ...game, shots: [...game.shots, cell] });
      });
    } catch (error) {
      if (!signal.aborted) this.update({ failure: toRemark(error) });
    }
  }
}
