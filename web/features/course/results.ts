// What the student has earned, as the views of the course and of an assignment show it.
import type { Translator } from '../../lib/translator.js';
import { countSolved, type Totals } from '../../services/progress/solved.js';
import type { AppState } from '../../services/state/app-state.js';
import type { ProblemResult } from './progress-view.js';

export const resultOf = ({ progress }: AppState, id: string): ProblemResult => ({
  standing: progress.standing(id),
  points: progress.points(id),
  hasStar: progress.hasStar(id),
  byHand: progress.solvedByHand(id).length,
});

/** In an assignment, with its letter and without the seed that the student's name adds. */
export const titleOf = (t: Translator, { assignment }: AppState, id: string) =>
  assignment.prefixOf(id) + t.fullTitle(assignment.titleId(id));

export function totalsOf(app: AppState): Totals {
  const assigned = app.assignment.current?.problems;
  const scope = assigned ? { assigned } : { offered: app.offeredProblems, worked: app.boardIds };
  return countSolved(scope, (id) => app.progress.get(id).submission);
}

export const scoreOf = (app: AppState) => ({ ...totalsOf(app), ...app.assignment.points });
