// Judges one program, or one set of pasted outputs. What a student's file claims is ignored.
import { Translator } from '../../../lib/translator.js';
import { trickyInputs } from '../../../services/core/queries.js';
import { explainCompileError, explainResult } from '../../../services/judge/explanation.js';
import {
  interactiveRun,
  type Job,
  type Judging,
  judgeProgram,
  pastedVerdict,
  verdictOf,
} from '../../../services/judge/judging.js';
import type { Source } from '../../../services/runner/languages/index.js';
import type { Compile, Program } from '../../../services/runner/types.js';
import { LONGEST_OUTPUT, type Mark } from './mark.js';
import './texts.js';

export interface MarkingJob extends Job {
  compile: Compile;
  /** Gives up with `TooSlow` at the contest's own time limit, a fifth of the page's. */
  isQuick: boolean;
}

export class TooSlow extends Error {}

const LONGEST_REASON = 600;

const inEachLanguage = (text: (t: Translator) => string) =>
  Object.fromEntries(Translator.all.map((t) => [t.locale, text(t).slice(0, LONGEST_REASON)]));

const shortened = (output: string) =>
  output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output;

async function judge(job: MarkingJob, program: Program): Promise<Judging> {
  const { stated } = await job.core.call('runLimits', [job.problem], { signal: job.signal });
  let progress: Judging | undefined;
  const run: Program['run'] = async (input, limits, signal) => {
    // Once a sample has run out of time, the other samples can change no points.
    const isSample = progress?.tests[progress.results.length]?.group === 'samples';
    const last = progress?.results.at(-1)?.execution;
    if (isSample && last?.end === 'time') return last;
    const seconds = job.isQuick ? stated.seconds : limits.seconds;
    const execution = await program.run(input, { ...limits, seconds }, signal);
    if (job.isQuick && execution.end === 'time') throw new TooSlow();
    return execution;
  };
  return judgeProgram(job, { run }, { stopAtFirstFailure: false, shrink: false }, (judging) => {
    progress = judging;
  });
}

export async function markProgram(job: MarkingJob, source: Source): Promise<Mark> {
  const compilation = await job.compile(source, job.signal);
  if (!('program' in compilation)) {
    const reason = inEachLanguage((t) => explainCompileError(t, compilation));
    return { verdict: compilation.browserLimit ? '?' : 'CE', points: 0, reason };
  }
  const judging = await judge(job, compilation.program);
  const { score, failure } = judging;
  const games = interactiveRun(judging)?.interaction;
  const mark: Mark = { verdict: verdictOf(judging), points: score.points };
  if (!games) {
    mark.groups = score.groups.map(({ group, points, maxPoints, isUndecided }) => [
      group,
      isUndecided ? null : points,
      maxPoints,
    ]);
  }
  if (!failure) {
    const mean = games?.mean?.text;
    return mean ? { ...mark, reason: inEachLanguage((t) => t.text('class.bot', { mean })) } : mark;
  }
  const { result, test } = failure;
  if (result.isBrowserLimit) mark.verdict = '?';
  mark.reason = inEachLanguage((t) => explainResult(t, result, false, source));
  const output = shortened(result.execution.output);
  // A bot's input is the hidden fleets, and its reason names the game and the shot.
  if (!games) mark.failure = test ? { test, output } : { input: result.input, output };
  return mark;
}

/** Each is judged against the input stored with it, as the tests may have changed since. */
export async function markOutputs(
  { core, problem, signal }: Job,
  outputs: [input: string, output: string][],
): Promise<Mark> {
  for (const [input, output] of outputs) {
    // Unlike `check`, a view starts no long job for an input that a file brings.
    const request = { problem, input, part: 0, output };
    const { judgement, error } = await core.call('view', [request], { signal });
    const isUnknown = !judgement || error?.code === 'too-slow';
    if (judgement?.verdict === 'OK' && !isUnknown) continue;
    const remark = isUnknown ? error : judgement.reason;
    return {
      verdict: isUnknown ? '?' : pastedVerdict(judgement.verdict),
      reason: inEachLanguage((t) => (remark ? t.remark(remark) : '')),
    };
  }
  const [count, total] = [outputs.length, (await trickyInputs(core, problem, signal)).length];
  const key = count < total ? 'class.some-right' : 'paste.passed';
  return { verdict: 'OK', reason: inEachLanguage((t) => t.text(key, { count, total })) };
}
