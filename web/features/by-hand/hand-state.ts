import type {
  AnswerKind,
  HandAction,
  HandBoards,
  HandEntry,
  HandView,
} from '../../../wasm/page-types.js';
import type { Cell, Mark, Remark } from '../../../wasm/types.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import { Replay } from '../../services/state/replay.js';
import { sameCell } from '../../ui/board/tools.js';

/** The work on one board. */
interface Attempt {
  entry: HandEntry;
  /** The place in `entry.words` that the next chosen word takes. */
  place: number;
  hasBeenWrong: boolean;
}

interface HandData {
  tasks: HandBoards | undefined;
  /** The open board, counted from 0. */
  index: number;
  attempts: Attempt[];
  /** The core's last reply, and the board that it is of. */
  shown: { index: number; view: HandView } | undefined;
  /** The cell under the cursor, with its explanation once the answer is shown. */
  pointed: { cell: Cell; mark?: Mark | undefined } | undefined;
  error: Remark | undefined;
}

const emptyAttempt = (words: number): Attempt => ({
  entry: { cells: [], words: Array.from({ length: words }, () => '') },
  place: 0,
  hasBeenWrong: false,
});

/** One problem's boards, and what the student has entered on them. Apart from the problem's draft. */
export class HandState extends Store<HandData> {
  /** The explanation's shots, where it has any. */
  readonly replay = new Replay(0);
  #requests = 0;
  /** The first cell of a stroke decides whether it marks or clears. */
  #stroke: { id: object; isMarking: boolean } | undefined;

  constructor(
    readonly problem: string,
    private readonly core: Core,
    private readonly progress: ProgressStore,
  ) {
    super({
      tasks: undefined,
      index: 0,
      attempts: [],
      shown: undefined,
      pointed: undefined,
      error: undefined,
    });
  }

  get kind(): AnswerKind {
    return this.state.tasks?.kind ?? 'text';
  }

  get attempt(): Attempt {
    return this.state.attempts[this.state.index] ?? emptyAttempt(0);
  }

  get view(): HandView | undefined {
    return this.state.shown?.view;
  }

  /** Whether the board shows the explanation, and takes no more entries. */
  get isExplained(): boolean {
    return this.view?.result === 'right' || this.view?.result === 'revealed';
  }

  get isLast(): boolean {
    return this.state.index === this.state.attempts.length - 1;
  }

  get takesText(): boolean {
    if (this.kind !== 'words') return ['number', 'text', 'count'].includes(this.kind);
    const word = this.attempt.entry.words.at(-1);
    return this.state.tasks?.choices.find((choice) => choice.word === word)?.takesNumbers ?? false;
  }

  isSolved(index: number): boolean {
    return this.progress.solvedByHand(this.problem).includes(index);
  }

  /** Opens the first board that is not solved. */
  async start(): Promise<void> {
    try {
      const tasks = await this.core.call('handBoards', [this.problem]);
      const attempts = tasks.boards.map(({ words }) => emptyAttempt(words));
      const unsolved = attempts.findIndex((_, index) => !this.isSolved(index));
      this.update({ tasks, attempts, error: undefined });
      await this.open(Math.max(unsolved, 0));
    } catch (error) {
      this.update({ error: toRemark(error) });
    }
  }

  open(index: number): Promise<void> {
    this.update({ index, pointed: undefined });
    return this.#ask('draw');
  }

  next(): Promise<void> {
    const { cells } = this.attempt.entry;
    this.update({ index: this.state.index + 1, pointed: undefined });
    // Moving a ship or two is the point, and drawing ten again is not.
    const keepsFleet = this.kind === 'field' && this.attempt.entry.cells.length === 0;
    return this.#enter(keepsFleet ? { cells } : {});
  }

  async tap(tapped: Cell[], stroke: object): Promise<void> {
    const [first] = tapped;
    if (!first || this.isExplained) return;
    const { cells } = this.attempt.entry;
    if (this.#stroke?.id !== stroke)
      this.#stroke = { id: stroke, isMarking: !cells.some((cell) => sameCell(cell, first)) };
    const others = cells.filter((cell) => !tapped.some((each) => sameCell(each, cell)));
    const marked = this.#stroke.isMarking ? [...others, ...tapped] : others;
    await this.#enter({
      cells: this.kind === 'cell' ? marked.slice(-1) : marked,
      ...(this.kind === 'count' && { text: undefined }),
    });
  }

  clearCells(): Promise<void> {
    return this.#enter({ cells: [] });
  }

  type(text: string): Promise<void> {
    return this.#enter({ text });
  }

  choosePlace(place: number): void {
    this.#change({ place });
  }

  /** Puts the word in its place, and moves on to the next place that has none. */
  choose(word: string): Promise<void> {
    const { entry, place } = this.attempt;
    const words = entry.words.map((old, i) => (i === place ? word : old));
    if (words.includes('')) this.#change({ place: words.indexOf('') });
    return this.#enter({ words });
  }

  check(): Promise<void> {
    return this.#ask('check');
  }

  /** Shows the explanation, which does not count as solving the board. */
  reveal(): Promise<void> {
    return this.#ask('reveal');
  }

  async point(cell: Cell | undefined): Promise<void> {
    const pointed = cell && { cell };
    this.update({ pointed });
    const board = this.state.tasks?.boards[this.state.index];
    if (!cell || !board || !this.isExplained) return;
    const reply = this.core.call('inspect', [this.problem, board.input, 0, cell]);
    const mark = await reply.catch(() => undefined);
    if (this.state.pointed === pointed) this.update({ pointed: { cell, mark } });
  }

  #change(change: Partial<Attempt>, index = this.state.index): void {
    const changed = (attempt: Attempt, i: number) =>
      i === index ? { ...attempt, ...change } : attempt;
    this.update({ attempts: this.state.attempts.map(changed) });
  }

  #enter(change: Partial<HandEntry>): Promise<void> {
    this.#change({ entry: { ...this.attempt.entry, ...change } });
    return this.#ask('draw');
  }

  async #ask(action: HandAction): Promise<void> {
    const { problem, kind } = this;
    const { tasks, index } = this.state;
    const input = tasks?.boards[index]?.input;
    if (input === undefined) return;
    // Numbers typed after one word are kept, but not sent, while another word is chosen.
    const entry = { ...this.attempt.entry, ...(!this.takesText && { text: undefined }) };
    const request = ++this.#requests;
    this.replay.seek(0);
    try {
      const view = await this.core.call('handView', [{ problem, input, kind, entry, action }]);
      // A verdict counts even if the student has moved on meanwhile.
      if (view.result === 'right') this.progress.markSolvedByHand(problem, index);
      if (view.result === 'wrong') this.#change({ hasBeenWrong: true }, index);
      if (request === this.#requests) this.update({ shown: { index, view }, error: undefined });
    } catch (error) {
      this.update({ error: toRemark(error) });
    }
  }
}
