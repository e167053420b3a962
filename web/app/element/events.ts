// The details of the element's events.
import type { BoardState } from '../../services/state/board-state.js';
import type { OutputJudgement } from '../../services/state/problem-data.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import type { ResultDetail, VerdictDetail } from './public.js';

export function resultDetail({
  id,
  input,
  failure,
  output,
  isConcealed,
  isEstimate,
}: BoardState): ResultDetail {
  if (failure) {
    const { cause: _cause, hint: _hint, ...error } = failure;
    return { problem: id, input, error };
  }
  if (output === undefined || isConcealed) return { problem: id, input };
  return { problem: id, input, output, ...(isEstimate && { isEstimate }) };
}

export const verdictDetail = (
  { id, work, isConcealed }: ProblemState,
  { verdict, message }: OutputJudgement,
): VerdictDetail => ({
  problem: id,
  input: work.input,
  output: work.attempt,
  verdict,
  message: isConcealed && verdict === 'WA' ? 'Wrong answer.' : message,
});
