import { type Signal, signal } from '@preact/signals-core';

/** Plain data in a signal. Anyone may read it, and only the subclass's actions change it. */
export class Store<State extends object> {
  readonly #state: Signal<State>;

  constructor(initial: State) {
    this.#state = signal(initial);
  }

  get state(): Readonly<State> {
    return this.#state.value;
  }

  protected update(change: Partial<State>): void {
    this.#state.value = { ...this.#state.peek(), ...change };
  }
}
