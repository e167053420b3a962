// For any other language: a few tricky inputs, whose outputs the student pastes.
import { computed, signal } from '@preact/signals-core';
import type { ProblemInfo } from '../../../wasm/types.js';
import { isRewrite } from '../../lib/rewrite.js';
import { Store } from '../../lib/store.js';
import { trickyInputs } from '../../services/core/queries.js';
import { outputsIn } from '../../services/progress/problem-progress.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import { type ProblemServices, ProblemState } from '../../services/state/problem-state.js';

export class PastedOutputs extends Store<{ inputs: ProblemState[] }> {
  #loading: Promise<void> | undefined;
  #tricky: string[] = [];

  /** `onComplete` is called at each new verdict, once every input has one. */
  constructor(
    private readonly info: ProblemInfo,
    private readonly services: ProblemServices,
    private readonly progress: ProgressStore,
    private readonly onComplete: (inputs: ProblemState[]) => void,
  ) {
    super({ inputs: [] });
  }

  get firstUnsolved(): ProblemState | undefined {
    return this.#wanted.find(({ state }) => state.judgement?.verdict !== 'OK');
  }

  load(): Promise<void> {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** An input that is no longer among the tricky ones counts only while it has an output. */
  get #wanted(): ProblemState[] {
    return this.state.inputs.filter(
      ({ input, work }) => this.#tricky.includes(input) || work.attempt.trim(),
    );
  }

  async #load(): Promise<void> {
    const { info, progress } = this;
    this.#tricky = await trickyInputs(this.services.core, info.id);
    const services = { ...this.services, isLocked: signal(true), onVerdict: () => this.#report() };
    const answered = outputsIn(progress.get(info.id)).map(([input]) => input);
    const inputs = [...new Set([...this.#tricky, ...answered])].map(
      (input) =>
        new ProblemState(info, { input, attempt: this.#stored(input) }, services, 'attempt'),
    );
    // The stored outputs are judged before `inputs` is set, so that they are not reported again.
    await Promise.all(inputs.map((each) => each.refresh()));
    for (const each of inputs) this.#bind(each);
    this.update({ inputs });
  }

  #stored(input: string): string {
    return this.progress.get(this.info.id).outputs[input] ?? '';
  }

  /** The box follows what an import or another tab stores, and the store follows what is typed. */
  #bind(box: ProblemState): void {
    const { input } = box;
    computed(() => this.#stored(input)).subscribe((output) => {
      if (output !== box.work.attempt) box.setAttempt(output, { submit: true });
    });
    computed(() => box.work.attempt).subscribe((output) => {
      const old = this.#stored(input);
      if (output === old) return;
      const save = isRewrite(old, output) ? 'replaceText' : 'editText';
      this.progress[save](this.info.id, 'outputs', input, output);
    });
  }

  #report(): void {
    const inputs = this.#wanted;
    if (inputs.length > 0 && inputs.every(({ state }) => state.judgement)) this.onComplete(inputs);
  }
}
