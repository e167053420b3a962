// Keeps an LMS up to date with an element's progress, and tells the student what did not get there.
import { computed } from '@preact/signals-core';
import { course } from '../../features/course/index.js';
import { problemLetter } from '../../lib/problem-letter.js';
import { FULL_POINTS, NO_PROGRESS } from '../../services/progress/problem-progress.js';
import type { ElementContext } from '../element/context.js';
import type { Attempt, AttemptReport } from './attempt.js';

/** Moodle's commit blocks the page for a request, so typing is saved no more often than this. */
const SAVE_DELAY_MS = 5000;

export interface SyncSettings {
  student: string | undefined;
  browser: string;
  /** The problems that the LMS had work for. A teacher may have taken one out, and may put it back. */
  restored: readonly string[];
  /** Those of them with a program that is on another computer. */
  elsewhere: readonly string[];
  /** Why the LMS's copy could not be read. It then stays as it is. */
  fault: 'link.broken' | 'link.newer' | undefined;
}

export class ProgressSync {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #mayWriteWork: boolean;

  readonly #score = computed(() => {
    const { assignment, progress } = this.context.app;
    const { earned, total } = assignment.points;
    if (!this.#problems.some((id) => progress.get(id).submission)) return undefined;
    return Math.round((earned / total) * FULL_POINTS * 100) / 100;
  });

  constructor(
    private readonly context: ElementContext,
    private readonly attempt: Attempt,
    private readonly settings: SyncSettings,
  ) {
    this.#mayWriteWork = !settings.fault;
  }

  /** Call it once the assignment is open. */
  start(): void {
    const { attempt, settings } = this;
    this.#reportFault();
    computed(() => this.#namesOf(settings.elsewhere)).subscribe((names) =>
      this.#reportPrograms('scorm.elsewhere', names),
    );
    computed(() => this.#namesOf(attempt.state.omitted)).subscribe((names) =>
      this.#reportPrograms('scorm.omitted', names),
    );
    computed(() => attempt.state.refusal).subscribe((call) => this.#reportRefusal(call));
    computed(() => this.#programs).subscribe(() => this.#saveSoon());
    // A new verdict is saved at once, with its program.
    const results = computed(() =>
      JSON.stringify(this.#programs.flatMap(([, each]) => each.submission ?? [])),
    );
    results.subscribe(() => queueMicrotask(() => this.save()));
    document.addEventListener('visibilitychange', () => this.#timer && this.save());
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.attempt.save(this.#report)) this.context.overlays.showToast('scorm.sent');
  }

  get #problems(): readonly string[] {
    return this.context.app.assignment.current?.problems ?? [];
  }

  get #programs() {
    return [...new Set([...this.#problems, ...this.settings.restored])]
      .map((id) => [id, this.context.app.progress.get(id)] as const)
      .filter(([, progress]) => progress !== NO_PROGRESS);
  }

  get #report(): AttemptReport {
    const { student, browser } = this.settings;
    const work = {
      student,
      browser: this.context.app.progress.isUnsaved ? undefined : browser,
      programs: Object.fromEntries(this.#programs),
    };
    return { score: this.#score.value, work: this.#mayWriteWork ? work : undefined };
  }

  #saveSoon(): void {
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  #namesOf(ids: readonly string[]): string {
    const name = (id: string, index: number) =>
      ids.includes(id) ? `${problemLetter(index)} (${this.context.t.title(id)})` : [];
    return this.#problems.flatMap(name).join(', ');
  }

  get #openProgress() {
    const run = () => this.context.features.run(course, (feature) => feature.openProgress());
    return { label: 'menu.progress', run } as const;
  }

  #reportPrograms(key: 'scorm.omitted' | 'scorm.elsewhere', problems: string): void {
    const notice = { text: { key, args: { problems } }, actions: [this.#openProgress] };
    this.context.app.notices.set(key, problems ? notice : undefined);
  }

  /** It stays after a later success: Moodle does not send again what a failed commit held. */
  #reportRefusal(call: string | undefined): void {
    if (!call) return;
    const text = { key: 'scorm.refused', args: { call } } as const;
    this.context.app.notices.set(text.key, {
      text,
      actions: [this.#openProgress],
      permanent: true,
    });
  }

  #reportFault(): void {
    const { fault } = this.settings;
    if (!fault) return;
    const { notices } = this.context.app;
    const key = fault === 'link.newer' ? 'scorm.newer' : 'scorm.damaged';
    const run = () => {
      this.#mayWriteWork = true;
      notices.dismiss(key);
      this.save();
    };
    const canReplace = key === 'scorm.damaged' && this.attempt.isRecorded;
    const actions = [canReplace ? ({ label: 'scorm.replace', run } as const) : this.#openProgress];
    notices.set(key, { text: { key }, actions, permanent: true });
  }
}
