import type { BoardEdit, Stroke } from '../../../wasm/page-types.js';
import type { Cell, Mark, Remark, Scene, Touching } from '../../../wasm/types.js';
import { History } from '../../lib/history.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../core/core.js';
import { readText } from '../core/queries.js';
import type { Snapshot, SnapshotExtension } from '../storage/snapshot.js';
import { EditQueue } from './edit-queue.js';
import type { PendingAnswer } from './pending-answer.js';
import { Refusal } from './refusal.js';
import { Replay } from './replay.js';

export interface BoardServices {
  core: Core;
  /** Called when a new input has been solved, or found to be broken. */
  onResult?(board: BoardState): void;
}

export interface BoardData {
  /** Why the input cannot be read. The scene then stays as it was. */
  error: Remark | undefined;
  /** The cell under the cursor, and why it is drawn as it is. */
  pointed: { cell: Cell; mark?: Mark | undefined } | undefined;
}

/** The options that a host or an address has set, by name. */
export type OptionValues = Readonly<Record<string, string | undefined>>;

/** A board that a feature has of its own, such as the Lab. It has a draft and links, as a problem has. */
export interface BoardKind extends SnapshotExtension {
  /** Stands wherever a problem's id may, and is the name of its tab and its panel. */
  id: string;
  /** Its own options, each with the words that it takes, or undefined for any text. */
  options: Record<string, readonly string[] | undefined>;
  /** The work that an address describes by its options. */
  fromOptions(options: OptionValues): Partial<Snapshot>;
  /** The rules of a game that its work describes. `board` is a position's text, for its size. */
  rulesIn?(snapshot: Partial<Snapshot>): { fleet: string; touching: Touching; board: string };
  load(): Promise<(stored: Partial<Snapshot>, services: BoardServices) => BoardState>;
}

/** Work that is edited on a board, with its history and the core's latest answer. */
export abstract class BoardState<
  Work extends object = object,
  Data extends BoardData = BoardData,
> extends Store<Data> {
  abstract readonly pending: PendingAnswer;
  readonly replay: Replay;
  /** Said by the board: of an edit, or of a file that was dropped or opened from the menu. */
  readonly refusal = new Refusal();
  /** Said by the input's own button, of a file that it opened. */
  readonly fileRefusal = new Refusal();
  protected readonly history: History<Work>;
  protected readonly requests = new LatestRequest();
  readonly #edits = new EditQueue((...edit) => this.#apply(...edit));
  /** The edits whose refusal goes back to the caller, each with that refusal once it is known. */
  readonly #tried = new Map<BoardEdit, Remark | undefined>();
  #isSuspended = false;
  #lastEdit: BoardEdit | undefined;

  constructor(
    readonly id: string,
    protected readonly services: BoardServices,
    initial: { work: Work; data: Data; step: number | undefined },
  ) {
    super(initial.data);
    this.history = new History(initial.work);
    this.replay = new Replay(initial.step ?? 0);
  }

  get work(): Readonly<Work> {
    return this.history.state.present;
  }

  /** The edit that made the latest change. Undefined if a text, an undo or a redo made it. */
  get lastEdit(): BoardEdit | undefined {
    return this.#lastEdit;
  }

  get canUndo(): boolean {
    return this.history.state.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.state.future.length > 0;
  }

  /** Why there is no output. */
  get failure(): Remark | undefined {
    return this.state.error;
  }

  /** Whether the output is an estimate. */
  get isEstimate(): boolean {
    return false;
  }

  /** Whether nothing may show the answer, as in an exercise that is not yet solved. */
  get isConcealed(): boolean {
    return false;
  }

  /** Whether the input is set for the student, who may not change it. */
  get isLocked(): boolean {
    return false;
  }

  /** What is on the screen for this board: itself, or a preview in its place. */
  get displayed(): BoardState {
    return this;
  }

  /** Its part of a link, which may leave out what only its author should see. */
  get shared(): Partial<Snapshot> {
    return this.stored;
  }

  abstract get input(): string;
  /** The answer to the present input; undefined while that is broken or being solved. */
  abstract get output(): string | undefined;
  abstract get scene(): Scene | undefined;
  /** Its part of a draft. */
  abstract get stored(): Partial<Snapshot>;

  /** The Look that a caption names for a cell. */
  abstract lookAt(cell: Cell): number;
  /** Changes with the same `group` are one step of undo. */
  abstract setInput(input: string, group?: unknown): void;
  /** Takes what the host has set, and reports the result even if nothing has changed. */
  abstract assign(options: OptionValues): void;
  abstract point(cell: Cell | undefined): unknown;
  /** Brings the answer up to date with the work, and drops any older request. */
  abstract refresh(): Promise<void>;
  /**
   * Sends an edit to the core and records its result. Rejects if the core refuses it. Once `signal`
   * has fired, it must record nothing.
   */
  protected abstract applyEdit(
    edit: BoardEdit,
    group: object | undefined,
    signal: AbortSignal,
  ): Promise<Stroke | undefined>;

  edit(edit: BoardEdit, group?: object): Promise<void> {
    return this.#edits.add(edit, group);
  }

  /** For a control away from the board. Resolves to why the edit is refused, and does not show it. */
  async tryEdit(edit: BoardEdit): Promise<Remark | undefined> {
    this.#tried.set(edit, undefined);
    await this.edit(edit);
    const refusal = this.#tried.get(edit);
    this.#tried.delete(edit);
    return refusal;
  }

  undo(): Promise<void> {
    return this.#edits.enqueue(() => {
      this.#lastEdit = undefined;
      this.history.undo();
      this.restart();
    });
  }

  redo(): Promise<void> {
    return this.#edits.enqueue(() => {
      this.#lastEdit = undefined;
      this.history.redo();
      this.restart();
    });
  }

  /** Gives up a slow answer. The edits so far are still made, and `proceed` starts it again. */
  stop(): Promise<void> {
    return this.#edits.enqueue(() => {
      if (!this.pending.isStale) return;
      this.requests.cancel();
      this.pending.end('stopped');
    });
  }

  /** Starts the work that was stopped, or that waits for the user to agree. */
  proceed(): Promise<void> {
    return this.refresh();
  }

  async openInput(file: Blob, from: 'board' | 'input' = 'board'): Promise<void> {
    const refusal = from === 'input' ? this.fileRefusal : this.refusal;
    // The core decodes the file, and must not first finish an answer that the file outdates.
    this.requests.cancel();
    const input = await refusal.attempt(() => readText(this.services.core, file));
    if (input === undefined) void this.refresh();
    else this.replaceInput(input);
  }

  /** Takes another input as a whole, such as a file or a sample. */
  replaceInput(input: string): void {
    this.dropEdits();
    this.setInput(input);
  }

  /** Called when the board comes on the screen. */
  resume(): void {
    this.#isSuspended = false;
    void this.refresh();
  }

  /** Stops all work, when the board leaves the screen. */
  suspend(): void {
    this.#isSuspended = true;
    this.#withdrawRefusals();
    this.requests.cancel();
    this.replay.pause();
    this.point(undefined);
  }

  protected change(change: Partial<Work>, group?: unknown): void {
    const { input } = this;
    this.#lastEdit = undefined;
    this.history.record(change, group);
    if (this.input !== input) this.dropEdits();
    this.restart();
  }

  /** Drops the edits, undos and redos that wait, as they were meant for the previous input. */
  protected dropEdits(): void {
    this.#lastEdit = undefined;
    this.#edits.clear();
    this.#withdrawRefusals();
  }

  /** Rewinds the replay and asks for the new answer. */
  protected restart(): void {
    this.#withdrawRefusals();
    this.replay.seek(0);
    void this.refresh();
  }

  #withdrawRefusals(): void {
    this.refusal.withdraw();
    this.fileRefusal.withdraw();
  }

  async #apply(edit: BoardEdit, group: object | undefined, signal: AbortSignal) {
    // An edit must not wait for an answer that it outdates.
    this.requests.cancel();
    this.#lastEdit = edit;
    const { stroke, refusal } = await this.applyEdit(edit, group, signal).then(
      (stroke) => ({ stroke, refusal: undefined }),
      (error) => ({ stroke: undefined, refusal: toRemark(error) }),
    );
    if (signal.aborted || this.#isSuspended) return stroke;
    this.restart();
    if (this.#tried.has(edit)) this.#tried.set(edit, refusal);
    else if (refusal) this.refusal.show(refusal);
    return stroke;
  }
}
