import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { Side } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import { runWhile } from '../../lib/run-while.js';
import { Store } from '../../lib/store.js';
import type { Core } from '../../services/core/core.js';
import { ReviewState } from '../../services/state/review-state.js';
import type { WorkStorage } from '../../services/storage/work-storage.js';
import { logOf, type Match } from './game.js';
import { HintState } from './hint-state.js';
import { PlayState } from './play-state.js';
import { SharedGame } from './shared-game.js';

export interface ScreenServices {
  core: Core;
  storage: WorkStorage;
  /** Whether Play is on the screen. Nothing is computed while it is not. */
  isShown: ReadonlySignal<boolean>;
  /** The game that came in a link, still packed. */
  link: ReadonlySignal<string | undefined>;
}

interface ScreenData {
  /** Whether a phone has the player's board in front, to be arranged. */
  isPlacing: boolean;
  selectedShip: number | undefined;
  showsHint: boolean;
  /** The user's own game, while its review is open. */
  reviewed: Match | undefined;
  reviewedSide: Side;
}

/** What Play has in view: the user's own game with its hint, its review, or a shared game's. */
export class ScreenState extends Store<ScreenData> {
  readonly play: PlayState;
  readonly hint: HintState;
  readonly shared: ReadonlySignal<SharedGame | undefined>;
  /** The finished game whose review is in view, with that of the chosen side. */
  readonly review: ReadonlySignal<{ match: Match; side: Side; review: ReviewState } | undefined>;
  /** How many of the player's shots wait for the core. */
  readonly #waitingShots = signal(0);

  constructor({ core, storage, isShown, link }: ScreenServices) {
    super({
      isPlacing: false,
      selectedShip: undefined,
      showsHint: false,
      reviewed: undefined,
      reviewedSide: 'player',
    });
    this.play = new PlayState(core, storage);
    this.hint = new HintState(core);
    this.shared = computed(() => (link.value ? new SharedGame(core, link.value) : undefined));

    const own = computed(() => this.play.state.match);
    const reviewed = computed(() => {
      if (this.shared.value) return this.shared.value.state.match;
      return this.state.reviewed === own.value ? own.value : undefined;
    });
    const reviews = computed(() => {
      const match = reviewed.value;
      const of = (side: Side) =>
        match && { match, side, review: new ReviewState(core, logOf(match, side)) };
      return { player: of('player'), computer: of('computer') };
    });
    this.review = computed(() => {
      const chosen = reviews.value[this.state.reviewedSide];
      // The computer has no shots if the player never missed.
      return chosen?.review.log.shots.length ? chosen : reviews.value.player;
    });

    const isPlaying = computed(() => isShown.value && !link.value);
    const hinted = computed(() => {
      const isOn = isPlaying.value && this.state.showsHint && this.play.isUnfinished;
      return isOn ? own.value : undefined;
    });
    runWhile(computed(() => (isPlaying.value ? this.play : undefined)));
    runWhile(computed(() => (isShown.value ? this.review.value?.review : undefined)));
    effect(() => {
      const [match, isShooting] = [hinted.value, this.#waitingShots.value > 0];
      untracked(() => void this.hint.follow(match, isShooting));
    });
    let last: Match | undefined;
    own.subscribe((match) => {
      this.#follow(match, last === undefined);
      last = match;
    });
  }

  /** Goes ahead of a hint that is being worked out. */
  async shoot(cell: Cell): Promise<void> {
    this.#waitingShots.value++;
    await this.play.shoot(cell);
    this.#waitingShots.value--;
  }

  setPlacing(isPlacing: boolean): void {
    this.update({ isPlacing, selectedShip: undefined });
  }

  selectShip(selectedShip: number | undefined): void {
    this.update({ selectedShip });
  }

  toggleHint(): void {
    this.update({ showsHint: !this.state.showsHint });
  }

  openReview(): void {
    this.update({ reviewed: this.play.state.match, reviewedSide: 'player' });
  }

  reviewSide(reviewedSide: Side): void {
    this.update({ reviewedSide });
  }

  #follow(match: Match | undefined, isFirst: boolean): void {
    if (!match) return;
    const { shots, conflict } = match.view;
    if (shots.length > 0) this.setPlacing(false);
    else this.update({ showsHint: false });
    // A reload has come in the middle of placing.
    if (isFirst && conflict) this.setPlacing(true);
  }
}
