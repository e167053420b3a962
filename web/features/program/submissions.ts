import { batch, computed } from '@preact/signals-core';
import { SeaBattleError } from '../../../wasm/error.js';
import { LatestRequest } from '../../lib/latest-request.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../../services/core/core.js';
import {
  interactiveRun,
  isAccepted,
  type Job,
  type Judging,
  judgeProgram,
  runOnce,
} from '../../services/judge/judging.js';
import type { OutputFile } from '../../services/judge/output-file.js';
import {
  type Report,
  reportCompileError,
  reportJudging,
  reportPasted,
} from '../../services/judge/report.js';
import type { TestResult } from '../../services/judge/test-result.js';
import { outputsIn, type Submission } from '../../services/progress/problem-progress.js';
import type { ProgressStore } from '../../services/progress/progress-store.js';
import type { Coding, Source } from '../../services/runner/languages/index.js';
import { type Compile, type Program, runnerErrorCode } from '../../services/runner/types.js';
import { type ProblemServices, ProblemState } from '../../services/state/problem-state.js';
import { Refusal } from '../../services/state/refusal.js';
import { GameReplays } from './bot/game-replays.js';
import { PastedOutputs } from './pasted-outputs.js';
import type { SubmissionsData } from './submissions-data.js';

const JUDGE_OPTIONS = { stopAtFirstFailure: false, shrink: true, challenge: true };

export interface SubmissionServices {
  core: Core;
  progress: ProgressStore;
  compile: Compile;
  onReport(problem: string, report: Report): void;
}

/** A student who has only pasted outputs comes back to them. */
function hasOnlyPasted(progress: ProgressStore, problem: string): boolean {
  const stored = progress.get(problem);
  return outputsIn(stored).length > 0 && !stored.submission?.outputFile;
}

/** The runs and submissions of one problem. */
export class Submissions extends Store<SubmissionsData> {
  readonly pasted: PastedOutputs;
  /** Why the core gave no verdict, or no inputs to paste outputs for. */
  readonly refusal = new Refusal();
  readonly #jobs = new LatestRequest();
  readonly #previewServices: ProblemServices;
  #isPasting = false;

  constructor(
    readonly problem: ProblemState,
    private readonly services: SubmissionServices,
  ) {
    super({ expandedTests: [], isPasteChosen: hasOnlyPasted(services.progress, problem.id) });
    const { core, progress } = services;
    this.#previewServices = { core, isConcealed: computed(() => problem.isConcealed) };
    this.pasted = new PastedOutputs(problem.info, this.#previewServices, progress, (inputs) =>
      this.#report(reportPasted(inputs, problem.isConcealed)),
    );
  }

  /** What the program tab shows, even while another tab is open: the preview, or the own input. */
  get inView(): ProblemState {
    return this.problem.preview ?? this.problem;
  }

  /** The last results file, or else the stored one. */
  get outputFile(): Submission | undefined {
    const { submission } = this.services.progress.get(this.problem.id);
    return this.state.outputFile ?? (submission?.outputFile && submission);
  }

  choosePasting(isPasteChosen: boolean): Promise<void> {
    this.update({ isPasteChosen });
    if (isPasteChosen) this.#dropRun();
    return this.selectCoding('other', false);
  }

  takeOutputFile({ submission, judging }: OutputFile): void {
    batch(() => {
      this.#dropRun();
      const cleared = { compileError: undefined, expandedTests: [] };
      this.update({ ...cleared, judging, lastJob: 'submit' });
      this.#storeOutputFile(submission, judging);
      if (judging.failure) this.show(judging.failure.result);
    });
  }

  attachSource(sourceName: string, code: string): void {
    const { outputFile: last, state } = this;
    if (!last) return;
    const judging = state.submitted?.coding === 'other' ? state.judging : undefined;
    const outputFile = { ...last.outputFile, sourceName };
    this.#storeOutputFile({ ...last, code, outputFile }, judging);
  }

  /** Puts on the board what suits the language. */
  async selectCoding(coding: Coding, asksAnswer: boolean): Promise<void> {
    const { problem, pasted } = this;
    const canPaste = coding === 'other' && !asksAnswer && !problem.info.interactive;
    this.#isPasting = canPaste && this.state.isPasteChosen;
    this.refusal.withdraw();
    if (coding !== this.state.source?.coding) this.#dropRun();
    if (!this.#isPasting) {
      if (problem.preview?.state.subject === 'attempt') problem.showPreview(undefined);
      return;
    }
    await pasted.load().catch((error) => this.refusal.show(toRemark(error)));
    if (!this.#isPasting) return;
    const hasOwnAttempt = problem.work.attempt !== '' && !problem.isConcealed;
    problem.showPreview(
      hasOwnAttempt ? undefined : (pasted.firstUnsolved ?? pasted.state.inputs[0]),
    );
  }

  /** Draws a run's input with what the program printed for it. */
  show(result: TestResult): void {
    const { input, execution, reason } = result;
    if (result.interaction) {
      batch(() => {
        this.update({ shown: result });
        this.replay(result);
      });
      return;
    }
    batch(() => {
      if (input !== this.inView.input) {
        const { info } = this.problem;
        this.problem.showPreview(new ProblemState(info, { input }, this.#previewServices));
      }
      this.update({ shown: result });
      this.inView.showPrinted(reason && execution.output);
    });
  }

  /** Shows a bot's games in place of the board, or with no run, the board again. */
  replay(run: TestResult | undefined): void {
    const { core } = this.services;
    this.inView.setTracing(false);
    this.update({ replays: run?.interaction && new GameReplays(core, run, run.interaction) });
  }

  toggleTest(number: number): void {
    const { expandedTests } = this.state;
    const others = expandedTests.filter((other) => other !== number);
    this.update({ expandedTests: expandedTests.includes(number) ? others : [...others, number] });
  }

  /** Runs the program on the board's input. */
  run(source: Source): Promise<void> {
    const board = this.inView;
    const { input } = board;
    return this.#start('run', source, async (program, job) => {
      const slowAnswer = () => {
        this.update({ isChecking: true });
        return board.slowAnswerTo(input, job.signal);
      };
      this.show(await runOnce(job, program, input, slowAnswer));
    });
  }

  async submit(source: Source): Promise<void> {
    if (this.state.job) return;
    this.update({ judging: undefined, submitted: source, expandedTests: [] });
    const reportOf = (judging: Judging) => reportJudging(source, judging, this.problem.isConcealed);
    const onProgress = (judging: Judging) => {
      const { failure, phase, challengeResults } = judging;
      if (failure && failure !== this.state.judging?.failure) this.show(failure.result);
      else if (interactiveRun(judging)) this.replay(interactiveRun(judging));
      this.update({ judging });
      // The OK is stored at once, as the page may be closed during the challenge.
      if (phase === 'challenge' && challengeResults.length === 0) this.#store(reportOf(judging));
    };
    await this.#start('submit', source, async (program, job) => {
      try {
        await judgeProgram(job, program, JUDGE_OPTIONS, onProgress);
      } catch (error) {
        if (this.state.judging?.phase !== 'challenge') throw error;
      } finally {
        // A verdict stands even if the shrinking or the challenge is stopped.
        const { judging } = this.state;
        if (judging && (isAccepted(judging) || judging.failure)) this.#report(reportOf(judging));
      }
    });
    const { compileError } = this.state;
    if (compileError) this.#report(reportCompileError(source, compileError));
  }

  stop(): void {
    this.#jobs.cancel();
  }

  /** Stops the job, and takes its result off the board. */
  #dropRun(): void {
    const { problem } = this;
    this.stop();
    if (problem.preview?.state.subject === 'program') problem.showPreview(undefined);
    this.update({ replays: undefined });
    if (!this.state.shown) return;
    this.update({ shown: undefined });
    problem.showPrinted(undefined);
  }

  #store({ verdict, program: { coding, code, points, star } }: Report): void {
    this.services.progress.addSubmission(this.problem.id, { coding, code, verdict, points, star });
  }

  /** `judging` is undefined if the file's results are no longer at hand. */
  #storeOutputFile(outputFile: Submission, judging: Judging | undefined): void {
    const { id, isConcealed } = this.problem;
    this.update({ outputFile, ...(judging && { source: outputFile, submitted: outputFile }) });
    this.services.progress.addSubmission(id, outputFile);
    if (judging) this.services.onReport(id, reportJudging(outputFile, judging, isConcealed));
  }

  #report(report: Report): void {
    this.#store(report);
    this.services.onReport(this.problem.id, report);
  }

  async #start(
    job: 'run' | 'submit',
    source: Source,
    use: (program: Program, job: Job) => Promise<void>,
  ): Promise<void> {
    if (this.state.job) return;
    const { core, compile } = this.services;
    this.refusal.withdraw();
    const signal = this.#jobs.next();
    const cleared = { compileError: undefined, runnerError: undefined, shown: undefined };
    this.update({ ...cleared, replays: undefined, job, lastJob: job, source, isCompiling: true });
    this.inView.showPrinted(undefined);
    try {
      const compilation = await compile(source, signal);
      this.update({ isCompiling: false });
      if ('program' in compilation) {
        await use(compilation.program, { core, problem: this.problem.id, signal });
      } else {
        this.update({ compileError: compilation });
      }
    } catch (error) {
      if (error instanceof SeaBattleError) this.refusal.show(error.remark);
      else if (!signal.aborted) this.update({ runnerError: runnerErrorCode(error) });
    }
    this.update({ job: undefined, isCompiling: false, isChecking: false });
  }
}
