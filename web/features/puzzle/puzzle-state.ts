import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals-core';
import type { PuzzleView } from '../../../wasm/puzzle-view-types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { randomSeed } from '../../lib/random.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { type Core, isBrokenRule, toRemark } from '../../services/core/core.js';
import { LONGEST_LINK, parseFragment, toFragment } from '../../services/storage/link.js';
import type { WorkStorage } from '../../services/storage/work-storage.js';
import { type Entry, keyOf, linkSchema, type PuzzleInfo, type StoredPuzzle } from './formats.js';
import { dailyRecipe, dailySeed, FLEETS, localDate, type Recipe } from './recipes.js';
import { SavedPuzzles, standingOf } from './saved-puzzles.js';
import { SolvingState } from './solving-state.js';

const DATE_CHECK_MS = 60_000;

interface PuzzleData {
  current: SolvingState | undefined;
  today: string;
  /** Why the link cannot be shown, in one sentence or two. */
  linkFaults: Reason[] | undefined;
  /** Why nothing opens until `retry`. */
  failure: Reason | undefined;
}

/** Which puzzle is open. The actions that open one reject if they cannot, and then change nothing. */
export class PuzzleState extends Store<PuzzleData> {
  readonly saved: SavedPuzzles;
  /** By `keyOf`. A puzzle that is opened again still has its undo. */
  readonly #opened = new Map<string, SolvingState>();
  readonly #opening = new LatestRequest();
  #stop: (() => void)[] = [];

  /** `link` is the puzzle that came in a link, still packed. */
  constructor(
    private readonly core: Core,
    storage: WorkStorage,
    private readonly link: ReadonlySignal<string | undefined>,
  ) {
    const today = localDate(Date.now());
    super({ current: undefined, today, linkFaults: undefined, failure: undefined });
    this.saved = new SavedPuzzles(storage);
  }

  /** The entry of today's puzzle, once that has been opened. */
  get daily() {
    return this.saved.all.find(({ date }) => date === this.state.today);
  }

  /** Opens the link or a first puzzle, and follows other tabs and the date until `suspend`. */
  resume(): void {
    this.#checkDate();
    const timer = setInterval(() => this.#checkDate(), DATE_CHECK_MS);
    const current = computed(() => this.state.current);
    this.#stop = [
      () => clearInterval(timer),
      this.link.subscribe(() => void this.retry()),
      effect(() => {
        const [solving] = [current.value, this.saved.all];
        untracked(() => void solving?.follow());
      }),
    ];
  }

  suspend(): void {
    for (const stop of this.#stop.splice(0)) stop();
    this.stopOpening();
    this.state.current?.stopHint();
  }

  stopOpening(): void {
    this.#opening.cancel();
  }

  async retry(): Promise<void> {
    const [signal, packed] = [this.#startOpening(), this.link.peek()];
    this.update({ linkFaults: undefined, failure: undefined });
    try {
      if (packed) await this.#openLink(packed, signal);
      else if (!this.state.current) await this.#openFirst(signal);
    } catch (error) {
      if (!signal.aborted) this.update({ failure: toRemark(error) });
    }
  }

  openDaily(): Promise<void> {
    return this.#openDaily(this.#startOpening());
  }

  async generate(recipe: Recipe): Promise<void> {
    const signal = this.#startOpening();
    const puzzle = await this.#make(recipe, randomSeed(), signal);
    await this.#open({ puzzle, level: recipe.level, source: 'generated' }, signal);
  }

  open(info: PuzzleInfo): Promise<void> {
    return this.#open(info, this.#startOpening());
  }

  /** Opened again, the puzzle has no marks. Returns its entry. */
  remove(puzzle: StoredPuzzle): Entry | undefined {
    this.#opened.delete(keyOf(puzzle));
    return this.saved.remove(puzzle);
  }

  /** The open puzzle, as its link holds it. */
  async pack(): Promise<string | undefined> {
    const info = this.state.current?.state.info;
    return info && toFragment({ puzzle: info.puzzle, level: info.level }, LONGEST_LINK);
  }

  /** The core does one job at a time, so a slow hint must give way. */
  #startOpening(): AbortSignal {
    this.state.current?.stopHint();
    return this.#opening.next();
  }

  #checkDate(): void {
    const today = localDate(Date.now());
    if (today !== this.state.today) this.update({ today });
  }

  /** A new day brings a new puzzle, unless the last one is in progress. */
  async #openFirst(signal: AbortSignal): Promise<void> {
    const [last] = this.saved.all;
    if (!last || (standingOf(last) !== 'started' && localDate(last.time) !== this.state.today))
      return this.#openDaily(signal);
    const { puzzle, level, source, date } = last;
    try {
      await this.#open({ puzzle, level, source, date }, signal);
    } catch (error) {
      if (signal.aborted || !isBrokenRule(error)) throw error;
      await this.#openDaily(signal);
    }
  }

  async #openDaily(signal: AbortSignal): Promise<void> {
    this.#checkDate();
    const date = this.state.today;
    const recipe = dailyRecipe(date);
    // It is made each time, so that a damaged entry cannot stand in its place.
    const puzzle = await this.#make(recipe, dailySeed(date), signal);
    await this.#open({ puzzle, level: recipe.level, source: 'daily', date }, signal);
  }

  async #openLink(packed: string, signal: AbortSignal): Promise<void> {
    const content = await parseFragment(packed, linkSchema);
    signal.throwIfAborted();
    if ('fault' in content) return this.#refuseLink([{ key: content.fault }]);
    try {
      await this.#open({ ...content.value, source: 'link' }, signal);
    } catch (error) {
      if (signal.aborted || !isBrokenRule(error)) throw error;
      this.#refuseLink([{ key: 'puzzle.link.damaged' }, toRemark(error)]);
    }
  }

  #refuseLink(linkFaults: Reason[]): void {
    this.update({ linkFaults, current: undefined });
  }

  #make({ side, level }: Recipe, seed: number, signal: AbortSignal): Promise<StoredPuzzle> {
    return this.core.call('makeSolitaire', [side, side, FLEETS[side], level, BigInt(seed)], {
      signal,
    });
  }

  async #open(given: PuzzleInfo, signal: AbortSignal): Promise<void> {
    const { puzzle } = given;
    const key = keyOf(puzzle);
    const view = await this.#storedView(puzzle, signal);
    signal.throwIfAborted();
    const known = this.saved.find(puzzle);
    const info: PuzzleInfo = {
      puzzle,
      level: given.level ?? known?.level,
      date: given.date ?? known?.date,
      // An entered puzzle is never dropped, and a link says the least of a puzzle.
      source:
        known && (known.source === 'entered' || given.source === 'link')
          ? known.source
          : given.source,
    };
    const current = this.#opened.get(key) ?? new SolvingState(this.core, this.saved, info, view);
    this.#opened.set(key, current);
    this.state.current?.stopHint();
    current.reopen(info);
    this.saved.trim();
    this.update({ current, linkFaults: undefined, failure: undefined });
  }

  /** With its stored marks. An entry that the core refuses is set aside, and the board is empty. */
  async #storedView(puzzle: StoredPuzzle, signal: AbortSignal): Promise<PuzzleView> {
    const marks = this.saved.find(puzzle)?.marks;
    try {
      return await this.core.call('puzzleView', [puzzle, marks, undefined], { signal });
    } catch (error) {
      if (!marks || signal.aborted || !isBrokenRule(error)) throw error;
      this.saved.refuse(puzzle);
      return this.#storedView(puzzle, signal);
    }
  }
}
