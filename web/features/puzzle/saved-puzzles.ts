import type { PuzzleMarks } from '../../../wasm/puzzle-view-types.js';
import { randomSeed } from '../../lib/random.js';
import { Store } from '../../lib/store.js';
import type { Table, WorkStorage } from '../../services/storage/work-storage.js';
import { type Entry, entrySchema, keyOf, type StoredPuzzle } from './formats.js';
import { blankMarks, hasMarks, isSameMarks, mergeMarks } from './marks.js';

const TABLE: Table<Entry> = { kind: 'puzzle', schema: entrySchema };

/** How many are kept of those that hold no unfinished work. An entered puzzle is always kept. */
const KEPT = { solved: 100, new: 5 };

export const standingOf = ({ isSolved, marks }: Entry) =>
  isSolved ? 'solved' : hasMarks(marks) ? 'started' : 'new';

/** Whether it holds what neither the generator nor a link can give again. */
const holdsWork = ({ source, marks, erased }: Entry) =>
  source === 'entered' || hasMarks(marks) || erased !== undefined;

/**
 * The user's puzzles, one entry each. An entry is found by its puzzle and a new one gets a random id,
 * so one that cannot be read is never overwritten.
 */
export class SavedPuzzles extends Store<{
  /** The ids of the entries that match the schema, but that the core has refused. */
  refused: string[];
}> {
  constructor(private readonly storage: WorkStorage) {
    super({ refused: [] });
  }

  /** The last used comes first. */
  get all(): Entry[] {
    return this.#readable.map(({ entry }) => entry);
  }

  /** How many entries are damaged, or from a later release. */
  get unreadableCount(): number {
    return this.storage.ids(TABLE).length - this.#readable.length;
  }

  /** Whether some marks or an entered puzzle would be lost with the page. */
  get isUnsaved(): boolean {
    const unsaved = this.storage.unsavedIds(TABLE);
    return this.#readable.some(({ id, entry }) => unsaved.includes(id) && holdsWork(entry));
  }

  /** It does not wait for the browser to report another tab's change. */
  find(puzzle: StoredPuzzle): Entry | undefined {
    const id = this.#idOf(puzzle);
    return id === undefined ? undefined : this.storage.getFresh(TABLE, id);
  }

  /** Stores how `entry` differs from the marks `base`, and keeps what another tab has marked. */
  save(entry: Entry, base: PuzzleMarks): void {
    const over = (from: PuzzleMarks, theirs: Entry, ours: Entry) => {
      const marks = mergeMarks(from, theirs.marks, ours.marks);
      const erased = ours.erased ?? theirs.erased;
      return { ...ours, marks, erased: erased && isSameMarks(erased, marks) ? undefined : erased };
    };
    const stored = this.find(entry.puzzle);
    const ours = stored ? over(base, stored, entry) : entry;
    const id =
      this.#idOf(entry.puzzle) ?? `${entry.time.toString(36)}-${randomSeed().toString(36)}`;
    // Work that has waited in memory for room has not seen the other tab's.
    this.storage.set(TABLE, id, ours, (read, theirs) =>
      over(read?.marks ?? blankMarks(base), theirs, ours),
    );
  }

  /** The marks that Start again last removed, until they are back. */
  erasedOf(puzzle: StoredPuzzle): PuzzleMarks | undefined {
    const id = this.#idOf(puzzle);
    return id === undefined ? undefined : this.storage.get(TABLE, id)?.erased;
  }

  /** Returns the entry, which `putBack` takes. */
  remove(puzzle: StoredPuzzle): Entry | undefined {
    const [entry, id] = [this.find(puzzle), this.#idOf(puzzle)];
    if (id !== undefined) this.storage.remove(TABLE, id);
    return entry;
  }

  putBack(entry: Entry): void {
    this.save(entry, blankMarks(entry.marks));
  }

  removeUnreadable(): void {
    const readable = new Set(this.#readable.map(({ id }) => id));
    for (const id of this.storage.ids(TABLE)) if (!readable.has(id)) this.storage.remove(TABLE, id);
  }

  /** Leaves a puzzle's entry as it is, and counts it as unreadable. */
  refuse(puzzle: StoredPuzzle): void {
    const id = this.#idOf(puzzle);
    if (id !== undefined) this.update({ refused: [...this.state.refused, id] });
  }

  /** Removes the oldest of the solved puzzles, and of those with no marks. */
  trim(): void {
    for (const [standing, count] of Object.entries(KEPT)) {
      const isSpare = (entry: Entry | undefined) =>
        entry &&
        standingOf(entry) === standing &&
        (entry.isSolved ? entry.source !== 'entered' : !holdsWork(entry));
      for (const { id } of this.#readable.filter(({ entry }) => isSpare(entry)).slice(count))
        if (isSpare(this.storage.getFresh(TABLE, id))) this.storage.remove(TABLE, id);
    }
  }

  get #readable(): { id: string; entry: Entry }[] {
    return this.storage
      .ids(TABLE)
      .flatMap((id) => {
        const entry = this.storage.get(TABLE, id);
        return entry && !this.state.refused.includes(id) ? { id, entry } : [];
      })
      .sort((a, b) => b.entry.time - a.entry.time);
  }

  #idOf(puzzle: StoredPuzzle): string | undefined {
    const key = keyOf(puzzle);
    return this.#readable.find(({ entry }) => keyOf(entry.puzzle) === key)?.id;
  }
}
