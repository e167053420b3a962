// For any other language: a few tricky inputs, whose outputs the student pastes.
import { computed, signal } from '@preact/signals-core';
import type { ProblemInfo } from '../../../wasm/types.js';
import { Store } from '../../lib/store.js';
import { trickyInputs } from '../../services/core/queries.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import { type ProblemServices, ProblemState } from '../../services/state/problem-state.js';

export class PastedOutputs extends Store<{ inputs: ProblemState[] }> {
  #loading: Promise<void> | undefined;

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
    return this.state.inputs.find(({ state }) => state.judgement?.verdict !== 'OK');
  }

  load(): Promise<void> {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  async #load(): Promise<void> {
    const { info, progress } = this;
    const texts = await trickyInputs(this.services.core, info.id);
    const services = { ...this.services, isLocked: signal(true), onVerdict: () => this.#report() };
    const { outputs } = progress.get(info.id);
    const inputs = texts.map(
      (input) =>
        new ProblemState(info, { input, attempt: outputs[input] ?? '' }, services, 'attempt'),
    );
    // The stored outputs are judged before `inputs` is set, so that they are not reported again.
    await Promise.all(inputs.map((each) => each.refresh()));
    for (const each of inputs) {
      computed(() => each.work.attempt).subscribe((output) => this.#save(each.input, output));
    }
    this.update({ inputs });
  }

  #save(input: string, output: string): void {
    const { outputs } = this.progress.get(this.info.id);
    if (output === (outputs[input] ?? '')) return;
    this.progress.save(this.info.id, { outputs: { ...outputs, [input]: output } });
  }

  #report(): void {
    const { inputs } = this.state;
    if (inputs.length > 0 && inputs.every(({ state }) => state.judgement)) this.onComplete(inputs);
  }
}
