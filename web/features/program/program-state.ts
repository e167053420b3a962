import { computed, effect, untracked } from '@preact/signals-core';
import { shortName } from '../../lib/files.js';
import { isShallowEqual } from '../../lib/objects.js';
import { Store } from '../../lib/store.js';
import { readText } from '../../services/core/queries.js';
import { LONGEST_CODE } from '../../services/progress/problem-progress.js';
import {
  type Coding,
  type LanguageId,
  languageFor,
  languageOfFile,
} from '../../services/runner/languages/index.js';
import type { AppState } from '../../services/state/app-state.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { Refusal } from '../../services/state/refusal.js';
import { CodeDraft } from './code-draft.js';
import { LocalRun } from './other/local-run.js';
import { type SubmissionServices, Submissions } from './submissions.js';

/** Programs that cannot run in the page. */
const OTHER_LANGUAGE = /\.(pas|pp|dpr|java|cs|kt|go|rs|js|bas|exe)$/i;

/** The "My program" tab of one element. It follows the open problem and the chosen language. */
export class ProgramState extends Store<{
  submissions: Submissions | undefined;
  /** The problem whose editorial is open. */
  editorial: string | undefined;
  /** The language of the model solution, once the student has chosen one. */
  modelLanguage: LanguageId | undefined;
  /** Where there is no room for it beside the editor. */
  isStatementOpen: boolean;
  /** The app's count of navigations when Check was pressed. Typing clears it. */
  checkedAt?: number | undefined;
}> {
  /** Why the last program or output file was not opened. */
  readonly fileRefusal = new Refusal();
  readonly local: LocalRun;
  readonly #byProblem = new WeakMap<ProblemState, Submissions>();
  #selected: { coding: Coding; asksAnswer: boolean } | undefined;

  constructor(
    private readonly app: AppState,
    private readonly services: Omit<SubmissionServices, 'progress'>,
  ) {
    super({
      submissions: undefined,
      editorial: undefined,
      modelLanguage: undefined,
      isStatementOpen: false,
    });
    this.local = new LocalRun(app, services.core, () => this.state.submissions);
    const problem = computed(() => app.state.problem);
    const coding = computed(() => (app.state.tab === 'program' ? app.coding : undefined));
    const asksAnswer = computed(() => app.asksAnswer);
    effect(() => {
      const [open, chosen, isQuestion] = [problem.value, coding.value, asksAnswer.value];
      untracked(() => {
        if (open) this.#follow(open);
        if (chosen) this.#selectCoding(chosen, isQuestion);
      });
    });
    // An output that a link or a host has brought is shown in the box for pasted ones.
    const attempted = computed(() => {
      const { submissions } = this.state;
      const hasAttempt = submissions?.problem.work.attempt && !asksAnswer.value;
      return hasAttempt && coding.value === 'other' ? submissions : undefined;
    });
    attempted.subscribe((submissions) => submissions?.choosePasting(true));
  }

  /** Undefined for a language that the page cannot run. */
  get draft(): CodeDraft | undefined {
    const { coding, progress, state } = this.app;
    return state.problem && coding !== 'other'
      ? new CodeDraft(progress, state.problem, coding)
      : undefined;
  }

  showStatement(isStatementOpen: boolean): void {
    this.update({ isStatementOpen });
  }

  showEditorial(problem: string | undefined): void {
    this.update({ editorial: problem });
  }

  setModelLanguage(modelLanguage: LanguageId): void {
    this.update({ modelLanguage });
  }

  /** In an exercise, judging every keystroke would give the answer away. */
  setAttempt(attempt: string, group?: unknown): void {
    this.fileRefusal.withdraw();
    this.update({ checkedAt: undefined });
    const submit = !this.app.options.exercise;
    this.app.openProblem?.displayed.setAttempt(attempt, { submit, group });
  }

  check(): void {
    this.update({ checkedAt: this.app.state.navigations });
    this.app.openProblem?.displayed.submitAttempt();
  }

  async openAttempt(file: File): Promise<void> {
    const text = await this.#read(file);
    if (text !== undefined) this.setAttempt(text);
  }

  async openCode(file: File): Promise<void> {
    const { app } = this;
    const code = await this.#read(file);
    if (code === undefined) return;
    const language = languageOfFile(file.name);
    const isOther = !language && OTHER_LANGUAGE.test(file.name);
    if (isOther || code.length > LONGEST_CODE) {
      const key = isOther ? 'code.foreign' : 'code.too-long';
      this.fileRefusal.show({ key, args: { name: shortName(file) } });
      return;
    }
    app.setCoding(language ?? languageFor(app.coding));
    this.draft?.replace(code);
  }

  #read(file: File): Promise<string | undefined> {
    return this.fileRefusal.attempt(() => readText(this.services.core, file));
  }

  /** Coming back to the tab with the same language leaves the board as it was. */
  #selectCoding(coding: Coding, asksAnswer: boolean): void {
    if (isShallowEqual(this.#selected, { coding, asksAnswer })) return;
    this.#selected = { coding, asksAnswer };
    this.fileRefusal.withdraw();
    this.local.refusal.withdraw();
    void this.state.submissions?.selectCoding(coding, asksAnswer);
  }

  #follow(problem: ProblemState): void {
    if (problem === this.state.submissions?.problem) return;
    this.state.submissions?.stop();
    this.#selected = undefined;
    const { progress } = this.app;
    const submissions =
      this.#byProblem.get(problem) ?? new Submissions(problem, { ...this.services, progress });
    this.#byProblem.set(problem, submissions);
    this.update({ submissions, isStatementOpen: false });
  }
}
