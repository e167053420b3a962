// How a submission ended, as a host page is told of it.
import { Translator } from '../../lib/translator.js';
import type { ProgramVerdict } from '../progress/problem-progress.js';
import type { Coding, Source } from '../runner/languages/index.js';
import type { CompileError } from '../runner/types.js';
import type { ProblemState } from '../state/problem-state.js';
import { explainAccepted, explainCompileError, explainResult } from './explanation.js';
import { type Judging, passedTests, pastedVerdict, verdictOf } from './judging.js';
import { runnable, type Submitted } from './submitted.js';

export interface Report {
  verdict: ProgramVerdict;
  message: string;
  /** Both are those of the failure. */
  input: string;
  output: string;
  program: {
    coding: Coding;
    code: string;
    passed: number;
    total: number;
    browserLimit: boolean;
    /** From 0 to 100. Pasted outputs earn none. */
    points: number;
    star: boolean;
    selfReported?: true;
  };
}

const english = Translator.for('en');

export function reportJudging(source: Submitted, judging: Judging, concealed: boolean): Report {
  const result = judging.failure?.result;
  return {
    verdict: verdictOf(judging),
    message: result
      ? explainResult(english, result, concealed, runnable(source))
      : explainAccepted(english, judging),
    input: result?.input ?? '',
    output: result?.execution.output ?? '',
    program: {
      coding: source.coding,
      code: source.code,
      passed: passedTests(judging),
      total: judging.tests.length,
      browserLimit: result?.isBrowserLimit ?? false,
      points: judging.score.points,
      star: judging.score.hasStar,
      ...(source.coding === 'other' && { selfReported: true }),
    },
  };
}

export const reportCompileError = (source: Source, error: CompileError): Report => ({
  verdict: 'CE',
  message: explainCompileError(english, error),
  input: '',
  output: '',
  program: {
    ...source,
    passed: 0,
    total: 0,
    browserLimit: error.browserLimit !== undefined,
    points: 0,
    star: false,
  },
});

/** Each of `inputs` holds a pasted output that has been judged. */
export function reportPasted(inputs: readonly ProblemState[], concealed: boolean): Report {
  const failures = inputs.filter(({ state }) => state.judgement?.verdict !== 'OK');
  const [failed] = failures;
  const { verdict = 'OK', message = english.text('paste.passed') } = failed?.state.judgement ?? {};
  const total = inputs.length;
  const passed = total - failures.length;
  return {
    verdict: pastedVerdict(verdict),
    message: concealed && verdict === 'WA' ? english.text('exercise.again') : message,
    input: failed?.input ?? '',
    output: failed?.work.attempt ?? '',
    program: {
      coding: 'other',
      code: '',
      passed,
      total,
      browserLimit: false,
      points: 0,
      star: false,
    },
  };
}
