import { Store } from '../../lib/store.js';

/** A quicker answer replaces the last one with no flicker. */
const STALE_DELAY_MS = 100;
/** A slower one gets a progress bar and Stop. */
export const SLOW_DELAY_MS = 400;

/** The wait for an answer. A quick one leaves the state alone, and so costs no rendering. */
export class PendingAnswer extends Store<{
  phase: 'none' | 'stale' | 'slow' | 'stopped';
  /** From 0 to 1, if the core reports it. */
  done: number | undefined;
}> {
  #timers: ReturnType<typeof setTimeout>[] | undefined;

  /** `onStale` is called when the wait is no longer quick. */
  constructor(private readonly onStale: () => void) {
    super({ phase: 'none', done: undefined });
  }

  /** Whether the last answer must not be shown as the present one. */
  get isStale(): boolean {
    return this.state.phase !== 'none';
  }

  get isStopped(): boolean {
    return this.state.phase === 'stopped';
  }

  /** Whether the wait is long enough to show its progress, or was stopped. */
  get isLong(): boolean {
    return this.state.phase === 'slow' || this.isStopped;
  }

  /** A request that replaces an unanswered one goes on with its wait. */
  start(): void {
    if (this.isLong) {
      this.update({ phase: 'slow', done: undefined });
      return;
    }
    this.#timers ??= [
      setTimeout(() => {
        this.update({ phase: 'stale' });
        this.onStale();
      }, STALE_DELAY_MS),
      setTimeout(() => this.update({ phase: 'slow' }), SLOW_DELAY_MS),
    ];
  }

  report(done: number): void {
    if (this.state.phase === 'slow') this.update({ done });
  }

  end(phase: 'none' | 'stopped' = 'none'): void {
    this.#timers?.forEach(clearTimeout);
    this.#timers = undefined;
    if (phase !== this.state.phase) this.update({ phase, done: undefined });
  }
}
