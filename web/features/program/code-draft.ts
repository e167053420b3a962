// Which code is in the editor: shared code from a link, the student's draft, or the starter.
import { isRewrite } from '../../lib/rewrite.js';
import { Translator } from '../../lib/translator.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import { LANGUAGES, type LanguageId, type Source } from '../../services/runner/languages/index.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { filesOf } from '../../services/texts/problem-files.js';

export const fileNameOf = (name: string, language: LanguageId) =>
  `${name}.${LANGUAGES[language].extensions[0]}`;

export const programOf = (problem: string, name: 'model' | 'starter', language: LanguageId) =>
  filesOf(problem)?.state.value?.programs[fileNameOf(name, language)] ?? '';

export class CodeDraft {
  constructor(
    private readonly progress: ProgressStore,
    private readonly problem: ProblemState,
    readonly coding: LanguageId,
  ) {}

  /** True while shared code hides a draft of the student's that differs from it. */
  get isHidden(): boolean {
    return this.#shared !== undefined && Boolean(this.#own?.trim()) && this.#own !== this.#shared;
  }

  /** Whether the starter has loaded. */
  get isReady(): boolean {
    return filesOf(this.problem.id)?.state.value !== undefined;
  }

  source(t: Translator): Source {
    return { coding: this.coding, code: this.#shared ?? this.#own ?? this.#starter(t) };
  }

  /** The other versions that can be brought back. */
  versions(t: Translator): [name: 'earlier' | 'submitted' | 'starter', code: string][] {
    const { coding } = this;
    const { id } = this.problem;
    const { earlier, submission } = this.progress.get(id);
    const present = this.source(t).code;
    const submitted = submission?.coding === coding ? submission.code : undefined;
    const replaced = this.progress.history
      .of(id)
      .flatMap((each) => (each.kind === 'program' && each.coding === coding ? each.code : []))
      .find((code) => code !== present && code !== submitted);
    const versions = [
      ['earlier', replaced ?? earlier?.[coding]],
      ['submitted', submitted],
      ['starter', this.#starter(t)],
    ] as const;
    return versions.flatMap(([name, code]) => (code && code !== present ? [[name, code]] : []));
  }

  /** Editing shared code makes it the student's draft. */
  write(code: string): void {
    if (this.#shared !== undefined || isRewrite(this.#own ?? '', code)) this.replace(code);
    else this.progress.editText(this.problem.id, 'code', this.coding, code);
  }

  /** Puts other code in place of the draft, which goes to the history. */
  replace(code: string): void {
    const isStarter = Translator.all.some((t) => this.#starter(t) === this.#own);
    if (this.#shared !== undefined) this.discardShared();
    this.progress[isStarter ? 'editText' : 'replaceText'](
      this.problem.id,
      'code',
      this.coding,
      code,
    );
  }

  discardShared(): void {
    this.problem.setSharedCode(undefined);
  }

  get #own(): string | undefined {
    return this.progress.get(this.problem.id).code[this.coding];
  }

  get #shared(): string | undefined {
    const { sharedCode } = this.problem.state;
    return sharedCode?.coding === this.coding ? sharedCode.code : undefined;
  }

  #starter(t: Translator): string {
    const starter = programOf(this.problem.id, 'starter', this.coding);
    return starter.replace('TODO', () => t.text('code.todo'));
  }
}
