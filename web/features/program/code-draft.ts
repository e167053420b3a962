// Which code is in the editor: shared code from a link, the student's draft, or the starter.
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
    const { earlier, submission } = this.progress.get(this.problem.id);
    const versions = [
      ['earlier', earlier?.[this.coding]],
      ['submitted', submission?.coding === this.coding ? submission.code : undefined],
      ['starter', this.#starter(t)],
    ] as const;
    const present = this.source(t).code;
    return versions.flatMap(([name, code]) => (code && code !== present ? [[name, code]] : []));
  }

  /** Editing shared code makes it the student's draft. */
  write(code: string): void {
    if (this.#shared === undefined) this.#save(code);
    else this.replace(code);
  }

  /** Puts other code in place of the draft, which is kept as the earlier one. */
  replace(code: string): void {
    const { id } = this.problem;
    const { earlier, submission } = this.progress.get(id);
    const own = this.#own;
    // Code that can be brought back anyway must not overwrite the earlier draft.
    const recoverable = [code, submission?.code, ...Translator.all.map((t) => this.#starter(t))];
    if (own?.trim() && !recoverable.includes(own))
      this.progress.save(id, { earlier: { ...earlier, [this.coding]: own } });
    if (this.#shared !== undefined) this.discardShared();
    this.#save(code);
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

  #save(code: string): void {
    const { id } = this.problem;
    this.progress.save(id, { code: { ...this.progress.get(id).code, [this.coding]: code } });
  }
}
