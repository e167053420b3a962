import './texts.js';
import type { Run, RunVerdict } from '../../../wasm/page-types.js';
import type { Translator } from '../../lib/translator.js';
import type { CompileError, Execution } from '../runner/types.js';

/** One run of a student's program on one input, with the core's verdict. */
export interface TestResult extends RunVerdict {
  input: string;
  execution: Execution;
  /** The time that it was allowed. */
  seconds: number;
}

/** What the core needs to know of a run. */
export const toRun = ({ end, output, browserLimit }: Execution): Run => ({
  end,
  output,
  unsupported: browserLimit !== undefined,
});

/** `concealed` hides the reason for a wrong answer, which names the right one. */
export function explainResult(t: Translator, result: TestResult, concealed: boolean): string {
  const { verdict, reason, execution, seconds } = result;
  const { end, fault, browserLimit } = execution;
  if (concealed && verdict === 'WA') return t.text('exercise.again');
  if (reason) return t.remark(reason);
  if (browserLimit) return t.text(`limit.${browserLimit}`);
  if (end === 'crashed' && fault) {
    return fault.line
      ? t.text('end.line', { line: fault.line, message: fault.message })
      : fault.message;
  }
  return end === 'finished' ? '' : t.text(`end.${end}`, { seconds });
}

export const explainCompileError = (t: Translator, { errors, browserLimit }: CompileError) =>
  browserLimit ? t.text(`limit.${browserLimit}`) : (errors[0]?.message ?? '');
