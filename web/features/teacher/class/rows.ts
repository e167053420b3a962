// A student's row of a sheet.
import { familyOf } from '../../../lib/problem-id.js';
import { nameKey } from '../../../services/assignment/personal.js';
import { type ProblemProgress, pointsOf } from '../../../services/progress/problem-progress.js';
import { countSolved } from '../../../services/progress/solved.js';
import { attemptsIn, sourceAttempt } from './attempts.js';
import { type Cell, cellOf, submissionOf } from './cell.js';
import type { ClassFile, StoredMark } from './class-store.js';
import { problemOfSource, type Sheet, workedIds } from './sheets.js';
import type { Student } from './students.js';

export interface Row extends Student {
  /** Stays the same while the student's first file does. */
  key: string;
  /** One for each column. */
  cells: (Cell | undefined)[];
  total: number;
  solved: number;
  /** Whether the total may yet be higher. */
  isPending: boolean;
  /** Of the latest file that counts in a cell, and by how many milliseconds it is late. */
  handedIn: string | undefined;
  lateBy: number | undefined;
  /** A name in a hand-in that is not the one in Moodle or the roster. */
  otherName: string | undefined;
  /** Source files whose problem the teacher must choose. */
  unplaced: { file: ClassFile; index: number }[];
  /** Problems that were handed in, and are not in the sheet. */
  leftOut: string[];
}

export interface RowContext {
  sheet: Sheet;
  columns: string[];
  /** The ids that a name has to solve. Undefined until they are worked out. */
  problemsOf(name: string): string[] | undefined;
  /** Whether an id's rules depend on the student's name. */
  isDrawn(id: string): boolean;
  marksOf(fileId: string): StoredMark[];
}

/** The name that seeds a student's variants: the last one that they typed, if they typed any. */
export const variantName = ({ files, name }: Student) =>
  files.flatMap(({ typedName }) => typedName ?? []).at(-1) ?? name;

/** In an assignment, work on a variant that the student was not set goes to its family's column. */
function worksFor(file: ClassFile, problem: string, assigned: string[] | undefined) {
  const works = Object.entries(file.programs);
  const own = works.filter(([id]) => id === problem);
  if (!assigned || workedIds([file]).includes(problem)) return own;
  const isStray = (id: string) => familyOf(id) === familyOf(problem) && !assigned.includes(id);
  return [...own, ...works.filter(([id]) => isStray(id))];
}

/** The first release stored no points with a failed program. */
function claimOf({ submission }: ProblemProgress): number[] {
  if (!submission || submission.coding === 'other') return [];
  return submission.points === undefined && submission.verdict !== 'OK'
    ? []
    : [pointsOf(submission)];
}

function cellFor(
  context: RowContext,
  { files, inRoster }: Student,
  column: string,
  problem: string,
  assigned?: string[],
) {
  const parts = files.map((file) => {
    const works = worksFor(file, problem, assigned);
    const sources = file.sources.flatMap((source, i) =>
      problemOfSource(context.sheet, source) === column
        ? sourceAttempt(file, `source ${i}`, source.fileName, source.code)
        : [],
    );
    const marks = context.marksOf(file.id).filter((each) => each.problem === problem);
    const attempts = [...works.flatMap(([id, work]) => attemptsIn(file, id, work)), ...sources];
    for (const attempt of attempts)
      attempt.mark = marks.find(({ place }) => place === attempt.place)?.mark;
    return { works, attempts };
  });
  const works = parts.flatMap((part) => part.works);
  const claims = works.flatMap(([, work]) => claimOf(work));
  return cellOf({
    column,
    problem,
    attempts: parts.flatMap(({ attempts }) => attempts),
    hints: Math.max(0, ...works.map(([, { hints }]) => hints)),
    editorial: works.some(([, { editorial }]) => editorial),
    otherId: works.find(([id]) => id !== problem)?.[0],
    isNameUnsure:
      !inRoster &&
      !files.some(({ typedName, participantId }) => typedName ?? participantId) &&
      context.sheet.assignment?.personal === true &&
      context.isDrawn(problem),
    claimed: claims.length > 0 ? Math.max(...claims) : undefined,
    entered: files.map(({ entered }) => entered?.[column]).find((each) => typeof each === 'number'),
  });
}

/** A file that is sent again later, and improves nothing, does not make the work late. */
function handedInOf({ files }: Student, cells: Cell[]): string | undefined {
  const counted = files.filter((file) => cells.some(({ shown }) => shown.file === file));
  return (counted.length > 0 ? counted : files).flatMap(({ handedIn }) => handedIn ?? []).at(-1);
}

/** Undefined until the student's variants are known. */
export function rowOf(context: RowContext, student: Student): Row | undefined {
  const { sheet, columns } = context;
  const { files, name, inRoster } = student;
  const problems = files.length > 0 ? context.problemsOf(variantName(student)) : columns;
  if (!problems) return undefined;
  const assigned = sheet.assignment && problems;
  const cells = columns.map((id, i) => cellFor(context, student, id, problems[i] ?? id, assigned));
  const filled = cells.flatMap((cell) => cell ?? []);
  const unplaced = files.flatMap((file) =>
    file.sources.flatMap((source, index) =>
      problemOfSource(sheet, source) === undefined ? { file, index } : [],
    ),
  );
  const submissions = new Map(filled.map((cell) => [cell.problem, submissionOf(cell)]));
  const handedIn = handedInOf(student, filled);
  const due = sheet.assignment?.due;
  const isUsed = (id: string) =>
    filled.some(({ problem, otherId }) => id === problem || id === otherId);
  return {
    ...student,
    key: files[0]?.id ?? `roster ${inRoster?.key}`,
    cells,
    total: filled.reduce((sum, { points = 0 }) => sum + points, 0),
    // Outside an assignment every problem that has work is a column, so the count is the same.
    solved: countSolved({ assigned: problems }, (id) => submissions.get(id)).solved,
    isPending: unplaced.length > 0 || filled.some(({ pending }) => pending),
    handedIn,
    lateBy: handedIn && due !== undefined ? Math.max(Date.parse(handedIn) - due, 0) : undefined,
    otherName: files.find(({ typedName }) => typedName && nameKey(typedName) !== nameKey(name))
      ?.typedName,
    unplaced,
    leftOut: [...new Set(workedIds(files))].filter((id) => !isUsed(id)),
  };
}
