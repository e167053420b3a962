// For any other language: a few tricky inputs, whose outputs the student pastes.
import { core } from '../../../wasm/browser-core.js';
import type { ProblemInfo } from '../../../wasm/types.js';
import type { Shelf } from '../../services/progress/progress-store.js';
import { Desk, type DeskListener } from '../../services/state/problem-state.js';

export class Pasting {
  /** One for each input. */
  desks: Desk[] = [];

  /** `complete` hears when every input has a verdict, with the first that is not OK if any. */
  constructor(
    private readonly info: ProblemInfo,
    private readonly shelf: Shelf,
    private readonly listener: DeskListener,
    private readonly complete: (failed: Desk | undefined) => void,
  ) {}

  async start(): Promise<void> {
    const tests = await core.call('tests', [this.info.id]);
    const { outputs } = this.shelf.get(this.info.id);
    let isStarted = false;
    const listener: DeskListener = {
      ...this.listener,
      store: () => this.#store(),
      judged: () => isStarted && this.#conclude(),
    };
    this.desks = tests
      .filter(({ tricky }) => tricky)
      .map(({ input }) => new Desk(this.info, { input, attempt: outputs[input] ?? '' }, listener));
    for (const desk of this.desks) desk.subject = 'attempt';
    await Promise.all(this.desks.map((desk) => desk.refresh()));
    isStarted = true;
  }

  #store(): void {
    const { outputs } = this.shelf.get(this.info.id);
    const changed = this.desks.filter(({ work }) => work.attempt !== (outputs[work.input] ?? ''));
    if (changed.length === 0) return;
    const pasted = Object.fromEntries(changed.map(({ work }) => [work.input, work.attempt]));
    this.shelf.put(this.info.id, { outputs: { ...outputs, ...pasted } });
  }

  #conclude(): void {
    if (this.desks.some(({ judgement }) => !judgement)) return;
    this.complete(this.desks.find(({ judgement }) => judgement?.verdict !== 'OK'));
  }
}
