const MAX_STEPS = 500;
const MAX_CHARACTERS = 100_000_000;

/** Undo and redo over whole states, so that no kind of edit can be left out. */
export class History<State extends object> {
  #past: State[] = [];
  #future: State[] = [];
  #lastGroup: unknown;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `group`, such as one stroke, are undone together. */
  record(change: Partial<State>, group?: unknown): void {
    const keys = Object.keys(change) as (keyof State)[];
    if (keys.every((key) => change[key] === this.present[key])) return;
    if (group === undefined || group !== this.#lastGroup) this.#past.push(this.present);
    this.#lastGroup = group;
    this.#future = [];
    this.amend(change);
    this.#forgetOldest();
  }

  /** A change that is no step of its own. */
  amend(change: Partial<State>): void {
    this.present = { ...this.present, ...change };
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.present);
    this.present = state;
    this.#lastGroup = undefined;
  }

  #forgetOldest(): void {
    const weigh = (state: State) =>
      Object.values(state).reduce((sum, value) => sum + String(value).length, 0);
    let weight = this.#past.reduce((sum, state) => sum + weigh(state), 0);
    while (this.#past.length > MAX_STEPS || (weight > MAX_CHARACTERS && this.#past.length > 1)) {
      weight -= weigh(this.#past.shift() as State);
    }
  }
}
