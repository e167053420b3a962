// Words that several of the table's views share.
import { problemLetter } from '../../../lib/problem-letter.js';
import type { Translator } from '../../../lib/translator.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import type { Sheet } from './sheets.js';
import type { Student } from './students.js';
import './texts.js';

const MINUTE = 60_000;

/** For a name inside a sentence, whose other words a direction mark would reverse. */
export const plainName = (name: string) => name.replace(/\p{Bidi_Control}/gu, '');

/** What tells a student from another of the same name. Empty if there is none. */
export function namesakeTag(t: Translator, student: Student, students: readonly Student[]): string {
  const { nameKey, files, inRoster } = student;
  if (students.filter((each) => each.nameKey === nameKey).length < 2) return '';
  const last = files.at(-1);
  const time = last?.handedIn && t.dateTime(last.handedIn);
  const participant = last?.participantId && `#${last.participantId}`;
  return inRoster?.id ?? inRoster?.email ?? participant ?? time ?? last?.file ?? '';
}

export function fullName(t: Translator, student: Student, students: readonly Student[]): string {
  const tag = namesakeTag(t, student, students);
  return plainName(tag ? `${student.name} (${tag})` : student.name);
}

/** With its letter, if the sheet is an assignment's. */
export function columnTitle(t: Translator, { assignment }: Sheet, id: string): string {
  const index = assignment?.problems.indexOf(id) ?? -1;
  return index < 0 ? t.fullTitle(id) : `${problemLetter(index)}. ${t.fullTitle(id)}`;
}

export const assignmentTitle = (t: Translator, assignment: Assignment | undefined) =>
  assignment
    ? plainName(assignment.title) || t.text('class.untitled')
    : t.text('class.no-assignment');

export function lateText(t: Translator, milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / MINUTE);
  const hours = Math.round(minutes / 60);
  if (minutes < 90) return t.text('class.late.minutes', { count: minutes });
  if (hours < 48) return t.text('class.late.hours', { count: hours });
  return t.text('class.late.days', { count: Math.round(hours / 24) });
}
