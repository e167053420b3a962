import { Store } from '../../lib/store.js';
import { readLocal, watchLocal, writeLocal } from '../storage/local.js';
import {
  betterOf,
  NO_PROGRESS,
  type ProblemProgress,
  progressSchema,
  type Standing,
  type Submission,
  standingOf,
} from './problem-progress.js';

/** Each problem's progress: in memory, and in localStorage too while `remember` is on. */
export class ProgressStore extends Store<{
  /** Filled from localStorage as problems are asked for. A change makes a new map. */
  cache: Map<string, ProblemProgress>;
  /** Whether the last change should have been stored, and was not. */
  isUnsaved: boolean;
}> {
  /** Present while `remember` is on. */
  #watcher: AbortController | undefined;

  constructor() {
    super({ cache: new Map(), isUnsaved: false });
  }

  setRemember(remember: boolean): void {
    if (remember === (this.#watcher !== undefined)) return;
    this.#watcher?.abort();
    this.#watcher = remember ? new AbortController() : undefined;
    if (!this.#watcher) return;
    if (!this.state.isUnsaved) this.update({ cache: new Map() });
    const invalidate = (problem: string) =>
      this.update({ cache: new Map([...this.state.cache].filter(([id]) => id !== problem)) });
    watchLocal('program', invalidate, { signal: this.#watcher.signal });
  }

  get(problem: string): ProblemProgress {
    const { cache } = this.state;
    const read = () => this.#watcher && readLocal(`program:${problem}`, progressSchema);
    const progress = cache.get(problem) ?? read() ?? NO_PROGRESS;
    cache.set(problem, progress);
    return progress;
  }

  isPassed(problem: string): boolean {
    return this.get(problem).submission?.verdict === 'OK';
  }

  standing(problem: string): Standing {
    return standingOf(this.get(problem).submission);
  }

  save(problem: string, change: Partial<ProblemProgress>): void {
    const progress = { ...this.get(problem), ...change };
    const { cache, isUnsaved } = this.state;
    this.update({
      cache: new Map(cache).set(problem, progress),
      isUnsaved: this.#watcher ? !writeLocal(`program:${problem}`, progress) : isUnsaved,
    });
  }

  /** Keeps it unless an earlier submission is better. */
  addSubmission(problem: string, submission: Submission): void {
    this.save(problem, { submission: betterOf(this.get(problem).submission, submission) });
  }

  revealHint(problem: string): void {
    this.save(problem, { hints: this.get(problem).hints + 1 });
  }
}
