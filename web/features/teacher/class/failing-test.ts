// A failing test, made again from the seed and its number.
import type { Scene } from '../../../../wasm/types.js';
import type { Core } from '../../../services/core/core.js';
import type { Attempt } from './attempts.js';
import { LONGEST_OUTPUT } from './mark.js';

export interface FailingTest {
  /** From 1. A random input has none. */
  number: number | undefined;
  input: string;
  output: string;
  answer: string | undefined;
  scene: Scene | undefined;
}

export const failureOf = (attempt: Attempt) =>
  attempt.kind === 'output-file' ? attempt.submission.outputFile?.failure : attempt.mark?.failure;

/** `assigned` is the id that a program was judged for. A results file was made on public tests. */
export async function failingTest(core: Core, attempt: Attempt, assigned: string, seed: string) {
  const failure = failureOf(attempt);
  if (!failure) return undefined;
  const problem =
    attempt.kind === 'output-file'
      ? attempt.problem
      : await core.call('withSeed', [assigned, seed]);
  const number = failure.input === undefined ? failure.test : undefined;
  const test = number ? (await core.call('tests', [problem, false]))[number - 1] : undefined;
  const input = test?.input ?? failure.input;
  if (input === undefined) return undefined;
  const { output } = failure;
  // An output that was cut would be drawn with mistakes that it does not have.
  const isWhole = output.length <= LONGEST_OUTPUT && output.trim() !== '';
  const request = { problem, input, part: 0, knownAnswer: test?.answer };
  const { solution } = await core.call('view', [
    isWhole ? { ...request, output, showMistake: true } : request,
  ]);
  const answer = test?.answer ?? solution?.output;
  return { number, input, output, answer, scene: solution?.scene } satisfies FailingTest;
}
