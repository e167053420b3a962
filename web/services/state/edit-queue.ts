import type { BoardEdit, Stroke } from '../../../wasm/page-types.js';
import { LatestRequest } from '../../lib/latest-request.js';

interface Entry {
  edit: BoardEdit;
  group: object | undefined;
}

/** Resolves to what the core made of a tap, and must not reject. `signal` fires on `clear`. */
type Apply = (
  edit: BoardEdit,
  group: object | undefined,
  signal: AbortSignal,
) => Promise<Stroke | undefined>;

/** Makes edits one after another, as each needs the text that the one before it leaves. */
export class EditQueue {
  #tail: Promise<void> = Promise.resolve();
  #waiting: Entry | undefined;
  readonly #clears = new LatestRequest();
  #signal = this.#clears.next();
  readonly #strokes = new WeakMap<object, Stroke>();
  /** For each stroke, the signal at its first tap. */
  readonly #strokeSignals = new WeakMap<object, AbortSignal>();

  constructor(private readonly apply: Apply) {}

  /** The taps of one `group` are a stroke: all do what the core chose for the first. */
  add(edit: BoardEdit, group?: object): Promise<void> {
    if (group && this.#strokeSignals.get(group)?.aborted) return this.#tail;
    if (group) this.#strokeSignals.set(group, this.#signal);
    // A fast stroke on a large field outruns the core, so its waiting cells go as one edit.
    const waiting = this.#waiting;
    if (group && waiting?.group === group && 'cells' in waiting.edit && 'cells' in edit) {
      waiting.edit = { ...waiting.edit, cells: [...waiting.edit.cells, ...edit.cells] };
      return this.#tail;
    }
    const entry = { edit, group };
    const done = this.enqueue((signal) => this.#run(entry, signal));
    this.#waiting = entry;
    return done;
  }

  /** Runs `action` after the edits so far, unless the queue is cleared first. It must not throw. */
  enqueue(action: (signal: AbortSignal) => void | Promise<void>): Promise<void> {
    const signal = this.#signal;
    this.#waiting = undefined;
    this.#tail = this.#tail.then(() => (signal.aborted ? undefined : action(signal)));
    return this.#tail;
  }

  /** Drops the running edit, all that waits, and the rest of any stroke that has begun. */
  clear(): void {
    this.#waiting = undefined;
    this.#signal = this.#clears.next();
  }

  async #run(entry: Entry, signal: AbortSignal): Promise<void> {
    if (this.#waiting === entry) this.#waiting = undefined;
    const { edit, group } = entry;
    const known = group && this.#strokes.get(group);
    const resolved = known && edit.kind === 'tap' ? { ...known, cells: edit.cells } : edit;
    const stroke = await this.apply(resolved, group, signal);
    if (group && stroke) this.#strokes.set(group, stroke);
  }
}
