// The table's rows, as the gradebook's file takes them.
import type { Translator } from '../../../lib/translator.js';
import { FULL_POINTS } from '../../../services/progress/problem-progress.js';
import type { Cell } from './cell.js';
import type { Grade, GradeRow, GradeSheet } from './gradebook/grades.js';
import { columnTitle, fullName } from './labels.js';
import type { Row } from './rows.js';
import type { Sheet } from './sheets.js';

const UNKNOWN: Grade = {
  points: undefined,
  basis: 'self-reported',
  verified: 0,
  hints: 0,
  editorial: false,
};

/** Points that may yet be higher are not exported. A source with no problem may be for any cell. */
function gradeOf(cell: Cell | undefined, { unplaced }: Row): Grade | undefined {
  if (!cell) return unplaced.length > 0 ? UNKNOWN : undefined;
  const { points, pending, trust, hints, editorial } = cell;
  const judged = cell.attempts.map(({ mark }) => mark?.points ?? 0);
  const isKnown = !pending && (unplaced.length === 0 || points === FULL_POINTS);
  return {
    points: isKnown ? points : undefined,
    basis: trust === 'reported' ? 'self-reported' : trust,
    // A better results file takes nothing away from a program that was judged here.
    verified: trust === 'reported' ? Math.max(0, ...judged) : (points ?? 0),
    hints,
    editorial,
  };
}

export function gradeSheet(
  t: Translator,
  sheet: Sheet,
  columns: string[],
  rows: Row[],
): GradeSheet {
  const gradeRow = (row: Row): GradeRow => ({
    name: row.inRoster?.name ?? fullName(t, row, rows),
    id: row.inRoster?.id,
    email: row.inRoster?.email,
    handedIn: row.handedIn,
    isLate: row.lateBy === undefined ? undefined : row.lateBy > 0,
    grades: row.cells.map((cell) => gradeOf(cell, row)),
  });
  const problems = columns.map((id) => columnTitle(t, sheet, id));
  return { title: sheet.assignment?.title, problems, rows: rows.map(gradeRow) };
}
