// Turns a pasted table into students, and says what is wrong with each line that it leaves out.
import type { Key } from '../../../../lib/translator.js';
import { LONGEST_NAME } from '../../../../services/assignment/student-name.js';
import { guessColumns, isEmail } from './columns.js';
import { nameWords } from './names.js';
import { type PastedTable, type Row, readTable } from './pasted-table.js';
import type { ColumnRole, Roster, RosterStudent } from './roster.js';

export const LONGEST_ROSTER = 500_000;
const MOST_STUDENTS = 1000;
const MOST_COLUMNS = 300;

/** What the teacher has corrected. The rest is guessed. */
export type Corrections = Partial<Pick<Roster, 'hasHeader' | 'columns'>>;

export interface RosterError {
  key: Key;
  args?: Record<string, string | number>;
}

export interface RosterReading {
  table: PastedTable;
  /** Without the lines that have errors. */
  roster: Roster;
  errors: RosterError[];
}

type Person = Omit<RosterStudent, 'key'>;
type Line = { line: number; person: Person };

function cellError(role: ColumnRole, value: string): Key | undefined {
  if (role === 'unused' || !value) return undefined;
  if (value.includes('\n')) return 'roster.error.quote';
  if (value.length > LONGEST_NAME) return 'roster.error.long';
  if (role === 'email' && !isEmail(value)) return 'roster.error.email';
  if (role === 'participant' && !/\d$/.test(value)) return 'roster.error.participant';
  if (role !== 'id') return undefined;
  if (/^\d[.,]\d+E\+\d+$/i.test(value)) return 'roster.error.rounded';
  return /^[\p{L}\p{N}_]/u.test(value) ? undefined : 'roster.error.id';
}

function readRow({ line, cells }: Row, columns: ColumnRole[]): Line | RosterError {
  const total = columns.length;
  if (cells.length < total || cells.slice(total).some(Boolean)) {
    const key = cells.at(-1)?.includes('\n') ? 'roster.error.quote' : 'roster.error.ragged';
    return { key, args: { line, count: cells.length, total } };
  }
  for (const [index, role] of columns.entries()) {
    const value = cells[index] ?? '';
    const key = cellError(role, value);
    if (key) return { key, args: { line, value: value.slice(0, 40) } };
  }
  const under = (role: ColumnRole) => cells.filter((cell, i) => cell && columns[i] === role);
  const [[id], [email], [participant]] = [under('id'), under('email'), under('participant')];
  const name = (under('name').join(' ') || participant || '').replace(/\s+/g, ' ');
  if (nameWords(name).length === 0) return { key: 'roster.error.no-name', args: { line } };
  const participantId = participant?.match(/\d+$/)?.[0];
  return { line, person: { name, id, email, participantId } };
}

/** Both lines are left out, as either may be the wrong one. */
function duplicates(lines: Line[]): Map<Line, RosterError | undefined> {
  const found = new Map<Line, RosterError | undefined>();
  for (const field of ['id', 'email', 'participantId'] as const) {
    const firsts = new Map<string, Line>();
    for (const each of lines) {
      const value = each.person[field];
      if (!value) continue;
      const first = firsts.get(value.toLowerCase());
      if (!first) {
        firsts.set(value.toLowerCase(), each);
        continue;
      }
      const args = { line: each.line, first: first.line, value };
      found.set(first, found.get(first));
      found.set(each, found.get(each) ?? { key: 'roster.error.duplicate', args });
    }
  }
  return found;
}

function withKeys(people: Person[]): RosterStudent[] {
  const counts = new Map<string, number>();
  return people.map((person) => {
    const stem = person.id ?? person.email ?? person.participantId ?? person.name;
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return { key: `${count}:${stem}`, ...person };
  });
}

export function readRoster(text: string, corrections: Corrections = {}): RosterReading {
  const table = readTable(text.slice(0, LONGEST_ROSTER), corrections.hasHeader);
  const { header, rows, width } = table;
  const roster: Roster = { text, hasHeader: header !== undefined, columns: [], students: [] };
  if (text.length > LONGEST_ROSTER || rows.length > MOST_STUDENTS || width > MOST_COLUMNS) {
    const args = { limit: MOST_STUDENTS };
    return { table, roster, errors: [{ key: 'roster.error.large', args }] };
  }
  if (rows.length === 0) {
    return { table, roster, errors: text.trim() ? [{ key: 'roster.error.no-rows' }] : [] };
  }
  const cells = rows.map((row) => row.cells);
  const columns =
    corrections.columns?.length === width
      ? corrections.columns
      : guessColumns(header?.cells, cells, width);
  if (!columns.includes('name') && !columns.includes('participant')) {
    return { table, roster: { ...roster, columns }, errors: [{ key: 'roster.error.no-column' }] };
  }
  const read = rows.map((row) => readRow(row, columns));
  const lines = read.filter((each) => 'person' in each);
  const repeated = duplicates(lines);
  const students = withKeys(
    lines.filter((each) => !repeated.has(each)).map(({ person }) => person),
  );
  const errors = read.flatMap((each) => ('person' in each ? (repeated.get(each) ?? []) : each));
  return { table, roster: { ...roster, columns, students }, errors };
}
