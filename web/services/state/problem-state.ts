import { core } from '../../../wasm/browser-core.js';
import { TextArgument } from '../../../wasm/client.js';
import type {
  Cell,
  Edit,
  Judgement,
  Message,
  ProblemInfo,
  Scene,
  Solution,
} from '../../../wasm/types.js';
import { Latest, toRemark } from '../../lib/latest-request.js';
import type { Source } from '../runner/languages/index.js';
import type { Work } from '../storage/snapshot.js';
import { filesOf } from '../texts/problem-files.js';
import { Surface, type SurfaceListener } from './board-state.js';

/** Whose output the board shows: the core's, a pasted one, one drawn on the board, or a program's. */
export type Subject = 'answer' | 'attempt' | 'sketch' | 'program';

export interface DeskListener extends SurfaceListener {
  /** Whether nothing may hint at the answer. */
  conceals(): boolean;
  judged(desk: Desk, judgement: Judgement): void;
}

/** A footnote is slow to find, and so waits for a pause in the editing. */
const FOOTNOTE_DELAY_MS = 300;

const bytes = (text: string) => new TextArgument(text);

/** One problem at work: its texts with their history, and what the core last said of them. */
export class Desk extends Surface<Work> {
  subject: Subject = 'program';
  /** Stays as it was while the input is broken. */
  solution: Solution | undefined;
  judgement: Judgement | undefined;
  footnote: Message | undefined;
  /** Whether the attempt is to be judged, or is still being typed. */
  submitted = true;
  /** Code from a link or a host, which the editor shows in front of the student's own draft. */
  guest: Source | undefined;
  /** Whether the board steps through the algorithm, in place of showing its answer. */
  isWalking = false;

  #walk: Scene | undefined;
  #printed: { input: string; output: string } | undefined;
  #solvedWork: Work | undefined;
  #judgedWork: Work | undefined;
  #shownMistake: string | undefined;
  #goodInput: string;
  readonly #inspections = new Latest();

  constructor(
    readonly info: ProblemInfo,
    { input = info.opening, part = 0, attempt = '', sketch = '' }: Partial<Work>,
    protected override readonly listener: DeskListener,
  ) {
    super(info.id, { input, part, attempt, sketch }, listener);
    this.#goodInput = info.opening;
  }

  get input(): string {
    return this.work.input;
  }

  get output(): string | undefined {
    const isCurrent = !this.error && this.#solvedWork?.input === this.work.input;
    return isCurrent ? this.solution?.output : undefined;
  }

  get scene(): Scene | undefined {
    if (this.isWalking && this.#walk) return this.#walk;
    const judged = this.judgement?.verdict === 'FAIL' ? undefined : this.judgement?.scene;
    return judged && judged.part === this.solution?.scene.part ? judged : this.solution?.scene;
  }

  load(input: string, group?: unknown): void {
    this.change({ input }, group);
  }

  /** A change by the host, which is told the result even if nothing has changed. */
  assign(change: Partial<Work>): void {
    this.#solvedWork = undefined;
    this.#judgedWork = undefined;
    this.#shownMistake = undefined;
    this.change(change);
  }

  showPart(part: number): void {
    this.history.amend({ part });
    this.pointed = undefined;
    this.restart();
  }

  welcome(guest: Source | undefined): void {
    this.guest = guest;
    this.listener.store();
    this.listener.redraw();
  }

  /** What a program printed for the present input. */
  showPrinted(output: string | undefined): void {
    this.#printed = output === undefined ? undefined : { input: this.input, output };
    this.#shownMistake = undefined;
    this.setWalking(false);
  }

  setWalking(isWalking: boolean): void {
    this.isWalking = isWalking;
    this.#walk = undefined;
    this.restart();
  }

  async refresh(): Promise<void> {
    const signal = this.answers.next();
    try {
      await filesOf(this.id)?.load();
      const judgement = await this.#judge(signal);
      const isNewAnswer = await this.#solve(signal);
      if (this.isWalking && !this.error) {
        this.#walk = await core.call('walk', [this.id, bytes(this.input), this.work.part], {
          signal,
        });
      }
      const judged = this.#judgedWork;
      this.judgement = judgement;
      this.#judgedWork = judgement && this.subject === 'attempt' ? this.work : undefined;
      if (isNewAnswer) this.listener.solved(this);
      const isNewVerdict =
        judged?.input !== this.work.input || judged.attempt !== this.work.attempt;
      if (judgement && this.#judgedWork && isNewVerdict) this.listener.judged(this, judgement);
    } catch (error) {
      if (signal.aborted) return;
      this.error = toRemark(error);
    }
    this.listener.redraw();
    if (this.pointed) void this.point(this.pointed.cell);
    if (this.info.hasFootnote && !this.footnote) void this.#findFootnote(signal);
  }

  async point(cell: Cell | undefined): Promise<void> {
    const signal = this.#inspections.next();
    // The old explanation stays until the new one comes, which avoids a flicker.
    this.pointed = cell && { cell, mark: this.pointed?.mark };
    if (cell) {
      const { id } = this.info;
      const mark = await core
        .call('inspect', [id, bytes(this.#goodInput), this.scene?.part ?? 0, cell], { signal })
        .catch(() => undefined);
      if (signal.aborted) return;
      this.pointed = { cell, mark };
    }
    this.listener.redraw();
  }

  override rest(): void {
    super.rest();
    this.#inspections.cancel();
  }

  protected async effectOf(edit: Edit): Promise<Partial<Work>> {
    const { id, work } = this;
    if (this.subject === 'sketch' && ['paint', 'erase', 'clear'].includes(edit.kind)) {
      return { sketch: await core.call('editOutput', [id, bytes(work.sketch), edit]) };
    }
    const part = this.solution?.scene.part ?? 0;
    const isBroken = this.error && this.#solvedWork?.input === work.input;
    const before = bytes(isBroken ? this.#goodInput : work.input);
    const input = await core.call('edit', [id, before, { ...edit, part }]);
    return edit.kind === 'add-part' ? { input, part: part + 1 } : { input };
  }

  async #findFootnote(signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, FOOTNOTE_DELAY_MS));
    const found = core.call('footnote', [this.id, bytes(this.#goodInput)], { signal });
    const footnote = await found.catch(() => undefined);
    if (signal.aborted) return;
    this.footnote = footnote;
    this.listener.redraw();
  }

  async #judge(signal: AbortSignal): Promise<Judgement | undefined> {
    const { id } = this.info;
    const { input, sketch } = this.work;
    if (this.subject === 'sketch') {
      const drawn = sketch || (await core.call('editOutput', [id, bytes(''), { kind: 'clear' }]));
      return core.call('check', [id, bytes(input), bytes(drawn)], { signal });
    }
    const output = this.#outputToJudge;
    if (output === undefined) return undefined;
    const judgement = await core.call('check', [id, bytes(input), bytes(output)], { signal });
    // A new wrong answer brings the field on which it went wrong onto the board.
    if (judgement.verdict === 'WA' && output !== this.#shownMistake && !this.listener.conceals()) {
      this.history.amend({ part: judgement.scene.part });
    }
    this.#shownMistake = output;
    return judgement;
  }

  get #outputToJudge(): string | undefined {
    const { input, attempt } = this.work;
    if (this.subject === 'program' && this.#printed?.input === input) return this.#printed.output;
    return this.subject === 'attempt' && this.submitted && attempt.trim() ? attempt : undefined;
  }

  /** Says whether there was a new input to solve. */
  async #solve(signal: AbortSignal): Promise<boolean> {
    const { work } = this;
    const isNewInput = work.input !== this.#solvedWork?.input;
    if (!isNewInput && !this.error && work.part === this.#solvedWork?.part) return false;
    try {
      const { id } = this.info;
      this.solution = await core.call('solve', [id, bytes(work.input), work.part], { signal });
      this.error = undefined;
      if (work.input !== this.#goodInput) this.footnote = undefined;
      this.#goodInput = work.input;
    } catch (error) {
      if (signal.aborted) throw error;
      this.error = toRemark(error);
    }
    this.#solvedWork = work;
    return isNewInput;
  }
}
