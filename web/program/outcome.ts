// How a submission ended, as a host page is told of it.
import type { ProgramReport, VerdictDetail } from '../element/public.js';
import type { Rejection } from '../runner/types.js';
import type { Source } from '../state/coding.js';
import type { Desk } from '../state/desk.js';
import type { ProgramVerdict } from '../state/shelf.js';
import { Translator } from '../texts/translator.js';
import type { Judging } from './judging.js';
import type { Pasting } from './pasting.js';
import { explainTrial, isBrowserLimit } from './trial.js';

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

export function outcomeOfRejection(source: Source, { errors, browserLimit }: Rejection): Outcome {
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
