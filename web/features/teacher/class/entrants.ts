import { familyOf } from '../../../lib/problem-id.js';
import { codeOf } from './attempts.js';
import type { Row } from './rows.js';
import type { Entrant } from './tournament/types.js';

/** A student's bots for the tournament, with the one that the table shows first. */
export function entrantOf(name: string, { cells }: Row): Entrant {
  const attempts = cells.flatMap((cell) =>
    cell && familyOf(cell.column) === 'gunner' ? [cell.shown, ...cell.attempts] : [],
  );
  const written = [...new Set(attempts)].filter((attempt) => codeOf(attempt).trim());
  const bots = written.flatMap((attempt) => (attempt.kind === 'program' ? attempt.source : []));
  return { name, bots, hasBot: written.length > 0 };
}
