import type { Analysis, LabSetup } from '../../../wasm/lab-types.js';
import type { Remark } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import { labAnalysis } from '../../services/core/queries.js';

/** To stop a round costs a new worker, so none starts in the midst of quick taps. */
const PAUSE_MS = 300;
/** Undo, or a visit to another tab, does not start the work on these positions again. */
const POSITIONS_KEPT = 8;

const keyOf = ({ mode, marks, fleet, touching }: LabSetup) =>
  JSON.stringify([mode, marks, fleet, touching]);

/** Improves the estimate in view: round by round as the core directs, or to exact odds on request. */
export class Refiner extends Store<{
  job: 'refining' | 'exact' | undefined;
  /** Of the exact job, from 0 to 1. */
  done: number | undefined;
  /** Why the last job failed. The estimate then stays. */
  failure: Remark | undefined;
}> {
  readonly #jobs = new LatestRequest();
  /** The oldest first. */
  readonly #kept = new Map<string, Analysis>();
  #current: { setup: LabSetup; analysis: Analysis } | undefined;

  constructor(
    private readonly core: Core,
    private readonly onAnalysis: (analysis: Analysis) => void,
  ) {
    super({ job: undefined, done: undefined, failure: undefined });
  }

  /** The best analysis so far of a position that began with an estimate. */
  kept(setup: LabSetup): Analysis | undefined {
    return this.#kept.get(keyOf(setup));
  }

  /** Takes over from an analysis that is an estimate, until `signal` fires. */
  start(setup: LabSetup, analysis: Analysis, signal: AbortSignal): void {
    if (!analysis.estimate || signal.aborted) return;
    signal.addEventListener('abort', () => {
      this.#jobs.cancel();
      this.#current = undefined;
      this.update({ job: undefined, failure: undefined });
    });
    this.#keep(setup, analysis);
    void this.refine();
  }

  /** Also stops the exact job. */
  refine(): Promise<void> {
    return this.#run('refining', async (setup, signal) => {
      for (let refinement = this.#nextRound; refinement; refinement = this.#nextRound) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        const analysis = await labAnalysis(this.core, setup, { refinement }, { signal });
        this.#accept(setup, analysis, signal);
      }
    });
  }

  findExact(): Promise<void> {
    return this.#run('exact', async (setup, signal) => {
      const options = { signal, onProgress: (done: number) => this.update({ done }) };
      const analysis = await labAnalysis(this.core, setup, { allowSlow: true }, options);
      this.#accept(setup, analysis, signal);
      // Only the count may have been within reach.
      if (this.#nextRound) void this.refine();
    });
  }

  get #nextRound() {
    return this.#current?.analysis.estimate?.next;
  }

  async #run(
    job: 'refining' | 'exact',
    work: (setup: LabSetup, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    if (!this.#current) return;
    const { setup } = this.#current;
    const signal = this.#jobs.next();
    this.update({ job, done: undefined, failure: undefined });
    const failure = await work(setup, signal).then(() => undefined, toRemark);
    if (signal.aborted) return;
    this.update({ job: undefined, failure });
    // No better estimate will come, so the one in view becomes the result.
    const { analysis } = this.#current;
    if (failure && analysis.estimate?.next) {
      const { next: _, ...estimate } = analysis.estimate;
      this.onAnalysis({ ...analysis, estimate });
    }
  }

  #accept(setup: LabSetup, analysis: Analysis, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.#keep(setup, analysis);
    this.onAnalysis(analysis);
  }

  #keep(setup: LabSetup, analysis: Analysis): void {
    this.#current = { setup, analysis };
    this.#kept.delete(keyOf(setup));
    this.#kept.set(keyOf(setup), analysis);
    for (const key of [...this.#kept.keys()].slice(0, -POSITIONS_KEPT)) this.#kept.delete(key);
  }
}
