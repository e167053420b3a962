// Which code is in the editor: shared code from a link, the student's draft, or the starter.
import { batch } from '@preact/signals-core';
import { isRewrite } from '../../lib/rewrite.js';
import type { Translator } from '../../lib/translator.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import type { LanguageId, Source } from '../../services/runner/languages/index.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { filesOf } from '../../services/texts/problem-files.js';
import { isStarter, programOf } from './problem-programs.js';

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
      .find((code) => this.#unlessStarter(code) && code !== present && code !== submitted);
    const versions = [
      ['earlier', replaced ?? this.#unlessStarter(earlier?.[coding])],
      ['submitted', this.#unlessStarter(submitted)],
      ['starter', this.#starter(t)],
    ] as const;
    return versions.flatMap(([name, code]) => (code && code !== present ? [[name, code]] : []));
  }

  /** Editing shared code makes it the student's draft. */
  write(code: string): void {
    if (this.#shared !== undefined || isRewrite(this.#own ?? '', code)) this.replace(code);
    else this.#save('editText', code);
  }

  /** Puts other code in place of the draft, which goes to the history. */
  replace(code: string): void {
    const save = this.#own === undefined ? 'editText' : 'replaceText';
    if (this.#shared !== undefined) this.discardShared();
    this.#save(save, code);
  }

  discardShared(): void {
    this.problem.setSharedCode(undefined);
  }

  #save(method: 'editText' | 'replaceText', code: string): void {
    const { id } = this.problem;
    batch(() => {
      this.progress[method](id, 'code', this.coding, code);
      if (isStarter(id, this.coding, code)) this.progress.forgetCode(id, this.coding);
    });
  }

  get #own(): string | undefined {
    return this.#unlessStarter(this.progress.get(this.problem.id).code[this.coding]);
  }

  get #shared(): string | undefined {
    const { sharedCode } = this.problem.state;
    return sharedCode?.coding === this.coding ? this.#unlessStarter(sharedCode.code) : undefined;
  }

  /** A starter that was stored or shared is nobody's work, so the present one takes its place. */
  #unlessStarter(code: string | undefined): string | undefined {
    return code === undefined || isStarter(this.problem.id, this.coding, code) ? undefined : code;
  }

  #starter(t: Translator): string {
    return programOf(t, this.problem.id, 'starter', this.coding).code;
  }
}
