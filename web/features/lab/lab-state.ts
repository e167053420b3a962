import { batch } from '@preact/signals-core';
import type {
  Analysis,
  BoardEdit,
  FleetEntry,
  LabBoards,
  LabBrush,
  LabMode,
  LabSetup,
  LabView,
} from '../../../wasm/page-types.js';
import { type Cell, Look, type Remark, type Scene } from '../../../wasm/types.js';
import { randomSeed } from '../../lib/random.js';
import { toRemark } from '../../services/core/core.js';
import { labAnalysis, labView, shipNotation } from '../../services/core/queries.js';
import {
  type BoardData,
  type BoardServices,
  BoardState,
  type OptionValues,
} from '../../services/state/board-state.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { BOARD_OF_MODE, DEFAULT_WORK, labStorage, withOptions } from './work.js';

/** An answer that takes longer is preceded by the board alone, so that a tap shows at once. */
const OUTLINE_DELAY_MS = 25;
/** An answer that takes longer gets a progress bar. */
const PROGRESS_DELAY_MS = 350;

export interface LabData extends BoardData {
  brush: LabBrush;
  scene: Scene | undefined;
  /** Stays as it was while the fleet's text is broken. */
  fleet: FleetEntry[];
  fleetError: Remark | undefined;
  /** Why a good position has no answer: it is impossible or too large, or the user stopped it. */
  refusal: Remark | 'stopped' | undefined;
  /** How much of long work is done, from 0 to 1. */
  progress: number | undefined;
  /** The last answer, which stays in view while a quick next one is found. */
  analysis: Analysis | undefined;
  /** The work that `analysis` or `refusal` is for. */
  analysed: LabSetup | undefined;
}

export class LabState extends BoardState<LabSetup, LabData> {
  /** An edit of a broken board is made on the last one that could be read. */
  readonly #lastGood: LabBoards = { ...DEFAULT_WORK };
  /** The reply to the last edit, which saves the next refresh from asking again. */
  #edited: { work: LabSetup; view: LabView } | undefined;

  constructor({ lab: work = DEFAULT_WORK, step }: Partial<Snapshot>, services: BoardServices) {
    const data: LabData = {
      error: undefined,
      pointed: undefined,
      brush: 'miss',
      scene: undefined,
      fleet: [],
      fleetError: undefined,
      refusal: undefined,
      progress: undefined,
      analysis: undefined,
      analysed: undefined,
    };
    super(labStorage.id, services, { work, data, step });
  }

  get input(): string {
    return this.work[this.#boardName];
  }

  get output(): string | undefined {
    return this.state.analysed === this.work ? this.state.analysis?.output : undefined;
  }

  override get failure(): Remark | undefined {
    const { error, fleetError, refusal } = this.state;
    return error ?? fleetError ?? (refusal === 'stopped' ? undefined : refusal);
  }

  get scene(): Scene | undefined {
    return this.state.scene;
  }

  get stored(): Partial<Snapshot> {
    return { lab: this.work };
  }

  lookAt(cell: Cell): number {
    return this.scene?.board?.looks[this.#indexOf(cell)] ?? Look.water;
  }

  setInput(input: string, group?: unknown): void {
    this.change({ [this.#boardName]: input }, group);
  }

  /** What the host sets up at the start is not a step to undo. */
  assign(options: OptionValues): void {
    const work = withOptions(this.work, options);
    if (this.state.analysed) this.history.record(work);
    else this.history.amend(work);
    void this.refresh();
  }

  setMode(mode: LabMode): void {
    this.history.amend({ mode });
    this.update({ analysis: undefined, refusal: undefined });
    this.restart();
  }

  setRules(rules: Partial<Pick<LabSetup, 'fleet' | 'touching' | 'anyNumber'>>, group?: unknown) {
    this.change(rules, group);
  }

  /** Resolves to why the drawing is not a ship, or to undefined once the ship is in the fleet. */
  async addShip(drawing: string): Promise<Remark | undefined> {
    try {
      const ship = await shipNotation(this.services.core, drawing);
      this.change({ fleet: `${this.work.fleet.trim()} ${ship}`.trim() });
      return undefined;
    } catch (error) {
      return toRemark(error);
    }
  }

  setBrush(brush: LabBrush): void {
    this.update({ brush });
  }

  dealAgain(): void {
    this.change({ seed: randomSeed() });
  }

  stop(): void {
    this.requests.cancel();
    this.#finish({ refusal: 'stopped' });
  }

  startAgain(): void {
    this.restart();
  }

  override edit(edit: BoardEdit, group?: object): Promise<void> {
    return super.edit(edit.kind === 'tap' ? { ...edit, labBrush: this.state.brush } : edit, group);
  }

  point(cell: Cell | undefined): void {
    const message = cell && this.state.analysis?.captions[this.#indexOf(cell)];
    this.update({
      pointed: cell && { cell, mark: message && { kind: 'focus', cells: [], message } },
    });
  }

  async refresh(): Promise<void> {
    const signal = this.requests.next();
    const { work } = this;
    const edited = this.#edited?.work === work ? this.#edited.view : undefined;
    const { scene, error, fleet, fleetError } =
      edited ??
      (await labView(this.services.core, work, { signal }).catch(
        (failure): LabView => ({ error: toRemark(failure) }),
      ));
    if (signal.aborted) return;
    this.update({ error, fleetError, fleet: fleet ?? this.state.fleet });
    if (scene) this.#lastGood[this.#boardName] = this.input;
    if (scene && !fleetError) await this.#analyse(scene, signal);
    else this.#finish({ scene: scene ?? this.scene });
  }

  protected async applyEdit(edit: BoardEdit, group?: object) {
    const { work, input } = this;
    const name = this.#boardName;
    const setup = this.state.error ? { ...work, [name]: this.#lastGood[name] } : work;
    const view = await labView(this.services.core, setup, { edit });
    const isCurrent = this.work === work;
    // Text typed in the meantime wins over the edit.
    if (this.input === input) this.history.record({ ...view.boards }, group);
    if (isCurrent) this.#edited = { work: this.work, view };
    return view.stroke;
  }

  get #boardName(): keyof LabBoards {
    return BOARD_OF_MODE[this.work.mode];
  }

  #indexOf([row, column]: Cell): number {
    return row * (this.scene?.board?.columns ?? 0) + column;
  }

  async #analyse(outline: Scene, signal: AbortSignal): Promise<void> {
    const after = (delay: number, show: () => void) =>
      setTimeout(() => signal.aborted || show(), delay);
    const timers = [
      after(OUTLINE_DELAY_MS, () => this.#showOutline(outline)),
      after(PROGRESS_DELAY_MS, () =>
        this.update({ scene: outline, analysis: undefined, progress: 0 }),
      ),
    ];
    const onProgress = (progress: number) => {
      if (this.state.progress !== undefined) this.update({ progress });
    };
    try {
      const analysis = await labAnalysis(this.services.core, this.work, { signal, onProgress });
      this.#finish({ scene: analysis.scene, analysis });
    } catch (error) {
      if (!signal.aborted) this.#finish({ scene: outline, refusal: toRemark(error) });
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /** The old heat map stays under the new marks for a moment, which avoids a flicker. */
  #showOutline(outline: Scene): void {
    const [old, board] = [this.state.analysis?.scene.board, outline.board];
    if (board && old?.rows === board.rows && old.columns === board.columns) {
      this.update({ scene: { ...outline, board: { ...board, heat: old.heat } } });
    } else {
      this.update({ scene: outline, analysis: undefined });
    }
  }

  #finish(result: Partial<Pick<LabData, 'scene' | 'analysis' | 'refusal'>>): void {
    batch(() => {
      this.update({ analysis: undefined, refusal: undefined, progress: undefined });
      this.update({ ...result, analysed: this.work });
      this.point(this.state.pointed?.cell);
    });
    if (result.refusal !== 'stopped') this.services.onResult?.(this);
  }
}
