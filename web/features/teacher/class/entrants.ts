import { familyOf } from '../../../lib/problem-id.js';
import { NO_PROGRESS, type ProblemProgress } from '../../../services/progress/problem-progress.js';
import { type Attempt, codeOf } from './attempts.js';
import type { Row } from './rows.js';
import type { Entrant } from './tournament/types.js';

function toWork(attempt: Attempt): ProblemProgress {
  const coding = attempt.kind === 'program' ? attempt.source.coding : 'other';
  // The tournament reads no verdict.
  return { ...NO_PROGRESS, submission: { coding, code: codeOf(attempt), verdict: 'OK' } };
}

/** A student's bots for the tournament, with the one that the table shows first. */
export function entrantOf(name: string, { cells }: Row): Entrant {
  const attempts = cells.flatMap((cell) =>
    cell && familyOf(cell.column) === 'gunner' ? [cell.shown, ...cell.attempts] : [],
  );
  return { name, works: [...new Set(attempts)].map(toWork) };
}
