// How a submission ended, as a host page is told of it.
import type { ProgramReport, VerdictDetail } from '../../app/element/public.js';
import { Translator } from '../../lib/translator.js';
import type { Judging } from '../../services/judge/judging.js';
import { explainTrial, isBrowserLimit } from '../../services/judge/test-result.js';
import type { ProgramVerdict } from '../../services/progress/progress-store.js';
import type { Source } from '../../services/runner/languages/index.js';
import type { CompileError } from '../../services/runner/types.js';
import type { Desk } from '../../services/state/problem-state.js';
import type { Pasting } from './pasted-outputs.js';

export interface Outcome extends Omit<VerdictDetail, 'problem'> {
  verdict: ProgramVerdict;
  program: ProgramReport;
}

const english = () => Translator.for('en');

export function outcomeOfJudging(source: Source, judging: Judging, concealed: boolean): Outcome {
  const { verdict, passed, tests, randomPassed } = judging;
  const trial = judging.failure?.trial;
  return {
    verdict,
    message: trial
      ? explainTrial(english(), trial, concealed)
      : english().text('submit.passed', { tests: passed, random: randomPassed }),
    input: trial?.input ?? '',
    output: trial?.execution.output ?? '',
    program: {
      ...source,
      passed,
      total: tests.length,
      browserLimit: trial !== undefined && isBrowserLimit(trial),
    },
  };
}

export function outcomeOfRejection(
  source: Source,
  { errors, browserLimit }: CompileError,
): Outcome {
  return {
    verdict: 'CE',
    message: browserLimit ? english().text(`limit.${browserLimit}`) : (errors[0]?.message ?? ''),
    input: '',
    output: '',
    program: { ...source, passed: 0, total: 0, browserLimit: browserLimit !== undefined },
  };
}

export function outcomeOfPasting(
  { desks }: Pasting,
  failed: Desk | undefined,
  concealed: boolean,
): Outcome {
  const passed = desks.filter(({ judgement }) => judgement?.verdict === 'OK').length;
  const { verdict = 'OK', message = english().text('paste.passed') } = failed?.judgement ?? {};
  return {
    verdict: verdict === 'FAIL' ? 'PE' : verdict,
    message: concealed && verdict === 'WA' ? english().text('exercise.again') : message,
    input: failed?.input ?? '',
    output: failed?.work.attempt ?? '',
    program: { coding: 'other', code: '', passed, total: desks.length, browserLimit: false },
  };
}
