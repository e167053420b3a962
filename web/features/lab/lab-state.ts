import { batch } from '@preact/signals-core';
import type {
  Analysis,
  LabMode,
  LabView,
  ShipChoice,
  ShipQuestion,
} from '../../../wasm/lab-types.js';
import type { BoardEdit, LabBrush } from '../../../wasm/page-types.js';
import { type Cell, Look, type Mark, type Remark, type Scene } from '../../../wasm/types.js';
import { randomSeed } from '../../lib/random.js';
import { toRemark } from '../../services/core/core.js';
import { labAnalysis, labView, shipNotation } from '../../services/core/queries.js';
import {
  type BoardServices,
  BoardState,
  type OptionValues,
} from '../../services/state/board-state.js';
import { PendingAnswer } from '../../services/state/pending-answer.js';
import { withLastHeat } from '../../services/state/problem-data.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import { INITIAL_DATA, type LabData, type RulesControl } from './lab-data.js';
import { ModeHistory } from './mode-history.js';
import { Refiner } from './refiner.js';
import { extendStroke, type MarkStroke } from './stroke.js';
import {
  BOARD_OF_MODE,
  DEFAULT_WORK,
  firstDeal,
  KEYS_OF_MODE,
  type LabWork,
  labStorage,
  partOf,
  setupOf,
  showsCountMarks,
  withOptions,
  workIn,
} from './work.js';

/** An answer that takes longer is preceded by the board alone, so that a tap shows at once. */
const OUTLINE_DELAY_MS = 25;

type Rules = Pick<LabWork, 'fleet' | 'touching' | 'anyNumber'>;

export class LabState extends BoardState<LabWork, LabData> {
  readonly pending = new PendingAnswer(() => this.point(this.state.pointed?.cell));
  readonly refiner = new Refiner(this.services.core, (analysis) =>
    this.#finish({ scene: analysis.scene, analysis }),
  );
  protected override readonly history: ModeHistory;
  /** Each mode's last board that could be read. It stands in for a broken one, and takes its edits. */
  readonly #lastGood = new Map<LabMode, { input: string; scene: Scene }>();
  /** The reply to the last edit, which saves the next refresh from asking again. */
  #edited: { work: LabWork; view: LabView } | undefined;
  #stroke: MarkStroke | undefined;

  constructor(stored: Partial<Snapshot>, services: BoardServices) {
    const work = workIn(stored);
    super(labStorage.id, services, { work, data: INITIAL_DATA, step: stored.step });
    this.history = new ModeHistory(work);
    // Work that was stored in Deal keeps its fleet, even that of the default seed.
    if (work.mode === 'deal') this.history.amend(firstDeal(work, work.seed));
  }

  get input(): string {
    return setupOf(this.work)[BOARD_OF_MODE[this.work.mode]];
  }

  get output(): string | undefined {
    return this.#result?.output || undefined;
  }

  override get isEstimate(): boolean {
    return this.#result?.estimate !== undefined;
  }

  override get failure(): Remark | undefined {
    const { error, fleetError, refusal } = this.state;
    return (
      error ??
      fleetError ??
      (this.#isAnswered ? refusal : undefined) ??
      this.#result?.estimate?.failure
    );
  }

  get scene(): Scene | undefined {
    const { scene, outline, analysis, asked, previewed } = this.state;
    if (scene && asked && this.question) {
      // The board points at the ship in question, and not at the next shot.
      const { cells } = previewed ?? asked.stroke;
      const marks: Mark[] = [{ kind: 'focus', cells, message: asked.question.message }];
      return { ...(outline ?? scene), marks };
    }
    if (!outline || this.pending.isLong) return outline ?? scene;
    return withLastHeat(outline, analysis?.scene);
  }

  /** Any change of the work withdraws it. */
  get question(): ShipQuestion | undefined {
    const { asked } = this.state;
    return asked?.stroke.work === this.work ? asked.question : undefined;
  }

  get stored(): Partial<Snapshot> {
    return { lab: this.work };
  }

  /** Only the mode in view: a fleet drawn in another may be the sender's secret. */
  override get shared(): Partial<Snapshot> {
    const { work } = this;
    return { lab: { ...partOf(work), ...(showsCountMarks(work) && { marks: work.marks }) } };
  }

  lookAt(cell: Cell): number {
    return this.scene?.board?.looks[this.#indexOf(cell)] ?? Look.water;
  }

  setInput(input: string, group?: unknown): void {
    this.change(this.#withBoard(input), group);
  }

  /** What the host sets up at the start is not a step to undo. */
  assign(options: OptionValues): void {
    this.dropEdits();
    this.#switchTo(withOptions(this.work, options).mode);
    const work = withOptions(this.work, options);
    if (this.state.analysed) this.history.record(work);
    else this.history.amend(work);
    void this.refresh();
  }

  setMode(mode: LabMode): void {
    if (mode === this.work.mode) return;
    this.dropEdits();
    this.#switchTo(mode);
    this.restart();
  }

  /** Makes Deal show the marks of Count again. */
  useCountMarks(): void {
    this.change({ dealMarks: undefined });
  }

  setRules(control: RulesControl, rules: Partial<Rules>, group?: unknown): void {
    this.change(rules, group);
    this.update({ ruleChange: { control, work: this.work } });
  }

  /** Why there is no answer, if the present work was made by this control. */
  refusalAt(control: RulesControl): Remark | undefined {
    const { ruleChange, refusal } = this.state;
    const isCause = ruleChange?.control === control && ruleChange.work === this.work;
    return isCause && this.#isAnswered ? refusal : undefined;
  }

  /** Resolves to why the drawing is not a ship, or to undefined once the ship is in the fleet. */
  async addShip(drawing: string): Promise<Remark | undefined> {
    try {
      const ship = await shipNotation(this.services.core, drawing);
      this.setRules('ships', { fleet: `${this.work.fleet.trim()} ${ship}`.trim() });
      return undefined;
    } catch (error) {
      return toRemark(error);
    }
  }

  setBrush(brush: LabBrush): void {
    this.update({ brush });
  }

  preview(previewed: ShipChoice | undefined): void {
    this.update({ previewed });
  }

  /** Closes the question. With no choice, the stroke is not made. */
  answer(choice: ShipChoice | undefined): void {
    const group = this.state.asked?.stroke.group;
    const isOpen = this.question !== undefined;
    this.update({ asked: undefined, previewed: undefined });
    if (choice && isOpen) this.setInput(choice.marks, group);
  }

  dealAgain(): void {
    this.change({ seed: randomSeed() });
  }

  override stop(): Promise<void> {
    // Only a random fleet is slow to make. A tap that waits is kept.
    if (this.lastEdit?.kind === 'random') this.dropEdits();
    return super.stop();
  }

  override suspend(): void {
    super.suspend();
    this.pending.end();
  }

  override edit(edit: BoardEdit, group?: object): Promise<void> {
    return super.edit(edit.kind === 'tap' ? { ...edit, labBrush: this.state.brush } : edit, group);
  }

  point(cell: Cell | undefined): void {
    const captions = this.pending.isStale ? undefined : this.state.analysis?.captions;
    const message = cell && captions?.[this.#indexOf(cell)];
    this.update({
      pointed: cell && { cell, mark: message && { kind: 'focus', cells: [], message } },
    });
  }

  async refresh(): Promise<void> {
    const signal = this.requests.next();
    this.pending.start();
    const { work, input } = this;
    const edited = this.#edited?.work === work ? this.#edited.view : undefined;
    const {
      scene,
      error,
      notes = [],
      fleet,
      fleetError,
      caveat,
    } = edited ??
    (await labView(this.services.core, setupOf(work), { signal }).catch(
      (failure): LabView => ({ error: toRemark(failure) }),
    ));
    if (signal.aborted) return;
    this.update({ error, notes, caveat, fleetError, fleet: fleet ?? this.state.fleet });
    if (scene) this.#lastGood.set(work.mode, { input, scene });
    if (scene && !fleetError) await this.#analyse(scene, signal);
    else this.#finish({ scene: this.#lastGood.get(work.mode)?.scene });
  }

  protected async applyEdit(edit: BoardEdit, group: object | undefined, signal: AbortSignal) {
    const { work } = this;
    const name = BOARD_OF_MODE[work.mode];
    const setup = setupOf(work);
    const lastGood = this.#lastGood.get(work.mode)?.input ?? DEFAULT_WORK[name];
    // A random fleet may take long to find.
    this.pending.start();
    const board = this.state.error ? lastGood : setup[name];
    const stroke =
      work.mode === 'count' && edit.kind === 'tap'
        ? extendStroke(this.#stroke, { group, marksBefore: board, cells: edit.cells, work })
        : undefined;
    const view = await labView(
      this.services.core,
      { ...setup, [name]: stroke?.marksBefore ?? board },
      { edit: stroke && edit.kind === 'tap' ? { ...edit, cells: stroke.cells } : edit, signal },
    );
    if (signal.aborted || !view.boards) return undefined;
    const isCurrent = this.work === work;
    this.history.record(this.#withBoard(view.boards[name]), group);
    if (isCurrent) this.#edited = { work: this.work, view };
    this.#stroke = stroke && { ...stroke, work: this.work };
    const { question } = view;
    const asked = question && this.#stroke && { question, stroke: this.#stroke };
    this.update({ asked: isCurrent ? asked : undefined, previewed: undefined });
    // The rest of a stroke of marks must stay a tap, which is never applied cell by cell.
    return stroke ? undefined : view.stroke;
  }

  get #isAnswered(): boolean {
    return this.state.analysed === this.work;
  }

  /** The analysis of the present work, unless a better one is on its way. */
  get #result(): Analysis | undefined {
    const { analysis } = this.state;
    return this.#isAnswered && !analysis?.estimate?.next ? analysis : undefined;
  }

  /** The change that gives the mode in view this board. */
  #withBoard(input: string): Partial<LabWork> {
    return input === this.input ? {} : { [KEYS_OF_MODE[this.work.mode][0]]: input };
  }

  #switchTo(mode: LabMode): void {
    if (mode === this.work.mode) return;
    batch(() => {
      if (mode === 'deal') this.history.amend(firstDeal(this.work, randomSeed()));
      this.history.switchTo(mode);
      this.update({ analysis: undefined, refusal: undefined, error: undefined, notes: [] });
    });
  }

  #indexOf([row, column]: Cell): number {
    return row * (this.scene?.board?.columns ?? 0) + column;
  }

  async #analyse(outline: Scene, signal: AbortSignal): Promise<void> {
    const timer = setTimeout(() => signal.aborted || this.update({ outline }), OUTLINE_DELAY_MS);
    const onProgress = (done: number) => this.pending.report(done);
    const setup = setupOf(this.work);
    try {
      const analysis =
        this.refiner.kept(setup) ??
        (await labAnalysis(this.services.core, setup, {}, { signal, onProgress }));
      this.#finish({ scene: analysis.scene, analysis });
      this.refiner.start(setup, analysis, signal);
    } catch (error) {
      if (!signal.aborted) this.#finish({ scene: outline, refusal: toRemark(error) });
    } finally {
      clearTimeout(timer);
    }
  }

  #finish(result: Partial<Pick<LabData, 'scene' | 'analysis' | 'refusal'>>): void {
    batch(() => {
      this.pending.end();
      this.update({ analysis: undefined, refusal: undefined, outline: undefined });
      this.update({ ...result, analysed: this.work });
      this.point(this.state.pointed?.cell);
    });
    // A host gets one result for a position, and not each round of its estimate.
    if (!result.analysis?.estimate?.next) this.services.onResult?.(this);
  }
}
