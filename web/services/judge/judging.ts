// Runs a program on the inputs that the core's judge asks for. The core decides all else.
import type { JudgeOptions, JudgeStep, Score } from '../../../wasm/page-types.js';
import type { Test } from '../../../wasm/types.js';
import type { Core } from '../core/core.js';
import type { ProgramVerdict } from '../progress/problem-progress.js';
import type { Program } from '../runner/types.js';
import { type TestResult, toRun } from './test-result.js';

export interface Job {
  core: Core;
  problem: string;
  signal: AbortSignal;
}

/** How far the judging of a program has got. */
export interface Judging {
  phase: JudgeStep['phase'];
  tests: Test[];
  /** One for each test that has been run. */
  results: TestResult[];
  randomPassed: number;
  /** One for each challenge test that has been run. Only the last can have failed. */
  challengeResults: TestResult[];
  score: Score;
  failure?: (NonNullable<JudgeStep['newFailure']> & { result: TestResult }) | undefined;
}

export const passedTests = ({ results }: Judging) =>
  results.filter(({ verdict }) => verdict === 'OK').length;

/** A submission to an interactive problem is one run. */
export const interactiveRun = ({ results }: Judging) => results.find((each) => each.interaction);

/** The challenge comes after the verdict, and cannot change it. */
export const isAccepted = ({ phase, failure }: Judging) =>
  !failure && (phase === 'challenge' || phase === 'done');

export const verdictOf = ({ failure }: Judging): ProgramVerdict => failure?.result.verdict ?? 'OK';

/** The checker's verdict on a pasted output, as a submission's. */
export const pastedVerdict = (verdict: 'OK' | 'WA' | 'PE' | 'FAIL'): ProgramVerdict =>
  verdict === 'FAIL' ? 'PE' : verdict;

/** The number of games, and the longest game that there can be. */
const DIALOGUE_LINES = 201;

async function withInteraction({ core, problem, signal }: Job, result: TestResult) {
  if (!result.limits.interactive) return result;
  const { input, execution } = result;
  const { output, end } = execution;
  const games = await core.call('games', [input, output, end], { signal });
  const dialogue = await core.call('dialogue', [problem, input, output, DIALOGUE_LINES], {
    signal,
  });
  return { ...result, interaction: { ...games, dialogue } };
}

/** `slowAnswer` gives the right answer where the core would take long to find it again. */
export async function runOnce(
  job: Job,
  program: Program,
  input: string,
  slowAnswer: () => Promise<string | undefined>,
): Promise<TestResult> {
  const { core, problem, signal } = job;
  const limits = await core.call('runLimits', [problem], { signal });
  const given = limits.interactive
    ? await core.call('interactorInput', [problem, input], { signal })
    : input;
  const execution = await program.run(given, limits, signal);
  const run = toRun(execution);
  const answer = run.end === 'finished' ? await slowAnswer() : undefined;
  const verdict = await core.call('judgeRun', [problem, input, run, answer], { signal });
  return withInteraction(job, { ...verdict, input, execution, limits });
}

function advance(judging: Judging, result: TestResult, step: JudgeStep): Judging {
  const { phase, results, randomPassed, challengeResults, failure } = judging;
  return {
    ...judging,
    phase: step.phase,
    results: phase === 'tests' ? [...results, result] : results,
    randomPassed: randomPassed + Number(phase === 'random' && result.verdict === 'OK'),
    challengeResults: phase === 'challenge' ? [...challengeResults, result] : challengeResults,
    score: step.score,
    failure: step.newFailure ? { ...step.newFailure, result } : failure,
  };
}

export async function judgeProgram(
  job: Job,
  program: Program,
  options: JudgeOptions,
  onProgress?: (judging: Judging) => void,
): Promise<Judging> {
  const { core, problem, signal } = job;
  const limits = await core.call('runLimits', [problem], { signal });
  const tests = await core.call('tests', [problem, false], { signal });
  let step = await core.call('judgeStart', [problem, options], { signal });
  let judging: Judging = {
    phase: step.phase,
    tests,
    results: [],
    randomPassed: 0,
    challengeResults: [],
    score: step.score,
  };
  onProgress?.(judging);
  while (step.input !== undefined) {
    const { input, state } = step;
    const execution = await program.run(input, limits, signal);
    const now = performance.now() / 1000;
    step = await core.call('judgeNext', [state, toRun(execution), now], { signal });
    if (!step.last) throw new Error('The judge gave no verdict for a run');
    const result = await withInteraction(job, { ...step.last, input, execution, limits });
    judging = advance(judging, result, step);
    onProgress?.(judging);
  }
  return judging;
}
