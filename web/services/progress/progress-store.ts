import { batch } from '@preact/signals-core';
import type { ProblemInfo } from '../../../wasm/types.js';
import { without } from '../../lib/objects.js';
import type { Table, WorkStorage } from '../storage/work-storage.js';
import { type Merged, mergeProgress } from './merge.js';
import {
  betterOf,
  FULL_POINTS,
  NO_PROGRESS,
  type ProblemProgress,
  pointsOf,
  progressSchema,
  type Standing,
  type Submission,
  standingOf,
} from './problem-progress.js';
import { type TextField, textAsWork } from './versions.js';
import type { WorkHistory } from './work-history.js';

const TABLE: Table<ProblemProgress> = { kind: 'program', schema: progressSchema };

/** Each problem's programs, pasted outputs and results. What a change replaces goes to the history. */
export class ProgressStore {
  constructor(
    private readonly storage: WorkStorage,
    readonly history: WorkHistory,
  ) {}

  /** Whether some of it would be lost with the page. */
  get isUnsaved(): boolean {
    return this.storage.unsavedIds(TABLE).length > 0;
  }

  get(problem: string): ProblemProgress {
    return this.storage.get(TABLE, problem) ?? NO_PROGRESS;
  }

  /** With all that other tabs have stored up to this moment. */
  getFresh(problem: string): ProblemProgress {
    return this.storage.getFresh(TABLE, problem) ?? NO_PROGRESS;
  }

  isPassed(problem: string): boolean {
    return this.get(problem).submission?.verdict === 'OK';
  }

  /** Whether it is time to go on. Any legal bot is passed, so it must earn all the points too. */
  isFinished({ id, interactive }: ProblemInfo): boolean {
    return interactive ? this.points(id) === FULL_POINTS : this.isPassed(id);
  }

  standing(problem: string): Standing {
    return standingOf(this.get(problem).submission);
  }

  points(problem: string): number {
    return pointsOf(this.get(problem).submission);
  }

  hasStar(problem: string): boolean {
    return this.get(problem).submission?.star ?? false;
  }

  /** The boards solved by hand, counted from 0. */
  solvedByHand(problem: string): readonly number[] {
    return this.get(problem).byHand ?? [];
  }

  markSolvedByHand(problem: string, board: number): void {
    this.#save(problem, { byHand: [...new Set([...this.solvedByHand(problem), board])] });
  }

  /** For typing: the text before it is not kept. */
  editText(problem: string, field: TextField, key: string, text: string): void {
    this.#save(problem, { [field]: { ...this.get(problem)[field], [key]: text } });
  }

  replaceText(problem: string, field: TextField, key: string, text: string): void {
    const old = this.get(problem)[field][key] ?? '';
    batch(() => {
      if (old !== text) this.history.keep(textAsWork(problem, field, key, old));
      this.editText(problem, field, key, text);
    });
  }

  /** For a program that is just the starter again. */
  forgetCode(problem: string, coding: string): void {
    this.#save(problem, { code: without(this.get(problem).code, coding) });
  }

  /** It becomes the problem's submission unless an earlier one is better. The other is kept too. */
  addSubmission(problem: string, added: Submission): void {
    const earlier = this.get(problem).submission;
    const submission = betterOf(earlier, added);
    const other = [earlier, added].find((each) => each && each.code !== submission.code);
    if (other) this.history.keep({ problem, kind: 'program', ...other });
    this.#save(problem, { submission });
  }

  revealHint(problem: string): void {
    this.#save(problem, { hints: this.get(problem).hints + 1 });
  }

  markEditorialOpened(problem: string): void {
    if (!this.get(problem).editorial) this.#save(problem, { editorial: true });
  }

  /** Takes the result of merging the present progress with a file's. */
  applyMerge(problem: string, merged: Merged): void {
    this.#save(problem, this.#keepReplaced(merged));
  }

  #keepReplaced({ progress, replaced }: Merged): ProblemProgress {
    for (const work of replaced) this.history.keep(work);
    return progress;
  }

  #save(problem: string, change: Partial<ProblemProgress>): void {
    const ours = { ...this.get(problem), ...change };
    this.storage.set(TABLE, problem, ours, (base = NO_PROGRESS, theirs) =>
      this.#keepReplaced(mergeProgress(problem, ours, theirs, base)),
    );
  }
}
