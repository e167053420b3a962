import { batch, computed, effect, untracked } from '@preact/signals-core';
import type { ProblemInfo } from '../../../wasm/types.js';
import { familyOf, isVariantId } from '../../lib/problem-id.js';
import { Store } from '../../lib/store.js';
import { AssignmentState } from '../assignment/assignment-state.js';
import { toRemark } from '../core/core.js';
import { nextInOrder, nextProblem } from '../progress/course-order.js';
import { ProgressStore } from '../progress/progress-store.js';
import { WorkHistory } from '../progress/work-history.js';
import { type Coding, languageFor } from '../runner/languages/index.js';
import type { Snapshot } from '../storage/snapshot.js';
import { WorkStorage } from '../storage/work-storage.js';
import { ProblemCatalogue } from '../variants/problem-catalogue.js';
import { type AppData, type AppServices, initialData, snapshotOf } from './app-data.js';
import { BoardLoader } from './board-loader.js';
import type { BoardState } from './board-state.js';
import { Notices } from './notices.js';
import { offeredProblems, offersTab } from './offers.js';
import { isOptionalTab, isPlace, type OptionalTab, type Options } from './options.js';
import { ProblemState } from './problem-state.js';

type Stored = Partial<Snapshot> & { problem: string };

/** What one element has open: a board for each problem visited, and which is in view. */
export class AppState extends Store<AppData> {
  readonly notices = new Notices();
  readonly storage = new WorkStorage();
  readonly problems: ProblemCatalogue;
  readonly loader: BoardLoader;
  readonly history: WorkHistory;
  readonly progress: ProgressStore;
  readonly assignment: AssignmentState;

  readonly #boards = new Map<string, BoardState>();
  #loadDraft: (id: string) => Snapshot | undefined = () => undefined;

  constructor(
    options: Options,
    private readonly services: AppServices,
  ) {
    super(initialData(options));
    this.problems = new ProblemCatalogue(services.core);
    this.history = new WorkHistory(this.storage, services.snapshotFormat);
    this.progress = new ProgressStore(this.storage, this.history);
    this.loader = new BoardLoader(services.boardKinds, this.problems, this.notices);
    this.assignment = new AssignmentState(this, services.core);
    // Another assignment or name may take the open problem or tab away.
    computed(() => this.assignment.current).subscribe(() => untracked(() => this.#stayOnOffer()));
    // Only the board on the screen does any work.
    const active = computed(() =>
      this.state.isRunning && this.showsBoard && !this.assignment.isPending
        ? this.displayedBoard
        : undefined,
    );
    const navigations = computed(() => this.state.navigations);
    effect(() => {
      const [board] = [active.value, navigations.value];
      untracked(() => board?.resume());
      return () => board?.suspend();
    });
  }

  get options(): Options {
    return this.state.options;
  }

  get displayedBoard(): BoardState | undefined {
    return this.state.board?.displayed;
  }

  /** False on a tab that has the open board out of view. */
  get showsBoard(): boolean {
    return !isOptionalTab(this.state.tab);
  }

  /** Names what is on the screen: a place, or a board with its tab. */
  get view(): string | undefined {
    const { board, tab } = this.state;
    return board && (isPlace(tab) ? tab : `${board.id}/${tab}`);
  }

  /** The open problem. Undefined while a feature's own board is open. */
  get openProblem(): ProblemState | undefined {
    const { board, problem } = this.state;
    return board === problem ? problem : undefined;
  }

  get offeredProblems(): ProblemInfo[] {
    return offeredProblems(this.problems, this.options, this.assignment.current?.problems);
  }

  /** What opens when nothing else is named. */
  get firstProblemId(): string | undefined {
    return this.assignment.current?.problems[0] ?? this.problems.stock[0]?.id;
  }

  /** Where the course goes on from the last open problem. Undefined if all the others are passed. */
  get nextProblem(): ProblemInfo | undefined {
    const isPassed = (id: string) => this.progress.isPassed(id);
    const current = this.state.problem?.id;
    if (!this.assignment.isSet) return nextProblem(this.offeredProblems, current, isPassed);
    return nextInOrder(this.offeredProblems, current, ({ id }) => !isPassed(id));
  }

  /** The variants that have been opened on this device. */
  get usedVariantIds(): string[] {
    const stored = (['draft', 'program'] as const).flatMap((kind) => this.storage.ids({ kind }));
    const ids = new Set([...stored, ...this.#boards.keys()]);
    return [...ids].filter((id) => isVariantId(id) && this.isBoardId(id)).sort();
  }

  /** The ids of all that may have work on this device. */
  get boardIds(): string[] {
    const stock = this.problems.stock.map(({ id }) => id);
    return [...stock, ...this.usedVariantIds, ...this.loader.ownBoardIds];
  }

  /** Whether it names a problem, a variant of one, or a feature's own board. */
  isBoardId(id: string): boolean {
    return this.problems.find(familyOf(id)) !== undefined || this.loader.isOwnBoard(id);
  }

  /** Whether this is an exercise that wants the answer to one input, and not a program. */
  get asksAnswer(): boolean {
    const { exercise, task } = this.options;
    if (this.state.problem?.info.interactive) return false;
    return exercise && (task ? task === 'answer' : this.state.hasHostInput);
  }

  get offersPrograms(): boolean {
    return this.options.panels.has('program') && !this.asksAnswer;
  }

  get isConcealed(): boolean {
    return this.state.board?.isConcealed ?? false;
  }

  get isEditable(): boolean {
    return !this.options.readonly && !this.displayedBoard?.isLocked;
  }

  get coding(): Coding {
    return this.asksAnswer ? 'other' : this.state.chosenCoding;
  }

  /** The open board as its draft holds it. */
  get snapshot(): Snapshot | undefined {
    return snapshotOf(this.state, this.coding, 'stored');
  }

  /** The open board as a link holds it. */
  get sharedSnapshot(): Snapshot | undefined {
    return snapshotOf(this.state, this.coding, 'shared');
  }

  offers(tab: OptionalTab): boolean {
    const { isFullPage } = this.state;
    return offersTab(tab, this.options, { isFullPage, problemCount: this.offeredProblems.length });
  }

  /** Resolves to whether the core started. */
  async start(): Promise<boolean> {
    try {
      await this.problems.loadStock();
      this.update({ tab: this.options.tab ?? 'problem' });
    } catch (error) {
      this.update({ failure: toRemark(error) });
    }
    return !this.state.failure;
  }

  setRunning(isRunning: boolean): void {
    this.update({ isRunning });
  }

  setOptions(options: Options): void {
    this.update({ options });
  }

  noteFullPage(): void {
    this.update({ isFullPage: true });
  }

  noteHostInput(): void {
    if (!this.state.hasHostInput) this.update({ hasHostInput: true });
  }

  /** Sets where a board's earlier work comes from, when it is first opened. */
  useDrafts(loadDraft: (id: string) => Snapshot | undefined): void {
    this.#loadDraft = loadDraft;
  }

  /** Resolves to whether it was opened. A board opened for the first time starts with `input`. */
  async open(anyId: string, input?: string, tab = this.#tabForNextBoard): Promise<boolean> {
    if (this.problems.needsLoading(anyId) && !(await this.loader.loadVariant(anyId))) return false;
    const id = this.problems.find(anyId)?.id ?? anyId;
    if (!this.assignment.allows(id)) return this.#refuse();
    const { board, chosenCoding } = this.state;
    const known = this.#boards.get(id);
    if (known) {
      if (known !== board || tab !== this.state.tab) this.#show(known, tab, false);
      return true;
    }
    const work: Partial<Snapshot> = input === undefined ? { ...this.#loadDraft(id) } : { input };
    // Only the very first board brings its draft's tab and language.
    return this.restore({ ...work, problem: id, ...(board && { tab, coding: chosenCoding }) });
  }

  /** Opens a problem where a student begins it: by hand, until that is done or a program is sent. */
  startProblem(id: string): Promise<boolean> {
    const boards = this.problems.find(id)?.handBoards ?? 0;
    const isByHand =
      this.progress.solvedByHand(id).length < boards && this.progress.standing(id) === 'new';
    const firstTab = this.options.exercise ? 'program' : 'problem';
    return this.open(id, undefined, isByHand && this.offers('by-hand') ? 'by-hand' : firstTab);
  }

  /** Puts stored work in place of a board's present work, and opens it. */
  async restore(stored: Stored): Promise<boolean> {
    const anyId = stored.problem;
    if (this.problems.needsLoading(anyId) && !(await this.loader.loadVariant(anyId))) return false;
    const info = this.problems.find(anyId);
    const id = info?.id ?? anyId;
    if (!this.assignment.allows(id)) return this.#refuse();
    const board = info ? this.#createProblem(info, stored) : await this.#createOwnBoard(stored);
    if (!board) return false;
    this.#boards.set(id, board);
    batch(() => {
      const { chosenCoding, tab } = this.state;
      this.update({ chosenCoding: stored.coding ?? (stored.attempt ? 'other' : chosenCoding) });
      this.forgetAnswer(id);
      this.notices.dismiss('unknown');
      this.#show(board, stored.tab ?? tab, Boolean(info?.drawableOutput && stored.sketching));
    });
    return true;
  }

  /** The present work on a board, in view or not. Undefined if it has neither been opened nor saved. */
  workOn(id: string): Partial<Snapshot> | undefined {
    return this.#boards.get(id)?.stored ?? this.#loadDraft(id);
  }

  /** Drops the work on a board that is out of view, so that its draft is read again. */
  forget(id: string): void {
    this.#boards.delete(id);
  }

  /** A new input is a new exercise. */
  forgetAnswer(id: string): void {
    this.update({ solvedExercises: this.state.solvedExercises.filter((other) => other !== id) });
  }

  /** Opens the assignment's own page, with one of its problems behind it. */
  async showAssignment(): Promise<void> {
    const { problem } = this.state;
    const id = problem && this.assignment.allows(problem.id) ? problem.id : this.firstProblemId;
    if (id === undefined || !this.assignment.current) return;
    // The very first board opens on its draft's tab.
    if (await this.open(id, undefined, 'course')) await this.showTab('course');
  }

  async showTab(tab: string): Promise<void> {
    const { board, problem, sketching } = this.state;
    if (board && isPlace(tab)) return this.#show(board, tab, sketching);
    const first = this.offeredProblems[0] ?? this.problems.stock[0];
    const id = this.loader.isOwnBoard(tab) ? tab : (problem ?? first)?.id;
    if (id === undefined) return;
    const known = this.#boards.get(id);
    if (known) this.#show(known, tab, sketching);
    else await this.open(id, undefined, tab);
  }

  setCoding(chosenCoding: Coding): void {
    batch(() => {
      this.update({ chosenCoding });
      this.#showAgain(this.state.sketching);
    });
  }

  setSketching(sketching: boolean): void {
    this.openProblem?.replay.seek(0);
    this.#showAgain(sketching);
  }

  /** Puts code from a link or a host into the editor. It does not run until the user says so. */
  loadSharedCode(code: string): void {
    const coding = languageFor(this.state.chosenCoding);
    this.setCoding(coding);
    this.state.problem?.setSharedCode({ coding, code });
  }

  /** Another board opens on the same tab, unless that is a place, which would hide it. */
  get #tabForNextBoard(): string {
    const { board, tab } = this.state;
    return board && isPlace(tab) ? 'problem' : tab;
  }

  async #refuse(): Promise<false> {
    await this.showAssignment();
    this.notices.set('unknown', { text: { key: 'assignment.outside' } });
    return false;
  }

  #stayOnOffer(): void {
    const { board, tab, sketching } = this.state;
    if (!board || this.assignment.isPending) return;
    if (!this.assignment.allows(board.id)) void this.showAssignment();
    else if (isOptionalTab(tab) && !this.offers(tab)) this.#show(board, tab, sketching);
  }

  #createProblem(info: ProblemInfo, stored: Stored): ProblemState {
    const { id } = info;
    const { core, onResult, onVerdict } = this.services;
    const isConcealed = computed(() => {
      if (!this.options.exercise) return false;
      return !(this.asksAnswer
        ? this.state.solvedExercises.includes(id)
        : this.progress.isPassed(id));
    });
    return new ProblemState(info, stored, {
      core,
      isConcealed,
      isLocked: computed(() => this.asksAnswer),
      onResult,
      onVerdict: (problem, judgement) => {
        const { solvedExercises } = this.state;
        if (judgement.verdict === 'OK')
          this.update({ solvedExercises: [...new Set([...solvedExercises, id])] });
        onVerdict(problem, judgement);
      },
    });
  }

  async #createOwnBoard(stored: Stored): Promise<BoardState | undefined> {
    const create = await this.loader.loadOwnBoard(stored.problem);
    const { core, onResult } = this.services;
    return create?.(stored, { core, onResult });
  }

  #showAgain(sketching: boolean): void {
    if (this.openProblem) this.#show(this.openProblem, this.state.tab, sketching);
  }

  #show(board: BoardState, wantedTab: string, sketching: boolean): void {
    this.loader.cancel();
    if (this.assignment.isSet) this.notices.dismiss('unknown');
    const navigations = this.state.navigations + 1;
    const tab = this.#tabFor(board, wantedTab);
    const isSameBoard = board === this.state.board;
    const previousTab = tab === this.state.tab ? this.state.previousTab : this.state.tab;
    if (!(board instanceof ProblemState)) {
      if (!isSameBoard || tab !== this.state.tab)
        this.update({ board, tab, previousTab, boardTab: board.id, navigations });
      return;
    }
    const hiddenTab = isSameBoard && isPlace(tab) ? this.state.boardTab : 'problem';
    const boardTab = isOptionalTab(tab) ? hiddenTab : tab;
    batch(() => {
      // First, as `coding` depends on the open problem.
      this.update({ board, problem: board, tab, previousTab, boardTab, sketching, navigations });
      if (boardTab === 'program') board.setSubject(this.coding === 'other' ? 'attempt' : 'program');
      else board.setSubject(sketching ? 'sketch' : 'answer');
    });
  }

  /** The wanted tab if this board has it, or else the board's first. */
  #tabFor(board: BoardState, wanted: string): string {
    const isOffered = !isOptionalTab(wanted) || this.offers(wanted);
    if (isOffered && isPlace(wanted)) return wanted;
    if (!(board instanceof ProblemState)) return board.id;
    const isEmpty = wanted === 'by-hand' && board.info.handBoards === 0;
    return isOffered && !isEmpty && !this.loader.isOwnBoard(wanted) ? wanted : 'problem';
  }
}
