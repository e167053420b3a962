import { core } from '../../../wasm/browser-core.js';
import type { FleetEntry, LabMode, LabSetup, Study } from '../../../wasm/lab-types.js';
import type { Cell, Edit, Remark, Scene } from '../../../wasm/types.js';
import { toRemark } from '../../lib/latest-request.js';
import { Surface, type SurfaceListener } from '../../services/state/board-state.js';
import { BOARD_OF_MODE, LAB, type LabWork, NEW_LAB } from './work.js';

/** An answer that takes longer is preceded by the board alone, so that a tap shows at once. */
const OUTLINE_DELAY_MS = 25;
/** An answer that takes longer gets a progress bar. */
const PROGRESS_DELAY_MS = 350;

export const BRUSHES = { miss: 'o', hit: 'x', sunk: '*' } as const;
export type BrushName = keyof typeof BRUSHES;

/** The engine at work on any board and fleet. */
export class Lab extends Surface<LabWork> {
  brush: BrushName = 'miss';
  /** Stays as it was while the fleet's text is broken. */
  fleet: FleetEntry[] = [];
  fleetError: Remark | undefined;
  /** Why a good position has no answer: it is impossible or too large, or the user stopped it. */
  refusal: Remark | 'stopped' | undefined;
  /** The share done of long work. */
  progress: number | undefined;
  /** The last answer, which stays in view while a quick next one is found. */
  study: Study | undefined;

  #scene: Scene | undefined;
  #studied: LabWork | undefined;
  readonly #goodBoards = { ...NEW_LAB };

  constructor(work: LabWork, listener: SurfaceListener) {
    super(LAB, work, listener);
  }

  get input(): string {
    return this.work[BOARD_OF_MODE[this.work.mode]];
  }

  get output(): string | undefined {
    return this.#studied === this.work ? this.study?.output : undefined;
  }

  override get failure(): Remark | undefined {
    return this.error ?? this.fleetError ?? (this.refusal === 'stopped' ? undefined : this.refusal);
  }

  get scene(): Scene | undefined {
    return this.#scene;
  }

  load(input: string, group?: unknown): void {
    this.change({ [BOARD_OF_MODE[this.work.mode]]: input }, group);
  }

  /** A change by the host. What it sets up at the start is no step to undo. */
  assign(work: LabWork): void {
    if (this.#studied) this.history.record(work);
    else this.history.amend(work);
    void this.refresh();
  }

  showMode(mode: LabMode): void {
    this.history.amend({ mode });
    this.study = undefined;
    this.refusal = undefined;
    this.change({});
  }

  setBrush(brush: BrushName): void {
    this.brush = brush;
    this.listener.redraw();
  }

  stop(): void {
    this.answers.cancel();
    this.#settle(undefined, 'stopped');
  }

  point(cell: Cell | undefined): void {
    const columns = this.#scene?.board?.columns ?? 0;
    const message = cell && this.study?.captions[cell[0] * columns + cell[1]];
    this.pointed = cell && { cell, mark: message && { kind: 'focus', cells: [], message } };
    this.listener.redraw();
  }

  async refresh(): Promise<void> {
    const signal = this.answers.next();
    const { work } = this;
    const setup = this.#setup(work.mode, this.input);
    const [fleet, outline] = await Promise.allSettled([
      core.call('labFleet', [setup], { signal }),
      core.call('labOutline', [setup], { signal }),
    ]);
    if (signal.aborted) return;
    this.fleetError = fleet.status === 'rejected' ? toRemark(fleet.reason) : undefined;
    this.error = outline.status === 'rejected' ? toRemark(outline.reason) : undefined;
    if (fleet.status === 'fulfilled') this.fleet = fleet.value;
    if (outline.status === 'fulfilled') {
      this.#goodBoards[BOARD_OF_MODE[work.mode]] = setup.board;
      if (this.fleetError) this.#scene = outline.value;
      else return this.#study(setup, outline.value, signal);
    }
    this.#settle(undefined, undefined);
  }

  protected async effectOf(edit: Edit): Promise<Partial<LabWork>> {
    // An edit must not wait for an answer that it outdates.
    this.answers.cancel();
    const { mode } = this.work;
    const change: Partial<LabWork> = {};
    // One size serves all the modes.
    for (const each of edit.kind === 'resize'
      ? (['count', 'validate', 'hardest'] as const)
      : [mode]) {
      const name = BOARD_OF_MODE[each];
      const isInView = name === BOARD_OF_MODE[mode];
      const board = isInView && this.error ? this.#goodBoards[name] : this.work[name];
      const edited = core.call('labEdit', [this.#setup(each, board), edit]);
      // A broken text out of view is left for the user to mend.
      change[name] = isInView ? await edited : await edited.catch(() => board);
    }
    return change;
  }

  #setup(mode: LabMode, board: string): LabSetup {
    const { fleet, touching, anyNumber, seed } = this.work;
    return { mode, board, fleet, touching, anyNumber, seed };
  }

  async #study(setup: LabSetup, outline: Scene, signal: AbortSignal): Promise<void> {
    const after = (delay: number, show: () => void) =>
      setTimeout(() => {
        if (signal.aborted) return;
        show();
        this.listener.redraw();
      }, delay);
    const timers = [
      after(OUTLINE_DELAY_MS, () => this.#showOutline(outline)),
      after(PROGRESS_DELAY_MS, () => {
        this.#scene = outline;
        this.study = undefined;
        this.progress = 0;
      }),
    ];
    const onProgress = (done: number) => {
      if (this.progress === undefined) return;
      this.progress = done;
      this.listener.redraw();
    };
    try {
      const study = await core.call('labStudy', [setup], { signal, onProgress });
      this.#scene = study.scene;
      this.#settle(study, undefined);
    } catch (error) {
      if (signal.aborted) return;
      this.#scene = outline;
      this.#settle(undefined, toRemark(error));
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /** The old heat map stays under the new marks for a moment, which avoids a flicker. */
  #showOutline(outline: Scene): void {
    const [old, board] = [this.study?.scene, outline.board];
    const fits = board && old?.board?.rows === board.rows && old.board.columns === board.columns;
    const heat = fits ? old.board?.heat : undefined;
    this.#scene = board && heat ? { ...outline, board: { ...board, heat } } : outline;
    if (!fits) this.study = undefined;
  }

  #settle(study: Study | undefined, refusal: Lab['refusal']): void {
    this.study = study;
    this.#studied = this.work;
    this.refusal = refusal;
    this.progress = undefined;
    this.point(this.pointed?.cell);
    if (refusal !== 'stopped') this.listener.solved(this);
  }
}
