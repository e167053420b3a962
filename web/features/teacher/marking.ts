// One student's work on one problem, judged again. The verdict in their file is ignored.
import type { Remark } from '../../../wasm/types.js';
import { type Job, judgeOutputs, judgeProgram, verdictOf } from '../../services/judge/judging.js';
import type { TestResult } from '../../services/judge/test-result.js';
import {
  hasOutputs,
  type ProblemProgress,
  type ProgramVerdict,
  programsIn,
} from '../../services/progress/problem-progress.js';
import type { Source } from '../../services/runner/languages/index.js';
import {
  type Compile,
  type CompileError,
  type RunnerErrorCode,
  runnerErrorCode,
} from '../../services/runner/types.js';

export interface Marking {
  /** `?` where the browser could not tell. */
  verdict: ProgramVerdict | '?';
  /** Undefined for pasted outputs. */
  source?: Source;
  /** One of these says what went wrong. */
  result?: TestResult | undefined;
  compileError?: CompileError;
  reason?: Remark;
  runnerError?: RunnerErrorCode;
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
  return { verdict: result?.isBrowserLimit ? '?' : verdictOf(judging), source, result };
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

/** The first piece of work that passes, or else the first of all. */
export async function mark(job: MarkingJob, work: ProblemProgress): Promise<Marking | undefined> {
  let first: Marking | undefined;
  for (const source of programsIn(work)) {
    const marking = await markProgram(job, source);
    if (marking.verdict === 'OK') return marking;
    if (!first || marking.runnerError) first = marking;
  }
  const pasted = hasOutputs(work) ? await judgeOutputs(job, work.outputs) : undefined;
  return pasted?.verdict === 'OK' && !first?.runnerError
    ? { ...pasted, failed: first }
    : (first ?? pasted);
}
