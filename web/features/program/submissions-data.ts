import type { Judging } from '../../services/judge/judging.js';
import type { Submitted } from '../../services/judge/submitted.js';
import type { TestResult } from '../../services/judge/test-result.js';
import type { Submission } from '../../services/progress/problem-progress.js';
import type { CompileError, RunnerErrorCode } from '../../services/runner/types.js';
import type { GameReplays } from './bot/game-replays.js';

export interface SubmissionsData {
  /** What is being done. */
  job?: 'run' | 'submit' | undefined;
  lastJob?: 'run' | 'submit';
  isCompiling?: boolean;
  /** The program has run, and its verdict waits for the board's answer. */
  isChecking?: boolean;
  /** The code of the last job. */
  source?: Submitted;
  compileError?: CompileError | undefined;
  runnerError?: RunnerErrorCode | undefined;
  /** The code of the last submission, and its results. They stay as they are if it is stopped. */
  submitted?: Submitted;
  judging?: Judging | undefined;
  /** The run that the board explains, for as long as it holds that run's input. */
  shown?: TestResult | undefined;
  /** The games of a bot's run, while they take the board's place. */
  replays?: GameReplays | undefined;
  /** The numbers of the tests whose details are open. */
  expandedTests: number[];
  /** The last results file, which need not be the best submission. */
  outputFile?: Submission;
  /** Whether **Other** shows pasted outputs, in place of the steps to a results file. */
  isPasteChosen: boolean;
}
