// One student's work on one problem, judged again. The verdict in their file is ignored.
import type { MeanShots } from '../../../../wasm/gunner-types.js';
import type { Remark } from '../../../../wasm/types.js';
import { trickyInputs } from '../../../services/core/queries.js';
import {
  interactiveRun,
  type Job,
  judgeProgram,
  pastedVerdict,
  verdictOf,
} from '../../../services/judge/judging.js';
import type { TestResult } from '../../../services/judge/test-result.js';
import {
  outputsIn,
  type ProblemProgress,
  type ProgramVerdict,
  programsIn,
} from '../../../services/progress/problem-progress.js';
import type { Source } from '../../../services/runner/languages/index.js';
import {
  type Compile,
  type CompileError,
  type RunnerErrorCode,
  runnerErrorCode,
} from '../../../services/runner/types.js';

export interface Marking {
  /** `?` where the browser could not tell. */
  verdict: ProgramVerdict | '?';
  /** Undefined for pasted outputs. */
  source?: Source;
  /** One of these says what went wrong. */
  result?: TestResult | undefined;
  compileError?: CompileError;
  reason?: Remark | undefined;
  runnerError?: RunnerErrorCode;
  /** Of a bot that is OK, which may still play badly. */
  bot?: { mean: MeanShots; points: number } | undefined;
  /** Where fewer outputs were pasted than there are tricky inputs. */
  coverage?: { count: number; total: number } | undefined;
  /** Beside right outputs: the student's program, which did not pass. */
  failed?: Marking | undefined;
}

export interface MarkingJob extends Job {
  compile: Compile;
  /** By language. A runtime that would not start is not tried again for every program. */
  runnerErrors: Map<string, RunnerErrorCode>;
}

async function judgeSource(job: MarkingJob, source: Source): Promise<Marking> {
  const compilation = await job.compile(source, job.signal);
  if (!('program' in compilation)) {
    return { verdict: compilation.browserLimit ? '?' : 'CE', source, compileError: compilation };
  }
  const options = { stopAtFirstFailure: true, shrink: false };
  const judging = await judgeProgram(job, compilation.program, options);
  const result = judging.failure?.result;
  const mean = result ? undefined : interactiveRun(judging)?.interaction?.mean;
  const bot = mean && { mean, points: judging.score.points };
  return { verdict: result?.isBrowserLimit ? '?' : verdictOf(judging), source, result, bot };
}

async function markProgram(job: MarkingJob, source: Source): Promise<Marking> {
  let runnerError = job.runnerErrors.get(source.coding);
  try {
    if (!runnerError) return await judgeSource(job, source);
  } catch (error) {
    job.signal.throwIfAborted();
    runnerError = runnerErrorCode(error);
    job.runnerErrors.set(source.coding, runnerError);
  }
  return { verdict: '?', source, runnerError };
}

/** Each is judged against the input stored with it, as the tests may have changed since. */
async function markOutputs(
  { core, problem, signal }: Job,
  outputs: [input: string, output: string][],
): Promise<Marking> {
  for (const [input, output] of outputs) {
    // Unlike `check`, a view starts no long job for an input that a file brings.
    const request = { problem, input, part: 0, output };
    const { judgement, error } = await core.call('view', [request], { signal });
    if (!judgement || error?.code === 'too-slow') return { verdict: '?', reason: error };
    const { verdict, reason } = judgement;
    if (verdict !== 'OK') return { verdict: pastedVerdict(verdict), reason };
  }
  const [count, total] = [outputs.length, (await trickyInputs(core, problem, signal)).length];
  return { verdict: 'OK', coverage: count < total ? { count, total } : undefined };
}

const meanOf = (marking: Marking | undefined) => marking?.bot?.mean.value ?? Infinity;

/** The first piece of work that passes or the best of the bots, or else the first of all. */
export async function mark(job: MarkingJob, work: ProblemProgress): Promise<Marking | undefined> {
  let first: Marking | undefined;
  let bestBot: Marking | undefined;
  for (const source of programsIn(work)) {
    const marking = await markProgram(job, source);
    if (marking.verdict === 'OK' && !marking.bot) return marking;
    if (meanOf(marking) < meanOf(bestBot)) bestBot = marking;
    if (!first || marking.runnerError) first = marking;
  }
  // A program that could not be run may be the better bot.
  if (bestBot && !first?.runnerError) return bestBot;
  const outputs = outputsIn(work);
  const pasted = outputs.length > 0 ? await markOutputs(job, outputs) : undefined;
  return pasted?.verdict === 'OK' && !first?.runnerError
    ? { ...pasted, failed: first }
    : (first ?? pasted);
}
