// A submission: the test set, then random inputs, then the search for the smallest failure.
import { core } from '../../../wasm/browser-core.js';
import { TextArgument } from '../../../wasm/client.js';
import type { ProblemInfo, Test } from '../../../wasm/types.js';
import type { ProgramVerdict } from '../progress/progress-store.js';
import type { Program } from '../runner/types.js';
import { isBrowserLimit, runTrial, type Trial } from './test-result.js';

export interface Failure {
  trial: Trial;
  /** The test's number, from 1. A random input has none. */
  test?: number;
  shrunk?: boolean;
}

/** Its fields fill in as the work goes on, and stay as they are if it is stopped. */
export class Judging {
  phase: 'tests' | 'random' | 'shrinking' | 'done' = 'tests';
  tests: Test[] = [];
  /** One for each test that has been run. */
  readonly trials: Trial[] = [];
  randomPassed = 0;
  failure: Failure | undefined;

  constructor(
    private readonly info: ProblemInfo,
    private readonly program: Program,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {}

  get passed(): number {
    return this.trials.filter(({ verdict }) => verdict === 'OK').length;
  }

  get verdict(): ProgramVerdict {
    return this.failure?.trial.verdict ?? 'OK';
  }

  /** `brief` is for the verdict alone: it stops at the first failure, and shrinks nothing. */
  async run({ brief = false } = {}): Promise<void> {
    await this.#runTests(brief);
    if (!this.failure) await this.#runRandomInputs();
    if (this.failure && !brief && !isBrowserLimit(this.failure.trial))
      await this.#shrink(this.failure);
    this.#enter('done');
  }

  #enter(phase: Judging['phase']): void {
    this.phase = phase;
    this.changed();
  }

  #try(input: string): Promise<Trial> {
    return runTrial(this.info, this.program, input, this.signal);
  }

  async #runTests(brief: boolean): Promise<void> {
    const { signal } = this;
    let { slowTests } = await core.call('judgeRules', [], { signal });
    this.tests = await core.call('tests', [this.info.id], { signal });
    for (const { input } of this.tests) {
      this.changed();
      const trial = await this.#try(input);
      this.trials.push(trial);
      if (trial.verdict === 'OK') continue;
      // A mistake of the student's outranks a limit of the browser.
      const leads = !this.failure || (isBrowserLimit(this.failure.trial) && !isBrowserLimit(trial));
      if (leads) this.failure = { trial, test: this.trials.length };
      const isSlow = trial.verdict === 'TLE' || trial.execution.end === 'memory';
      if ((brief && !isBrowserLimit(trial)) || (isSlow && --slowTests === 0)) return;
    }
  }

  async #runRandomInputs(): Promise<void> {
    const { signal } = this;
    const { randomInputs } = await core.call('judgeRules', [], { signal });
    for (let seed = 1; seed <= randomInputs && !this.failure; seed++) {
      this.#enter('random');
      const trial = await this.#try(
        await core.call('randomInput', [this.info.id, seed], { signal }),
      );
      if (trial.verdict === 'OK') this.randomPassed++;
      else this.failure = { trial };
    }
  }

  /** The core offers simpler inputs, boldest first. Passes over them go on while any is taken. */
  async #shrink(failure: Failure): Promise<void> {
    const { signal } = this;
    const { shrinkRuns, shrinkSeconds } = await core.call('judgeRules', [], { signal });
    const deadline = performance.now() + 1000 * shrinkSeconds;
    this.#enter('shrinking');
    let { trial } = failure;
    let [from, hasTaken] = [0, false];
    for (let runs = 0; runs < shrinkRuns && performance.now() < deadline; runs++) {
      const text = new TextArgument(trial.input);
      const candidate = await core.call('smaller', [this.info.id, text, from], { signal });
      if (!candidate) {
        if (!hasTaken) return;
        [from, hasTaken] = [0, false];
        continue;
      }
      const next = await this.#try(candidate.input);
      from = candidate.index + 1;
      if (next.verdict !== trial.verdict || isBrowserLimit(next)) continue;
      [trial, from, hasTaken] = [next, candidate.index, true];
      this.failure = { ...failure, trial, shrunk: true };
      this.changed();
    }
  }
}
