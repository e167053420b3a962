// What the student has earned, as the views of the course and of an assignment show it.
import { countSolved, type Totals } from '../../services/progress/solved.js';
import type { AppState } from '../../services/state/app-state.js';
import type { ProblemResult } from './progress-view.js';

export const resultOf = ({ progress }: AppState, id: string): ProblemResult => ({
  standing: progress.standing(id),
  points: progress.points(id),
  hasStar: progress.hasStar(id),
  byHand: progress.solvedByHand(id).length,
});

export function totalsOf(app: AppState): Totals {
  const assigned = app.assignment.current?.problems;
  const scope = assigned ? { assigned } : { offered: app.offeredProblems, worked: app.boardIds };
  return countSolved(scope, (id) => app.progress.get(id).submission);
}

export const scoreOf = (app: AppState) => ({ ...totalsOf(app), ...app.assignment.points });
