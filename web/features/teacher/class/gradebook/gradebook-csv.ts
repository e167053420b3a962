// The file for Moodle's grade import. docs/gradebook.md says what makes an import fail.
import { type CsvCell, toCsv } from '../../../../lib/csv.js';
import type { Translator } from '../../../../lib/translator.js';
import { FULL_POINTS } from '../../../../services/progress/problem-progress.js';
import type { Grade, GradeRow, GradeSheet, Separator } from './grades.js';
import './texts.js';

const DELIMITERS: Record<Separator, string> = { comma: ',', semicolon: ';', tab: '\t' };

/** The column by which Moodle finds a student. */
export type KeyField = 'id' | 'email';

/** Those that some row has, the fuller first. */
export function keyFields({ rows }: GradeSheet): KeyField[] {
  const count = (field: KeyField) => rows.filter((row) => row[field]).length;
  return (['id', 'email'] as const).filter(count).sort((a, b) => count(b) - count(a));
}

export const isWaiting = ({ grades }: GradeRow) =>
  grades.some((grade) => grade && grade.points === undefined);

/**
 * Moodle refuses a file for a row with no key, or gives its grades to the student above. Of two
 * rows with one key it keeps either. With no `field` the file is not for Moodle, and has every row.
 */
export function sortRows({ rows }: GradeSheet, field: KeyField | undefined) {
  if (!field) return { written: rows, keyless: [], repeated: [] };
  const keyed = rows.filter((row) => row[field]);
  const isRepeated = (row: GradeRow) =>
    keyed.some((other) => other !== row && other[field] === row[field]);
  return {
    written: keyed.filter((row) => !isRepeated(row)),
    keyless: rows.filter((row) => !row[field]),
    repeated: keyed.filter(isRepeated),
  };
}

/** Whole numbers, so that no decimal mark can be misread. Empty until all of the work is judged. */
function totals(row: GradeRow): CsvCell[] {
  const grades = row.grades.filter((grade) => grade !== undefined);
  if (grades.length === 0 || isWaiting(row)) return ['', '', ''];
  const sum = (field: 'points' | 'verified') =>
    grades.reduce((total, grade) => total + (grade[field] ?? 0), 0);
  const mean = (total: number) => Math.round(total / row.grades.length);
  return [sum('points'), mean(sum('points')), mean(sum('verified'))];
}

const BASES = ['verified', 'entered', 'self-reported', 'waiting'] as const;

const basisOf = ({ points, basis }: Grade) => (points === undefined ? 'waiting' : basis);

function notes(t: Translator, row: GradeRow, problems: string[]): CsvCell[] {
  const titles = (passes: (grade: Grade) => unknown) =>
    problems.filter((_, index) => row.grades[index] && passes(row.grades[index])).join(', ');
  const labelled = (label: string, list: string) => (list ? [`${label}: ${list}`] : []);
  const kinds = BASES.map((basis) => [
    t.text(`gradebook.${basis}`),
    titles((grade) => basisOf(grade) === basis),
  ]).filter(([, list]) => list);
  const trust = kinds.map(([label, list]) => (kinds.length > 1 ? `${label}: ${list}` : label));
  const lateness = row.isLate === undefined ? 'handed-in' : row.isLate ? 'late' : 'on-time';
  const help = [
    ...labelled(
      t.text('gradebook.hints'),
      titles(({ hints }) => hints > 0),
    ),
    ...labelled(
      t.text('gradebook.editorial'),
      titles(({ editorial }) => editorial),
    ),
  ];
  return [
    trust.join('; '),
    row.handedIn ? t.text(`gradebook.${lateness}`, { time: t.dateTime(row.handedIn) }) : '',
    help.join('; '),
  ];
}

export function gradebookCsv(
  t: Translator,
  sheet: GradeSheet,
  { field, separator }: { field: KeyField | undefined; separator: Separator },
): Blob {
  const { problems } = sheet;
  const fields = keyFields(sheet);
  const scaled = (title: string, most = FULL_POINTS) => `${title} (0–${most})`;
  const header = [
    t.text('gradebook.column.name'),
    ...fields.map((each) => t.text(`gradebook.column.${each}`)),
    ...problems.map((title) => scaled(title)),
    scaled(t.text('gradebook.column.sum'), FULL_POINTS * problems.length),
    scaled(t.text('gradebook.column.grade')),
    scaled(t.text('gradebook.column.verified')),
    t.text('gradebook.column.trust'),
    t.text('gradebook.column.lateness'),
    t.text('gradebook.column.hints'),
  ];
  const cells = (row: GradeRow) => [
    row.name,
    ...fields.map((each) => ({ code: row[each] ?? '' })),
    ...row.grades.map((grade) => grade?.points ?? ''),
    ...totals(row),
    ...notes(t, row, problems),
  ];
  return toCsv([header, ...sortRows(sheet, field).written.map(cells)], DELIMITERS[separator]);
}
