import { Store } from '../../../lib/store.js';
import type { Core } from '../../../services/core/core.js';
import type { Interaction, TestResult } from '../../../services/judge/test-result.js';
import { ReviewState } from '../../../services/state/review-state.js';

/** The games of one run of a bot, of which one is under review. The worst comes first. */
export class GameReplays extends Store<{ game: number; review: ReviewState | undefined }> {
  readonly #reviews = new Map<number, ReviewState>();

  constructor(
    private readonly core: Core,
    readonly run: TestResult,
    readonly interaction: Interaction,
  ) {
    super({ game: 0, review: undefined });
    this.select(interaction.worstFirst[0] ?? 0);
  }

  /** The illegal shot, if it ended the game under review. */
  get illegalShot(): Interaction['illegalShot'] {
    const { illegalShot } = this.interaction;
    return illegalShot?.game === this.state.game ? illegalShot : undefined;
  }

  select(game: number): void {
    const review = this.#reviews.get(game) ?? this.#createReview(game);
    if (review) this.#reviews.set(game, review);
    this.update({ game, review });
  }

  /** A game that is not won opens where it broke off. One with no shot at all has no review. */
  #createReview(index: number): ReviewState | undefined {
    const { games, illegalShot } = this.interaction;
    const game = games[index];
    if (!game || (game.log.shots.length === 0 && !illegalShot)) return undefined;
    return new ReviewState(this.core, game.log, game.isWon ? 0 : game.log.shots.length);
  }
}
