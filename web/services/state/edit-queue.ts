import type { Edit } from '../../../wasm/types.js';

interface Entry {
  edit: Edit;
  group: unknown;
}

/** Makes edits one after another, as each needs the text that the one before it leaves. */
export class EditQueue {
  #tail: Promise<void> = Promise.resolve();
  #waiting: Entry | undefined;

  constructor(private readonly apply: (edit: Edit, group: unknown) => Promise<void>) {}

  add(edit: Edit, group?: unknown): void {
    // A fast stroke on a large field outruns the core, so its waiting cells go as one edit.
    const waiting = this.#waiting;
    if (group && waiting?.group === group && 'cells' in waiting.edit && 'cells' in edit) {
      waiting.edit = { ...waiting.edit, cells: [...waiting.edit.cells, ...edit.cells] };
      return;
    }
    const entry = { edit, group };
    this.afterwards(() => {
      if (this.#waiting === entry) this.#waiting = undefined;
      return this.apply(entry.edit, group);
    });
    this.#waiting = entry;
  }

  /** `action` must not throw. */
  afterwards(action: () => void | Promise<void>): void {
    this.#waiting = undefined;
    this.#tail = this.#tail.then(action);
  }
}
