// How many problems a student has solved. The student's page and the class table both count here.
import type { ProblemInfo } from '../../../wasm/types.js';
import { type Submission, standingOf } from './problem-progress.js';

/** OK on a whole test set, in the page or by a results file. Right pasted outputs are not enough. */
export const isSolved = (submission: Submission | undefined) => standingOf(submission) === 'solved';

export interface Totals {
  solved: number;
  problems: number;
}

type Scope =
  /** The ids of an assignment, as this student has them. */
  | { assigned: readonly string[] }
  /** `worked` holds every id that the student has work for, variants included. */
  | { offered: readonly Pick<ProblemInfo, 'id' | 'warmUp'>[]; worked: readonly string[] };

/**
 * An assignment counts its own problems and no others. Outside one, every solved problem counts, so
 * `solved` does not depend on what a page offers. A warm-up, or a variant that is not on offer, is
 * optional: it joins `problems` only once it is solved.
 */
export function countSolved(
  scope: Scope,
  submissionOf: (id: string) => Submission | undefined,
): Totals {
  const solvedOf = (ids: readonly string[]) =>
    [...new Set(ids)].filter((id) => isSolved(submissionOf(id)));
  if ('assigned' in scope)
    return { solved: solvedOf(scope.assigned).length, problems: new Set(scope.assigned).size };
  const { offered, worked } = scope;
  const required = offered.every(({ warmUp }) => warmUp)
    ? offered
    : offered.filter(({ warmUp }) => !warmUp);
  const solved = solvedOf([...offered.map(({ id }) => id), ...worked]);
  const problems = new Set([...required.map(({ id }) => id), ...solved]).size;
  return { solved: solved.length, problems };
}
