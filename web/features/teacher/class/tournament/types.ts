import type { ProblemProgress } from '../../../../services/progress/problem-progress.js';

export interface Entrant {
  /** As the table shows it. */
  name: string;
  /** The student's work on `gunner` and on its variants, in the order in which it is tried. */
  works: ProblemProgress[];
}
