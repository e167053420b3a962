// The words of the class table, for the page and for the CSV file.
import { toCsv } from '../../../lib/csv.js';
import type { Translator } from '../../../lib/translator.js';
import type { Classroom, Student } from './classroom.js';
import type { Marking } from './marking.js';

export function verdictText(t: Translator, { verdict, source, coverage, bot }: Marking): string {
  if (bot) return t.text('class.bot', { verdict, points: bot.points });
  if (source) return verdict;
  return t.text(coverage ? 'class.pasted-some' : 'class.pasted', { verdict, ...coverage });
}

export const columnTitles = (t: Translator, { problems }: Classroom) => [
  t.text('class.student'),
  t.text('class.solved'),
  ...problems.map((id) => t.fullTitle(id)),
];

/** What tells a student's file from another under the same name. */
export function namesakeTag(t: Translator, student: Student, students: readonly Student[]): string {
  const { name, file, handedIn } = student;
  if (!students.some((other) => other !== student && other.name === name)) return '';
  return handedIn ? new Date(handedIn).toLocaleString(t.locale) : file;
}

export function classCsv(t: Translator, classroom: Classroom): Blob {
  const { students } = classroom.state;
  const { problems } = classroom;
  const cell = (student: Student, problem: string) => {
    const entry = classroom.entry(student, problem);
    if (!entry) return '';
    const marking = classroom.markingOf(entry);
    return marking ? verdictText(t, marking) : t.text('class.waiting');
  };
  const row = (student: Student) => {
    const tag = namesakeTag(t, student, students);
    return [
      student.name + (tag && ` (${tag})`),
      classroom.solvedBy(student),
      ...problems.map((problem) => cell(student, problem)),
    ];
  };
  // Where the comma is the decimal mark, Excel separates cells by semicolons.
  return toCsv([columnTitles(t, classroom), ...students.map(row)], t.locale === 'en' ? ',' : ';');
}
