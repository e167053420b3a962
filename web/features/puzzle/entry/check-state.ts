import type { FullPuzzle, PuzzleCheck } from '../../../../wasm/solitaire-types.js';
import type { CallOptions, Cell, Remark } from '../../../../wasm/types.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import { Store } from '../../../lib/store.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import { PendingAnswer } from '../../../services/state/pending-answer.js';

export interface Findings {
  check?: PuzzleCheck;
  /** The clues to blame, where only a search shows that there is no solution. */
  conflict?: Cell[];
  /** Of all the solutions. */
  count?: bigint;
  failure?: Remark;
}

export interface CheckData {
  /** Those of the last fleet that could be read. */
  lengths: number[];
  fleetError: Remark | undefined;
  findings: Findings;
  /** Whether the findings are those of the present puzzle. */
  isCurrent: boolean;
}

/** Finds how many solutions the puzzle has, again after each change. */
export class CheckState extends Store<CheckData> {
  readonly pending = new PendingAnswer(() => this.#dropOldFindings());
  readonly #request = new LatestRequest();
  #last: ((options: CallOptions) => Promise<void>) | undefined;

  constructor(private readonly core: Core) {
    super({ lengths: [], fleetError: undefined, findings: {}, isCurrent: false });
  }

  /** With no puzzle, checks only the fleet. */
  check(fleet: string, puzzle: FullPuzzle | undefined): Promise<void> {
    this.update({ isCurrent: false });
    if (!puzzle || this.pending.isStale) this.#dropOldFindings();
    return this.#run(async (options) => {
      if (!(await this.#readFleet(fleet, options)) || !puzzle) return;
      const check = await this.core.call('checkPuzzle', [puzzle], options);
      this.update({ findings: { check }, isCurrent: true });
      if (check.solutions > 0 || check.contradiction) return;
      const conflict = await this.core.call('conflictingClues', [puzzle], options);
      this.update({ findings: { check, conflict } });
    });
  }

  countAll(puzzle: FullPuzzle): Promise<void> {
    return this.#run(async (options) => {
      const { count } = await this.core.call('solitaire', [puzzle, Infinity], options);
      this.update({ findings: { ...this.state.findings, count } });
    });
  }

  /** Runs what was stopped, or what failed. */
  retry(): void {
    if (this.#last) void this.#run(this.#last);
  }

  stop(): void {
    this.#request.cancel();
    this.pending.end('stopped');
  }

  async #readFleet(fleet: string, options: CallOptions): Promise<boolean> {
    try {
      const lengths = await this.core.call('puzzleLengths', [fleet], options);
      this.update({ lengths, fleetError: undefined });
      return true;
    } catch (error) {
      const fleetError = toRemark(error);
      if (!['bad-fleet', 'too-large'].includes(fleetError.code)) throw error;
      this.update({ fleetError, findings: {} });
      return false;
    }
  }

  async #run(work: (options: CallOptions) => Promise<void>): Promise<void> {
    const signal = this.#request.next();
    const { failure: _, ...findings } = this.state.findings;
    this.#last = work;
    this.update({ findings });
    if (this.pending.isStopped) this.pending.end();
    this.pending.start();
    try {
      await work({ signal, onProgress: (done) => this.pending.report(done) });
    } catch (error) {
      if (signal.aborted) return;
      this.#dropOldFindings();
      this.update({ findings: { ...this.state.findings, failure: toRemark(error) } });
    }
    if (!signal.aborted) this.pending.end();
  }

  /** Until then they stay in view, so that a quick answer does not flicker. */
  #dropOldFindings(): void {
    if (!this.state.isCurrent) this.update({ findings: {} });
  }
}
