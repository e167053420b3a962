import type { BoardEdit, Stroke } from '../../../wasm/page-types.js';

interface Entry {
  edit: BoardEdit;
  group: object | undefined;
}

/** Makes edits one after another, as each needs the text that the one before it leaves. */
export class EditQueue {
  #tail: Promise<void> = Promise.resolve();
  #waiting: Entry | undefined;
  readonly #strokes = new WeakMap<object, Stroke>();

  /** `apply` resolves to what the core made of a tap. It must not reject. */
  constructor(
    private readonly apply: (edit: BoardEdit, group?: object) => Promise<Stroke | undefined>,
  ) {}

  /** The taps of one `group` are a stroke: all do what the core chose for the first. */
  add(edit: BoardEdit, group?: object): Promise<void> {
    // A fast stroke on a large field outruns the core, so its waiting cells go as one edit.
    const waiting = this.#waiting;
    if (group && waiting?.group === group && 'cells' in waiting.edit && 'cells' in edit) {
      waiting.edit = { ...waiting.edit, cells: [...waiting.edit.cells, ...edit.cells] };
      return this.#tail;
    }
    const entry = { edit, group };
    const done = this.enqueue(() => this.#run(entry));
    this.#waiting = entry;
    return done;
  }

  /** Runs `action` after the edits so far. It must not throw. */
  enqueue(action: () => void | Promise<void>): Promise<void> {
    this.#waiting = undefined;
    this.#tail = this.#tail.then(action);
    return this.#tail;
  }

  async #run(entry: Entry): Promise<void> {
    if (this.#waiting === entry) this.#waiting = undefined;
    const { edit, group } = entry;
    const known = group && this.#strokes.get(group);
    const resolved = known && edit.kind === 'tap' ? { ...known, cells: edit.cells } : edit;
    const stroke = await this.apply(resolved, group);
    if (group && stroke) this.#strokes.set(group, stroke);
  }
}
