import type { Cell, Edit, Mark, Remark, Scene } from '../../../wasm/types.js';
import { History } from '../../lib/history.js';
import { Latest, toRemark } from '../../lib/latest-request.js';
import { EditQueue } from './edit-queue.js';
import { Replay } from './replay.js';

export interface SurfaceListener {
  redraw(): void;
  /** What links and drafts hold has changed. */
  store(): void;
  solved(surface: Surface): void;
  /** With nothing, the last refusal no longer holds. */
  refused(remark: Remark | undefined): void;
}

/** Work that is done on a board: a problem's desk, or the lab. */
export abstract class Surface<Work extends object = object> {
  readonly history: History<Work>;
  readonly replay: Replay;
  /** Why the input cannot be read. The scene then stays as it was. */
  error: Remark | undefined;
  pointed: { cell: Cell; mark?: Mark | undefined } | undefined;

  protected readonly answers = new Latest();
  readonly #edits = new EditQueue((edit, group) => this.#apply(edit, group));

  constructor(
    readonly id: string,
    work: Work,
    protected readonly listener: SurfaceListener,
  ) {
    this.history = new History(work);
    this.replay = new Replay(() => {
      listener.store();
      listener.redraw();
    });
  }

  get work(): Work {
    return this.history.present;
  }

  /** Why there is no output. */
  get failure(): Remark | undefined {
    return this.error;
  }

  abstract get input(): string;
  /** The answer to the present input; nothing while that is broken or being solved. */
  abstract get output(): string | undefined;
  abstract get scene(): Scene | undefined;

  /** Takes a text in place of the input. */
  abstract load(input: string, group?: unknown): void;
  /** Asks the core about the present work, and drops any older question. */
  abstract refresh(): Promise<void>;
  abstract point(cell: Cell | undefined): unknown;
  /** What an edit on the board changes. */
  protected abstract effectOf(edit: Edit): Promise<Partial<Work>>;

  change(change: Partial<Work>, group?: unknown): void {
    this.history.record(change, group);
    this.restart();
    this.listener.redraw();
  }

  edit(edit: Edit, group?: unknown): void {
    this.#edits.add(edit, group);
  }

  travel(direction: 'undo' | 'redo'): void {
    this.#edits.afterwards(() => {
      this.history[direction]();
      this.restart();
    });
  }

  /** Stops all work, when the surface leaves the screen. */
  rest(): void {
    this.answers.cancel();
    this.replay.pause();
    this.pointed = undefined;
  }

  // Draws nothing itself: a frame between an edit and its answer would hold the answer up.
  protected restart(): void {
    this.replay.pause();
    this.replay.step = 0;
    this.listener.store();
    void this.refresh();
  }

  async #apply(edit: Edit, group: unknown): Promise<void> {
    const before = this.input;
    try {
      const change = await this.effectOf(edit);
      // Text typed in the meantime wins over the edit.
      if (this.input === before) this.history.record(change, group);
      this.listener.refused(undefined);
    } catch (error) {
      this.listener.refused(toRemark(error));
    }
    this.restart();
  }
}
