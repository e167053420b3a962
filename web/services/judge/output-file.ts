// The file that run.bat or run.sh leaves, as a submission. The core reads and judges it.
import './texts.js';
import type { RecordedRun } from '../../../wasm/results-types.js';
import type { Core } from '../core/core.js';
import { LONGEST_CODE, type Submission } from '../progress/problem-progress.js';

import { type Judging, verdictOf } from './judging.js';
import type { TestResult } from './test-result.js';

/** Of the failing output, which is stored with the submission. */
const KEPT_OUTPUT = 2000;

export interface OutputFile {
  /** The canonical id, which may be a variant's. */
  problem: string;
  submission: Submission;
  judging: Judging;
}

/** Rejects with the cause for a file that is foreign, newer, cut, changed, or for other tests. */
export async function readOutputFile(
  core: Core,
  file: Blob,
  signal?: AbortSignal,
): Promise<OutputFile> {
  const judged = await core.call('judgeResults', [file], { signal });
  const { problem, runs, score, isTimed, sourceName, source } = judged;
  const limits = await core.call('runLimits', [problem], { signal });
  const tests = await core.call('tests', [problem, false], { signal });

  const toResult = ({ end, output, log, ...verdict }: RecordedRun, i: number): TestResult => ({
    ...verdict,
    isBrowserLimit: false,
    // Of the random inputs, only a failing one is ever shown.
    input: tests[i]?.input ?? judged.failure?.input ?? '',
    execution: { end, output, log, milliseconds: 0 },
    limits,
  });
  const results = runs.map(toResult);
  const number = (judged.failure?.index ?? -1) + 1;
  const failed = results[number - 1];
  const isRandom = number > tests.length;
  const judging: Judging = {
    phase: 'done',
    tests,
    results: results.slice(0, tests.length),
    randomPassed: results.slice(tests.length).filter(({ verdict }) => verdict === 'OK').length,
    challengeResults: [],
    score,
    failure: failed && { ...(!isRandom && { test: number }), shrunk: true, result: failed },
  };

  const code = source.length <= LONGEST_CODE && source.trim() ? source : '';
  const failure = failed && {
    test: number,
    output: failed.execution.output.slice(0, KEPT_OUTPUT),
    ...(isRandom && { input: failed.input }),
  };
  const outputFile = {
    ...(code && { sourceName }),
    ...(failure && { failure }),
    ...(!isTimed && { isUntimed: true }),
  };
  const verdict = verdictOf(judging);
  const submission = { coding: 'other' as const, code, verdict, points: score.points, outputFile };
  return { problem, submission, judging };
}
