import type { LanguageId } from '../../services/runner/languages/index.js';
// Which code is in the editor: a guest from a link, the student's draft, or the starter.

import { LANGUAGES, type Language, Translator } from '../../lib/translator.js';
import type { Shelf } from '../../services/progress/progress-store.js';
import type { Source } from '../../services/runner/languages/index.js';
import type { Desk } from '../../services/state/problem-state.js';
import { filesOf } from '../../services/texts/problem-files.js';

export const EXTENSIONS: Record<LanguageId, string> = { python: 'py', cpp: 'cpp' };

export const programOf = (problem: string, name: 'model' | 'starter', coding: LanguageId) =>
  filesOf(problem)?.value?.programs[`${name}.${EXTENSIONS[coding]}`] ?? '';

export class Draft {
  constructor(
    private readonly shelf: Shelf,
    private readonly desk: Desk,
    readonly coding: LanguageId,
  ) {}

  get #own(): string | undefined {
    return this.shelf.get(this.desk.id).code[this.coding];
  }

  get #guest(): string | undefined {
    return this.desk.guest?.coding === this.coding ? this.desk.guest.code : undefined;
  }

  /** Whether a guest stands in front of a draft that it must not replace unasked. */
  get isCovered(): boolean {
    return this.#guest !== undefined && Boolean(this.#own?.trim()) && this.#own !== this.#guest;
  }

  #starter(t: Translator): string {
    return programOf(this.desk.id, 'starter', this.coding).replace('TODO', () =>
      t.text('code.todo'),
    );
  }

  source(t: Translator): Source {
    return { coding: this.coding, code: this.#guest ?? this.#own ?? this.#starter(t) };
  }

  /** The other versions that can be brought back. */
  versions(t: Translator): [name: 'earlier' | 'submitted' | 'starter', code: string][] {
    const { earlier, submission } = this.shelf.get(this.desk.id);
    const versions = [
      ['earlier', earlier?.[this.coding]],
      ['submitted', submission?.coding === this.coding ? submission.code : undefined],
      ['starter', this.#starter(t)],
    ] as const;
    const present = this.source(t).code;
    return versions.flatMap(([name, code]) => (code && code !== present ? [[name, code]] : []));
  }

  /** Editing a guest makes it the student's own. */
  write(code: string): void {
    if (this.#guest === undefined) this.#store(code);
    else this.replace(code);
  }

  /** Puts other code in place of the draft, which is kept as the earlier one. */
  replace(code: string): void {
    const { id } = this.desk;
    const { earlier, submission } = this.shelf.get(id);
    const own = this.#own;
    // What can be had anyway must not push out the draft before it.
    const languages = Object.keys(LANGUAGES) as Language[];
    const isElsewhere = [
      code,
      submission?.code,
      ...languages.map((each) => this.#starter(Translator.for(each))),
    ].includes(own);
    if (own?.trim() && !isElsewhere)
      this.shelf.put(id, { earlier: { ...earlier, [this.coding]: own } });
    if (this.#guest !== undefined) this.desk.welcome(undefined);
    this.#store(code);
  }

  #store(code: string): void {
    const { id } = this.desk;
    this.shelf.put(id, { code: { ...this.shelf.get(id).code, [this.coding]: code } });
  }
}
