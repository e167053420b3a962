import { isShallowEqual } from './objects.js';
import { Store } from './store.js';

const MAX_STEPS = 500;
const MAX_CHARACTERS = 100_000_000;

const sizeOf = (value: object) =>
  Object.values(value).reduce((sum: number, field) => sum + String(field).length, 0);

function withoutOldest<Value extends object>(past: Value[]): Value[] {
  const kept = past.slice(-MAX_STEPS);
  let size = kept.reduce((sum, value) => sum + sizeOf(value), 0);
  while (size > MAX_CHARACTERS && kept.length > 1) size -= sizeOf(kept.shift() as Value);
  return kept;
}

/** Undo and redo over whole values, so that no kind of edit can be left out. */
export class History<Value extends object> extends Store<{
  past: Value[];
  present: Value;
  future: Value[];
}> {
  #lastGroup: unknown;

  constructor(present: Value) {
    super({ past: [], present, future: [] });
  }

  /** Consecutive changes with the same `group`, such as one stroke, are undone together. */
  record(change: Partial<Value>, group?: unknown): void {
    const { past, present } = this.state;
    const next = { ...present, ...change };
    if (isShallowEqual(next, present)) return;
    const isNewStep = group === undefined || group !== this.#lastGroup;
    this.#lastGroup = group;
    this.update({
      past: isNewStep ? withoutOldest([...past, present]) : past,
      present: next,
      future: [],
    });
  }

  /** Changes the present value without adding a step to undo. */
  amend(change: Partial<Value>): void {
    this.update({ present: { ...this.state.present, ...change } });
  }

  undo(): void {
    const { past, present, future } = this.state;
    const previous = past.at(-1);
    if (!previous) return;
    this.#lastGroup = undefined;
    this.update({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present } = this.state;
    const [next, ...future] = this.state.future;
    if (!next) return;
    this.#lastGroup = undefined;
    this.update({ past: [...past, present], present: next, future });
  }
}
