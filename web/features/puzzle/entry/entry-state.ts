import type { Cell, Remark } from '../../../../wasm/types.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import { Store } from '../../../lib/store.js';
import { type Core, toRemark } from '../../../services/core/core.js';
import type { Table, WorkStorage } from '../../../services/storage/work-storage.js';
import type { Axis } from '../../../ui/board/coordinates.js';
import {
  BLANK_DRAFT,
  clueAt,
  type Draft,
  draftSchema,
  FLEET_PRESETS,
  isBlank,
  NO_CLUE,
  visiblePart,
  withClue,
  withSide,
  withSum,
} from './draft.js';

const TABLE: Table<Draft> = { kind: 'entry', schema: draftSchema };
const ID = 'puzzle';
const REPLACED_ID = 'replaced';

export interface EntryData {
  /** The clue that a tap puts on a cell. */
  brush: string;
  /** Whether the fleet is typed even if it equals a preset. */
  isFleetTyped: boolean;
  /** Whether the box for pasting stands in the grid's place. */
  isPasting: boolean;
  /** `file` is the name of a dropped file, whose text is not in the box. */
  textError: (Remark & { file?: string }) | undefined;
  /** What the reader assumed about the text, until the next edit. */
  notes: Remark[];
}

/** The draft lives in the storage alone, so it outlasts the dialog and follows another tab. */
export class EntryState extends Store<EntryData> {
  readonly #reading = new LatestRequest();

  constructor(
    private readonly core: Core,
    private readonly storage: WorkStorage,
  ) {
    super({
      brush: '@',
      isFleetTyped: false,
      isPasting: false,
      textError: undefined,
      notes: [],
    });
  }

  get draft(): Draft {
    return this.storage.get(TABLE, ID) ?? BLANK_DRAFT;
  }

  /** The last draft that Clear or a text took the place of. */
  get replaced(): Draft | undefined {
    return this.storage.get(TABLE, REPLACED_ID);
  }

  get isUnsaved(): boolean {
    return this.storage.unsavedIds(TABLE).length > 0;
  }

  resize(axis: Axis, length: number): void {
    this.#save(withSide(this.draft, axis, length));
  }

  /** With no preset, the present fleet is offered for typing. */
  chooseFleet(preset: string): void {
    const isPreset = FLEET_PRESETS.includes(preset);
    this.update({ isFleetTyped: !isPreset });
    if (isPreset) this.#save({ ...this.draft, fleet: preset });
  }

  typeFleet(fleet: string): void {
    this.update({ isFleetTyped: true });
    this.#save({ ...this.draft, fleet });
  }

  setSum(axis: Axis, index: number, sum: number | undefined): void {
    this.#save(withSum(this.draft, axis, index, sum));
  }

  chooseBrush(brush: string): void {
    this.update({ brush });
  }

  setClue(cell: Cell, clue: string): void {
    this.#save(withClue(this.draft, cell, clue));
  }

  /** Puts the brush's clue on the cell, or takes it off. */
  toggleClue(cell: Cell): void {
    const { brush } = this.state;
    this.setClue(cell, clueAt(this.draft, cell) === brush ? NO_CLUE : brush);
  }

  clear(): void {
    this.#replace({ ...this.draft, rowSums: [], columnSums: [], board: [] });
  }

  /** What it takes the place of can be brought back in turn. */
  restore(): void {
    const { replaced } = this;
    if (!replaced) return;
    this.storage.remove(TABLE, REPLACED_ID);
    this.#replace({ ...replaced, text: this.draft.text });
  }

  showTextBox(isPasting: boolean): void {
    this.#reading.cancel();
    this.update({ isPasting, textError: undefined });
  }

  typeText(text: string): void {
    this.#reading.cancel();
    this.update({ textError: undefined });
    this.#save({ ...this.draft, text });
  }

  /** A text that cannot be read changes nothing, and is shown with its error. */
  async readText(source: string | File = this.draft.text): Promise<void> {
    const signal = this.#reading.next();
    try {
      const { puzzle, notes } = await this.core.call('readPuzzle', [source], { signal });
      const size = { rows: puzzle.rowSums.length, columns: puzzle.columnSums.length };
      this.#replace({
        ...puzzle,
        ...size,
        text: typeof source === 'string' ? '' : this.draft.text,
      });
      this.update({ isPasting: false, isFleetTyped: false, textError: undefined, notes });
    } catch (error) {
      const file = typeof source === 'string' ? {} : { file: source.name };
      if (!signal.aborted)
        this.update({ isPasting: true, textError: { ...toRemark(error), ...file } });
    }
  }

  #replace(draft: Draft): void {
    const old = this.draft;
    const isSame = JSON.stringify(visiblePart(old)) === JSON.stringify(visiblePart(draft));
    // The same text read twice must not push out what it replaced the first time.
    if (!isBlank(old) && (isBlank(draft) || !isSame))
      this.storage.set(TABLE, REPLACED_ID, { ...old, text: '' });
    this.#save(draft);
  }

  #save(draft: Draft): void {
    this.storage.set(TABLE, ID, draft);
    this.update({ notes: [] });
  }
}
