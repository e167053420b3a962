import { Store } from '../../lib/store.js';

/** A quicker answer replaces the last one with no flicker. */
const STALE_DELAY_MS = 100;
/** A slower one gets a progress bar and Stop. */
export const SLOW_DELAY_MS = 400;

/** The wait for an answer. A quick one leaves the state alone, and so costs no rendering. */
export class PendingAnswer extends Store<{
  phase: 'none' | 'stale' | 'slow' | 'stopped' | 'asking';
  /** From 0 to 1, if the core reports it. */
  done: number | undefined;
  /** While `asking`, the forecast that the user is asked to agree to. */
  seconds?: number;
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

  /** The forecast, while the work waits for the user to agree to it. */
  get question(): number | undefined {
    return this.state.phase === 'asking' ? this.state.seconds : undefined;
  }

  /** Whether the wait is long enough to show its progress, or waits for the user. */
  get isLong(): boolean {
    return this.state.phase === 'slow' || this.isStopped || this.question !== undefined;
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

  ask(seconds: number): void {
    this.#clearTimers();
    this.update({ phase: 'asking', done: undefined, seconds });
    this.onStale();
  }

  end(phase: 'none' | 'stopped' = 'none'): void {
    this.#clearTimers();
    if (phase !== this.state.phase) this.update({ phase, done: undefined });
  }

  #clearTimers(): void {
    this.#timers?.forEach(clearTimeout);
    this.#timers = undefined;
  }
}
