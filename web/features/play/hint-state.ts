import type { ShotOdds } from '../../../wasm/review-types.js';
import type { Remark } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import { logOf, type Match } from './game.js';

export interface Hint {
  odds: ShotOdds | undefined;
  /** Whether `odds` are from before the player's last shot. */
  isStale: boolean;
  error: Remark | undefined;
}

const NO_ODDS: Hint = { odds: undefined, isStale: true, error: undefined };

/** The odds of the player's next shot: the same that the review shows afterwards. */
export class HintState extends Store<Hint> {
  readonly #request = new LatestRequest();
  /** The game that the present odds are for. */
  #solved: Match | undefined;

  constructor(private readonly core: Core) {
    super(NO_ODDS);
  }

  /** Finds the odds for a game. With none, forgets them. */
  async follow(match: Match | undefined, isShooting: boolean): Promise<void> {
    if (match && match === this.#solved) return;
    this.#solved = undefined;
    const signal = this.#request.next();
    this.update(match ? { isStale: true, error: undefined } : NO_ODDS);
    // Slow odds would hold up either side's shot, as the core does one job at a time.
    if (isShooting || match?.view.turn !== 'player') return;
    try {
      const odds = await this.core.call('shotOdds', [logOf(match, 'player')], { signal });
      this.#solved = match;
      this.update({ odds, isStale: false });
    } catch (error) {
      if (!signal.aborted) this.update({ ...NO_ODDS, error: toRemark(error) });
    }
  }
}
