import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { BoardEdit, ProblemRequest, ProblemView } from '../../../wasm/page-types.js';
import { type Cell, Look, type ProblemInfo, type Remark, type Scene } from '../../../wasm/types.js';
import { isShallowEqual } from '../../lib/objects.js';
import { until } from '../../lib/until.js';
import { toRemark } from '../core/core.js';
import type { Source } from '../runner/languages/index.js';
import type { ProblemWork, Snapshot } from '../storage/snapshot.js';
import { filesOf } from '../texts/problem-files.js';
import { type BoardServices, BoardState, type OptionValues } from './board-state.js';
import { CellInspector } from './cell-inspector.js';
import { PendingAnswer } from './pending-answer.js';
import {
  initialData,
  type OutputJudgement,
  type ProblemData,
  requestFor,
  type Subject,
  withLastHeat,
} from './problem-data.js';
import { forecastIn, SlowAnswer } from './slow-answer.js';

export interface ProblemServices extends BoardServices {
  isConcealed: ReadonlySignal<boolean>;
  isLocked?: ReadonlySignal<boolean>;
  /** Called when a new attempt has been judged. */
  onVerdict?(problem: ProblemState, judgement: OutputJudgement): void;
}

/** A statistic is slow to find, and so waits for a pause in the editing. */
const STATISTIC_DELAY_MS = 300;

/** One input of a problem, with an output to check against it. */
export class ProblemState extends BoardState<ProblemWork, ProblemData> {
  readonly pending = new PendingAnswer(() => this.#dropStale());
  readonly #preview = signal<ProblemState | undefined>(undefined);
  readonly #isAnswerHidden = signal(false);
  readonly #isConcealed = computed(() => this.isUnsolvedExercise || this.isAnswerHidden);
  readonly #inspector: CellInspector;
  readonly #slow = new SlowAnswer();
  #stopWatching: (() => void) | undefined;
  #pendingEdits = 0;
  /** The request whose reply is in the state. If undefined, the next refresh asks the core again. */
  #lastRequest: ProblemRequest | undefined;
  #lastCheckedOutput: string | undefined;
  /** What `onResult` and `onVerdict` were last called for. */
  #reported: { input?: string; judged?: ProblemWork | undefined } = {};

  constructor(
    readonly info: ProblemInfo,
    stored: Partial<Snapshot>,
    protected override readonly services: ProblemServices,
    subject: Subject = 'program',
  ) {
    const { input = info.opening, part = 0, attempt = '', sketch = '', step } = stored;
    const data = initialData(subject, stored.program);
    super(info.id, services, { work: { input, part, attempt, sketch }, data, step });
    this.#inspector = new CellInspector(services.core, (cell, mark) =>
      this.update({ pointed: { cell, mark } }),
    );
  }

  get input(): string {
    return this.work.input;
  }

  get output(): string | undefined {
    const { error, solution } = this.state;
    return !error && solution?.request.input === this.input ? solution.output : undefined;
  }

  get scene(): Scene | undefined {
    const { solution } = this.state;
    const outline = this.#shownOutline?.scene;
    // The old heat map stays for a moment, or each tap on a 10×10 field would make it blink.
    const keepsHeat = this.pending.state.phase === 'stale' && !this.isConcealed;
    if (outline) return keepsHeat ? withLastHeat(outline, solution?.scene) : outline;
    // A scene of this input from before it was concealed shows the answer.
    const showsAnswer = solution?.request.input === this.input && !solution.request.concealed;
    return this.isConcealed && showsAnswer ? undefined : solution?.scene;
  }

  /** Whether the scene holds an answer that is being replaced. An outline holds none. */
  get isSceneStale(): boolean {
    return this.pending.isStale && !this.state.outline;
  }

  /** Whether the board shows another input, so that a tap would not land where it was aimed. */
  get isSceneOfOtherInput(): boolean {
    return this.isSceneStale && this.#lastGoodInput !== this.input;
  }

  get notes(): readonly Remark[] {
    const { error, solution } = this.state;
    return error || this.isSceneStale ? [] : ((this.#shownOutline ?? solution)?.notes ?? []);
  }

  get stored(): Partial<Snapshot> {
    return { ...this.work, program: this.state.sharedCode };
  }

  /** Whether the answer waits for the user to agree to a long job, or for that job. */
  get isLongJobPending(): boolean {
    return this.pending.isLong && this.#slow.isLongJob(this.input);
  }

  /** Whether the input has no board, and is edited only as text. */
  get isTextOnly(): boolean {
    return this.state.solution?.scene.editor === 'text' && !this.state.solution.scene.board;
  }

  get isUnsolvedExercise(): boolean {
    return this.services.isConcealed.value;
  }

  /** Whether a teacher keeps the answer from the class. */
  get isAnswerHidden(): boolean {
    return this.#isAnswerHidden.value;
  }

  override get isConcealed(): boolean {
    return this.#isConcealed.value;
  }

  override get isLocked(): boolean {
    return this.services.isLocked?.value ?? false;
  }

  /** Another input, such as a failed test, that takes the place of this one beside a program. */
  get preview(): ProblemState | undefined {
    return this.#preview.value;
  }

  override get displayed(): ProblemState {
    const { subject } = this.state;
    return (subject === 'program' || subject === 'attempt' ? this.preview : undefined) ?? this;
  }

  lookAt([row, column]: Cell): number {
    const drawn = this.#shownOutline ?? this.state.solution;
    return drawn?.given[row * (drawn.scene.board?.columns ?? 0) + column] ?? Look.water;
  }

  setInput(input: string, group?: unknown): void {
    this.change({ input }, group);
  }

  override replaceInput(input: string): void {
    this.dropEdits();
    this.change({ input, part: 0 });
  }

  assign({ input, output }: OptionValues): void {
    if (input !== undefined) this.dropEdits();
    this.#reported = {};
    this.#lastCheckedOutput = undefined;
    this.#lastRequest = undefined;
    this.update({ judgement: undefined, ...(output !== undefined && { isSubmitted: true }) });
    this.change({ input: input ?? this.input, attempt: output ?? this.work.attempt });
    this.showPreview(undefined);
  }

  setAttempt(attempt: string, { submit, group }: { submit: boolean; group?: unknown }): void {
    this.update({ isSubmitted: submit });
    this.change({ attempt }, group);
  }

  submitAttempt(): void {
    this.update({ isSubmitted: true });
    void this.refresh();
  }

  /** Also ends a trace. */
  setSubject(subject: Subject): void {
    if (subject !== this.state.subject && this.state.judgement) {
      this.#lastRequest = undefined;
      this.update({ judgement: undefined });
    }
    this.update({ subject, isTracing: false });
  }

  setTracing(isTracing: boolean): void {
    this.update({ isTracing });
    this.restart();
  }

  setSharedCode(sharedCode: Source | undefined): void {
    this.update({ sharedCode });
  }

  setAnswerHidden(isHidden: boolean): void {
    this.#isAnswerHidden.value = isHidden;
  }

  showPart(part: number): void {
    this.history.amend({ part });
    this.update({ pointed: undefined });
    this.restart();
  }

  /** What a program printed for the present input. */
  showPrinted(output: string | undefined): void {
    this.#lastCheckedOutput = undefined;
    this.update({ printed: output === undefined ? undefined : { input: this.input, output } });
    this.setTracing(false);
  }

  showPreview(preview: ProblemState | undefined): void {
    this.#preview.value = preview;
  }

  override async edit(edit: BoardEdit, group?: object): Promise<void> {
    // The edit's own reply explains the cell under the cursor.
    this.#inspector.cancel();
    this.#pendingEdits++;
    await super.edit(edit, group);
    this.#pendingEdits--;
  }

  async point(cell: Cell | undefined): Promise<void> {
    this.#inspector.cancel();
    // The old explanation stays until the new one comes, which avoids a flicker.
    this.update({ pointed: cell && { cell, mark: this.state.pointed?.mark } });
    if (this.#pendingEdits === 0) await this.#inspectPointed();
  }

  override proceed(): Promise<void> {
    if (this.pending.question !== undefined) this.#slow.allow();
    return super.proceed();
  }

  /** The answer of a problem that may take long. Waits for it while the board holds that input. */
  async slowAnswerTo(input: string, signal: AbortSignal): Promise<string | undefined> {
    const isAwaited = () => this.input === input && this.state.outline && !this.state.error;
    await until(() => !isAwaited(), signal);
    return this.#slow.answerTo(input);
  }

  override resume(): void {
    this.#stopWatching?.();
    // Runs at once, and again when the answer is concealed or revealed.
    this.#stopWatching = this.#isConcealed.subscribe(() => super.resume());
  }

  override suspend(): void {
    this.#stopWatching?.();
    super.suspend();
  }

  async refresh(): Promise<void> {
    const signal = this.requests.next();
    if (isShallowEqual(this.#request, this.#lastRequest)) this.pending.end();
    else await this.#solve(signal);
    if (this.info.hasFootnote && !this.state.statistic) void this.#findStatistic(signal);
  }

  protected async applyEdit(edit: BoardEdit, group: object | undefined, signal: AbortSignal) {
    this.pending.start();
    await filesOf(this.id)?.load();
    const request = this.#request;
    const isBroken = this.state.error && this.#reported.input === request.input;
    const sent = this.#withCursor({
      ...request,
      edit,
      allowOutline: true,
      input: isBroken ? this.#lastGoodInput : request.input,
      part: this.state.solution?.scene.part ?? 0,
      // What a program printed is not for the edited input.
      output: this.state.subject === 'program' ? undefined : request.output,
    });
    const view = await this.services.core.call('view', [sent], { signal }).catch((error) => {
      void this.#inspectPointed();
      throw error;
    });
    signal.throwIfAborted();
    const isPartDrawn = this.state.solution?.request.part === request.part;
    const isCurrent = isPartDrawn && isShallowEqual(request, this.#request);
    const { input = this.input, sketch = this.work.sketch, solution } = view;
    const part = edit.kind === 'add-part' && solution ? solution.scene.part : this.work.part;
    this.history.record({ input, sketch, part }, group);
    const hasSameTexts =
      (view.input ?? sent.input) === input && (view.sketch ?? sent.output) === this.#request.output;
    if (view.outline) this.#acceptOutline(view.input ?? sent.input, view.outline);
    else if (isCurrent && hasSameTexts) this.#accept(this.#request, sent, view);
    else this.#lastRequest = undefined;
    return view.stroke;
  }

  get #request(): ProblemRequest {
    return requestFor(this.id, this.work, this.state, this.isConcealed);
  }

  get #lastGoodInput(): string {
    const { outline, solution } = this.state;
    return outline?.input ?? solution?.request.input ?? this.info.opening;
  }

  get #shownOutline(): ProblemData['outline'] {
    return this.pending.isStale || this.state.error ? this.state.outline : undefined;
  }

  async #solve(signal: AbortSignal): Promise<void> {
    this.pending.start();
    this.#inspector.cancel();
    await filesOf(this.id)?.load();
    const request = this.#request;
    try {
      if (this.state.outline?.input !== request.input) {
        const sent = { ...this.#withCursor(request), allowOutline: true };
        const view = await this.#view(sent, signal);
        if (!view.outline) return this.#accept(request, sent, view);
        this.#acceptOutline(request.input, view.outline);
      }
      await this.#solveOutlined(request, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#accept(request, request, { error: toRemark(error) });
      // The worker failed, and the same request may succeed in the next one.
      this.#lastRequest = undefined;
    }
  }

  async #solveOutlined(request: ProblemRequest, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { input } = request;
    const question = this.#slow.questionFor(input);
    if (question !== undefined) return this.pending.ask(question);
    // To explain a cell of a slow problem takes as long again, so that follows the answer.
    const sent = { ...this.#withCursor(request), ...this.#slow.optionsFor(input), cell: undefined };
    const view = await this.#view(sent, signal);
    const seconds = forecastIn(view.error);
    if (seconds !== undefined) {
      this.#slow.setForecast(input, seconds);
      return this.pending.ask(seconds);
    }
    if (view.solution) this.#slow.setAnswer(input, view.solution.output);
    this.#accept(request, sent, view);
  }

  async #view(request: ProblemRequest, signal: AbortSignal): Promise<ProblemView> {
    const onProgress = (done: number) => this.pending.report(done);
    const view = await this.services.core.call('view', [request], { signal, onProgress });
    signal.throwIfAborted();
    return view;
  }

  #acceptOutline(input: string, outline: NonNullable<ProblemView['outline']>): void {
    this.#lastRequest = undefined;
    this.update({ outline: { ...outline, input } });
  }

  /** Drops all that was said of the last request but its solution, which is shown dimmed. */
  #dropStale(): void {
    const { pointed } = this.state;
    this.#lastRequest = undefined;
    this.update({
      error: undefined,
      judgement: undefined,
      pointed: pointed && { cell: pointed.cell },
    });
  }

  /** Adds what does not change the answer: the pointed cell, and whether to turn to a new mistake. */
  #withCursor(request: ProblemRequest): ProblemRequest {
    const { output, isSketch, concealed } = request;
    const showMistake = output !== this.#lastCheckedOutput && !isSketch && !concealed;
    return { ...request, cell: this.state.pointed?.cell, showMistake };
  }

  /** Takes the reply to `sent` as the answer to `answers`, which differs from it after an edit. */
  #accept(answers: ProblemRequest, sent: ProblemRequest, view: ProblemView): void {
    const { solution, judgement, error } = view;
    const { pointed, statistic } = this.state;
    const isSameCell = pointed?.cell === sent.cell;
    batch(() => {
      if (sent.showMistake && judgement?.verdict === 'WA' && solution) {
        this.history.amend({ part: solution.scene.part });
      }
      const request = { ...answers, part: this.work.part };
      this.#lastRequest = request;
      this.pending.end();
      this.update({ error, judgement });
      if (!solution) return;
      this.update({
        solution: { ...solution, request },
        outline: undefined,
        statistic: request.input === this.state.solution?.request.input ? statistic : undefined,
        pointed: pointed && isSameCell ? { cell: pointed.cell, mark: solution.mark } : pointed,
      });
    });
    this.#inspector.cancel();
    if (!solution || !isSameCell) void this.#inspectPointed();
    if (!sent.isSketch) this.#lastCheckedOutput = sent.output ?? this.#lastCheckedOutput;
    this.#report(judgement);
  }

  #report(judgement: OutputJudgement | undefined): void {
    const { work } = this;
    const last = this.#reported;
    const judged = judgement && this.state.subject === 'attempt' ? work : undefined;
    this.#reported = { input: work.input, judged };
    if (work.input !== last.input) this.services.onResult?.(this);
    const isNew = work.input !== last.judged?.input || work.attempt !== last.judged.attempt;
    if (judgement && judged && isNew) this.services.onVerdict?.(this, judgement);
  }

  async #inspectPointed(): Promise<void> {
    const { pointed, outline, solution } = this.state;
    this.#inspector.cancel();
    if (!pointed || outline || this.isSceneStale) return;
    const part = solution?.scene.part ?? 0;
    await this.#inspector.inspect(this.id, this.#lastGoodInput, part, pointed.cell);
  }

  async #findStatistic(signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, STATISTIC_DELAY_MS));
    const statistic = await this.services.core
      .call('statistic', [this.id, this.#lastGoodInput], { signal })
      .catch(() => undefined);
    if (!signal.aborted) this.update({ statistic });
  }
}
