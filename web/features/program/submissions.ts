import { SeaBattleError } from '../../../wasm/error.js';
import { Judging } from '../../services/judge/judging.js';
import { runTrial, type Trial } from '../../services/judge/test-result.js';
import { betterOf } from '../../services/progress/progress-store.js';
import { troubleOf } from '../../services/runner/download.js';
import type { Coding, Source } from '../../services/runner/languages/index.js';
import type { Runtimes } from '../../services/runner/runtimes.js';
import type { CompileError, Program, RunnerError } from '../../services/runner/types.js';
import type { Workbench } from '../../services/state/app-state.js';
import { Desk, type DeskListener } from '../../services/state/problem-state.js';
import { type Outcome, outcomeOfJudging, outcomeOfPasting, outcomeOfRejection } from './outcome.js';
import { Pasting } from './pasted-outputs.js';

export interface WorkshopListener {
  redraw(): void;
  conceals(): boolean;
  judged(problem: string, outcome: Outcome): void;
}

/** The "My program" tab of one problem: what is running, what came of it, and what is on the board. */
export class Workshop {
  /** What is being done. */
  job: 'run' | 'submit' | undefined;
  lastJob: Workshop['job'];
  isCompiling = false;
  /** The code that the results below are of. */
  source: Source | undefined;
  rejection: CompileError | undefined;
  trouble: RunnerError['code'] | undefined;
  judging: Judging | undefined;
  /** The code that `judging` is of. */
  submitted: Source | undefined;
  /** The run that the board explains, for as long as it holds that run's input. */
  trial: Trial | undefined;
  /** An input of ours, which stands on the board in front of the student's own. */
  aside: Desk | undefined;
  /** The numbers of the tests that are unfolded. */
  readonly unfolded = new Set<number>();

  #controller = new AbortController();
  #pasting: Pasting | undefined;
  readonly #quiet: DeskListener;

  constructor(
    private readonly bench: Workbench,
    readonly desk: Desk,
    readonly runtimes: Runtimes,
    readonly listener: WorkshopListener,
  ) {
    const ignore = () => undefined;
    const refused: DeskListener['refused'] = (remark) =>
      bench.notify('refused', remark && { says: remark });
    this.#quiet = { ...listener, store: ignore, solved: ignore, judged: ignore, refused };
  }

  get inView(): Desk {
    return this.aside ?? this.desk;
  }

  get pasting(): Pasting {
    if (this.#pasting) return this.#pasting;
    const pasting: Pasting = new Pasting(this.desk.info, this.bench.shelf, this.#quiet, (failed) =>
      this.#conclude(outcomeOfPasting(pasting, failed, this.listener.conceals())),
    );
    this.#pasting = pasting;
    void pasting.start().then(() => this.turnTo(this.bench.coding));
    return pasting;
  }

  /** Puts on the board what suits the language. */
  turnTo(coding: Coding): void {
    const isPasting = coding === 'other' && !this.bench.asksAnswer;
    const hasOwn = this.desk.work.attempt !== '' && !this.listener.conceals();
    const isOtherLanguage = coding !== this.source?.coding;
    if (isOtherLanguage) this.stop();
    if (isOtherLanguage && this.aside?.subject === 'program') this.setAside(undefined);
    if (isOtherLanguage && this.trial) {
      this.trial = undefined;
      this.desk.showPrinted(undefined);
    }
    if (isPasting || this.aside?.subject === 'attempt') {
      const first = this.pasting.desks.find(({ judgement }) => judgement?.verdict !== 'OK');
      this.setAside(isPasting && !hasOwn ? (first ?? this.pasting.desks[0]) : undefined);
    }
  }

  setAside(desk: Desk | undefined): void {
    if (desk !== this.aside) this.inView.rest();
    this.aside = desk;
    void this.inView.refresh();
    this.listener.redraw();
  }

  /** Draws a run's input with what the program made of it. */
  show(trial: Trial): void {
    const { input, execution } = trial;
    if (input !== this.inView.input) {
      this.inView.rest();
      this.aside = new Desk(this.desk.info, { input }, this.#quiet);
    }
    this.trial = trial;
    this.inView.showPrinted(trial.reason && execution.output);
  }

  /** Runs the program on the board's input. */
  run(source: Source): Promise<void> {
    const { info, input } = this.inView;
    return this.#work('run', source, async (program, signal) => {
      this.show(await runTrial(info, program, input, signal));
    });
  }

  async submit(source: Source): Promise<void> {
    if (this.job) return;
    this.judging = undefined;
    this.submitted = source;
    this.unfolded.clear();
    await this.#work('submit', source, async (program, signal) => {
      let shown: Trial | undefined;
      const judging: Judging = new Judging(this.desk.info, program, signal, () => {
        const failed = judging.failure?.trial;
        if (failed && failed !== shown) this.show(failed);
        shown = failed;
        this.listener.redraw();
      });
      this.judging = judging;
      try {
        await judging.run();
      } finally {
        // A failure stands even if the search for a smaller one is stopped.
        if (judging.phase === 'done' || judging.failure)
          this.#conclude(outcomeOfJudging(source, judging, this.listener.conceals()));
      }
    });
    if (this.rejection) this.#conclude(outcomeOfRejection(source, this.rejection));
  }

  stop(): void {
    this.#controller.abort();
  }

  #conclude(outcome: Outcome): void {
    const { id } = this.desk;
    const { shelf } = this.bench;
    const { coding, code } = outcome.program;
    const submission = betterOf(shelf.get(id).submission, {
      coding,
      code,
      verdict: outcome.verdict,
    });
    shelf.put(id, { submission });
    this.listener.judged(id, outcome);
  }

  async #work(
    job: 'run' | 'submit',
    source: Source,
    use: (program: Program, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    if (this.job) return;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    Object.assign(this, {
      job,
      lastJob: job,
      source,
      isCompiling: true,
      rejection: undefined,
      trouble: undefined,
      trial: undefined,
    });
    this.inView.showPrinted(undefined);
    this.listener.redraw();
    try {
      const compilation = await this.runtimes.compile(source, signal);
      this.isCompiling = false;
      this.listener.redraw();
      if ('program' in compilation) await use(compilation.program, signal);
      else this.rejection = compilation;
    } catch (error) {
      if (error instanceof SeaBattleError) this.#quiet.refused(error.remark);
      else if (!signal.aborted) this.trouble = troubleOf(error);
    }
    this.job = undefined;
    this.isCompiling = false;
    this.listener.redraw();
  }
}
