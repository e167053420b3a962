import type { ReviewSummary, ShotLog, ShotReview } from '../../../wasm/review-types.js';
import type { Board, Cell, Remark } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../core/core.js';

interface ReviewData {
  /** The shot in view, from 0. One past the last is the end of the game. */
  step: number;
  /** One for each shot of the log, filled in as the core works them out. */
  shots: readonly (ShotReview | undefined)[];
  finalBoard: Board | undefined;
  pointed?: Cell | undefined;
  /** Present once every shot is worked out. */
  summary: ReviewSummary | undefined;
  error: Remark | undefined;
}

/** The review of one side of a game. It works between `resume` and `suspend`. */
export class ReviewState extends Store<ReviewData> {
  readonly #work = new LatestRequest();

  constructor(
    private readonly core: Core,
    readonly log: ShotLog,
    step = 0,
  ) {
    const shots = log.shots.map(() => undefined);
    super({ step, shots, finalBoard: undefined, summary: undefined, error: undefined });
  }

  seek(step: number): void {
    this.update({ step: Math.min(Math.max(step, 0), this.log.shots.length) });
  }

  point(pointed: Cell | undefined): void {
    this.update({ pointed });
  }

  /** Resolves when the review is whole, has failed, or is suspended. */
  async resume(): Promise<void> {
    const signal = this.#work.next();
    try {
      const finalBoard = await this.core.call('finalBoard', [this.log], { signal });
      this.update({ finalBoard, error: undefined });
      for (let shot = this.#nextShot; shot >= 0; shot = this.#nextShot) {
        const review = await this.core.call('reviewShot', [this.log, shot], { signal });
        this.update({ shots: this.state.shots.map((known, i) => (i === shot ? review : known)) });
      }
      const values = this.state.shots
        .filter((shot) => shot !== undefined)
        .map(({ chance, before, reply }) => ({
          odds: chance.odds,
          bestOdds: before.best.odds,
          isHit: reply !== 'miss',
        }));
      this.update({ summary: await this.core.call('reviewSummary', [values], { signal }) });
    } catch (error) {
      if (!signal.aborted) this.update({ error: toRemark(error) });
    }
  }

  suspend(): void {
    this.#work.cancel();
  }

  /** The shots from the one in view onwards come first. -1 when all are known. */
  get #nextShot(): number {
    const { shots, step } = this.state;
    const ahead = shots.indexOf(undefined, step);
    return ahead >= 0 ? ahead : shots.indexOf(undefined);
  }
}
