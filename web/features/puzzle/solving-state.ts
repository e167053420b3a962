import type { PuzzleHint } from '../../../wasm/puzzle-hint-types.js';
import type { PuzzleEdit, PuzzleMarks, PuzzleView } from '../../../wasm/puzzle-view-types.js';
import type { Cell } from '../../../wasm/types.js';
import { History } from '../../lib/history.js';
import { LatestRequest } from '../../lib/latest-request.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import type { PuzzleInfo } from './formats.js';
import { blankMarks, changedCells, hasMarks, isSameMarks, mergeMarks } from './marks.js';
import type { SavedPuzzles } from './saved-puzzles.js';

interface SolvingData {
  info: PuzzleInfo;
  view: PuzzleView;
  /** With the marks that it was asked for. */
  hint: (PuzzleHint & { base: PuzzleMarks }) | undefined;
  isSeekingHint: boolean;
  /** Why the last action was not done. */
  failure: Reason | undefined;
}

/** The work on one puzzle: its marks, their undo, and the hint. */
export class SolvingState extends Store<SolvingData> {
  /** The rows are joined, as `History` compares by identity. */
  readonly #history: History<{ marks: string }>;
  readonly #hintRequest = new LatestRequest();
  /** The cells in the order of their last change, by which the first mistake is told. */
  readonly #order = new Map<string, Cell>();
  /** Changes run one after another, so that each sees the marks that the last one left. */
  #queue: Promise<void> = Promise.resolve();
  #stroke: { id: object; base: PuzzleMarks } | undefined;

  constructor(
    private readonly core: Core,
    private readonly saved: SavedPuzzles,
    info: PuzzleInfo,
    view: PuzzleView,
  ) {
    super({ info, view, hint: undefined, isSeekingHint: false, failure: undefined });
    this.#history = new History({ marks: view.marks.join() });
  }

  get canUndo(): boolean {
    return this.#history.state.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.state.future.length > 0;
  }

  get canApplyHint(): boolean {
    const { hint } = this.state;
    return hint !== undefined && !isSameMarks(hint.base, hint.marks);
  }

  /** Stores it as the last one opened, with what is now known of its source. */
  reopen(info: PuzzleInfo): void {
    this.update({ info });
    this.#save(this.#marks);
  }

  /** The edits of one `stroke` each hold all of it so far, and are undone together. */
  edit(edit: PuzzleEdit, stroke?: object): Promise<void> {
    return this.#change(async () => {
      if (stroke !== this.#stroke?.id) this.#stroke = stroke && { id: stroke, base: this.#marks };
      this.#commit(await this.#viewOf(this.#stroke?.base ?? this.#marks, edit), stroke);
    });
  }

  startAgain(): Promise<void> {
    return this.#replace(() => blankMarks(this.#marks));
  }

  /** What it takes the place of can be brought back in turn. */
  restoreErased(): Promise<void> {
    return this.#replace(() => this.saved.erasedOf(this.state.info.puzzle));
  }

  undo(): Promise<void> {
    return this.#step('undo', () => this.#history.state.past.at(-1));
  }

  redo(): Promise<void> {
    return this.#step('redo', () => this.#history.state.future[0]);
  }

  /** Takes the marks that another tab has stored. It is a step of undo. */
  follow(): Promise<void> {
    return this.#enqueue(async () => {
      const stored = this.saved.find(this.state.info.puzzle);
      if (!stored || isSameMarks(stored.marks, this.#marks)) return;
      this.stopHint();
      const view = await this.#viewOf(stored.marks);
      this.#stroke = undefined;
      this.#history.record({ marks: view.marks.join() });
      this.#show(view);
      // Two tabs' marks may solve it together.
      if (view.isSolved !== stored.isSolved) this.#save(view.marks);
    });
  }

  async showHint(): Promise<void> {
    const signal = this.#hintRequest.next();
    this.update({ isSeekingHint: true, hint: undefined, failure: undefined });
    await this.#queue;
    const [{ puzzle }, base, order] = [this.state.info, this.#marks, [...this.#order.values()]];
    try {
      const hint = await this.core.call('puzzleHint', [puzzle, base, order], { signal });
      if (!signal.aborted) this.update({ hint: { ...hint, base }, isSeekingHint: false });
    } catch (error) {
      if (!signal.aborted) this.update({ failure: hintFailure(error), isSeekingHint: false });
    }
  }

  stopHint(): void {
    this.#hintRequest.cancel();
    if (this.state.isSeekingHint) this.update({ isSeekingHint: false });
  }

  applyHint(): Promise<void> {
    return this.#change(async () => {
      const { hint } = this.state;
      if (hint) this.#commit(await this.#viewOf(hint.marks));
    });
  }

  get #marks(): PuzzleMarks {
    return this.state.view.marks;
  }

  #viewOf(marks: PuzzleMarks, edit?: PuzzleEdit): Promise<PuzzleView> {
    return this.core.call('puzzleView', [this.state.info.puzzle, marks, edit]);
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(job).catch((error) => this.update({ failure: toRemark(error) }));
    return this.#queue;
  }

  /** The player's change goes ahead of a hint that is being worked out. */
  #change(job: () => Promise<void>): Promise<void> {
    this.stopHint();
    return this.#enqueue(job);
  }

  /** The old marks are stored too, as undo does not outlast the page. */
  #replace(target: () => PuzzleMarks | undefined): Promise<void> {
    return this.#change(async () => {
      const marks = target();
      if (!marks) return;
      const before = this.#marks;
      this.#commit(await this.#viewOf(marks), undefined, hasMarks(before) ? before : undefined);
    });
  }

  #step(direction: 'undo' | 'redo', target: () => { marks: string } | undefined): Promise<void> {
    return this.#change(async () => {
      const marks = target()?.marks.split(',');
      if (!marks) return;
      const [view, before] = [await this.#viewOf(marks), this.#marks];
      this.#stroke = undefined;
      this.#history[direction]();
      this.#show(view);
      const isStartedAgain = direction === 'redo' && !hasMarks(marks);
      this.#save(before, isStartedAgain ? before : undefined);
    });
  }

  #commit(view: PuzzleView, stroke?: object, erased?: PuzzleMarks): void {
    const before = this.#marks;
    this.#history.record({ marks: view.marks.join() }, stroke);
    this.#show(view);
    this.#save(before, erased);
  }

  #show(view: PuzzleView): void {
    for (const cell of changedCells(this.#marks, view.marks)) {
      this.#order.delete(String(cell));
      this.#order.set(String(cell), cell);
    }
    const { hint } = this.state;
    this.update({ view, failure: undefined, hint: isUnderWay(hint, view) ? hint : undefined });
  }

  #save(base: PuzzleMarks, erased?: PuzzleMarks): void {
    const { marks, isSolved } = this.state.view;
    this.saved.save({ ...this.state.info, marks, erased, isSolved, time: Date.now() }, base);
  }
}

/** The core's advice, to add clues or shrink the board, is of no use to a player. */
function hintFailure(error: unknown): Reason {
  const remark = toRemark(error);
  return remark.code === 'too-large' ? { key: 'puzzle.hint.too-large' } : remark;
}

/** Whether the player has changed only the hint's own cells, and has some of it left to mark. */
function isUnderWay(hint: SolvingData['hint'], { marks, isSolved }: PuzzleView): boolean {
  if (!hint || isSolved || isSameMarks(marks, hint.marks)) return false;
  return isSameMarks(mergeMarks(hint.base, marks, hint.marks), hint.marks);
}
