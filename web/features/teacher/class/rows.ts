// A student's row of a sheet.
import { familyOf } from '../../../lib/problem-id.js';
import { nameKey } from '../../../services/assignment/personal.js';
import {
  hasWork,
  type ProblemProgress,
  pointsOf,
} from '../../../services/progress/problem-progress.js';
import { countSolved, isSolved } from '../../../services/progress/solved.js';
import { attemptsIn, sourceAttempt } from './attempts.js';
import { type Cell, type CellWork, cellOf, submissionOf } from './cell.js';
import type { ClassFile, StoredMark } from './class-store.js';
import { isAnonymous, nameWords } from './roster/names.js';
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

const isFullName = (name: string) =>
  !isAnonymous(name) && nameWords(name).filter((word) => word.length > 1).length > 1;

/**
 * The name that seeds a student's variants: the last one that they typed. With none, Moodle's or
 * the file's is a better guess than the roster's, which often adds a patronymic.
 */
export const variantName = ({ files, name }: Student) =>
  files.flatMap(({ typedName }) => typedName ?? []).at(-1) ??
  files.map((file) => file.name).find(isFullName) ??
  name;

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

const withoutSeed = (id: string) => id.replace(/:seed=[^:]*/, '');

/** The assignment or the student's name may have changed since the work was done. */
function doubtOf(
  context: RowContext,
  files: ClassFile[],
  problem: string,
  workIds: string[],
): CellWork['doubt'] {
  if (workIds.some((id) => withoutSeed(id) !== withoutSeed(problem))) return 'other-rules';
  const isGuessed = context.sheet.assignment?.personal && !files.some(({ typedName }) => typedName);
  return isGuessed && context.isDrawn(problem) ? 'name' : undefined;
}

/** `problems` are the ids that the student has to solve, by column. */
function cellFor(context: RowContext, { files }: Student, column: string, problems: string[]) {
  const { sheet, columns } = context;
  const problemIn = (id = '') => problems[columns.indexOf(id)];
  const problem = problemIn(column) ?? column;
  const parts = files.map((file) => {
    const works = worksFor(file, problem, sheet.assignment && problems);
    // Two columns may give a student the same variant.
    const sources = file.sources.flatMap((source, i) =>
      problemIn(problemOfSource(sheet, file, source)) === problem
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
  const workIds = works.filter(([, work]) => hasWork(work)).map(([id]) => id);
  const claims = works.flatMap(([, work]) => claimOf(work));
  return cellOf({
    column,
    problem,
    attempts: parts.flatMap(({ attempts }) => attempts),
    hints: Math.max(0, ...works.map(([, { hints }]) => hints)),
    editorial: works.some(([, { editorial }]) => editorial),
    otherId: workIds.find((id) => id !== problem),
    doubt: doubtOf(context, files, problem, workIds),
    claimed: claims.length > 0 ? Math.max(...claims) : undefined,
    entered: files.map(({ entered }) => entered?.[column]).find((each) => typeof each === 'number'),
  });
}

/** A file that is sent again later, and improves nothing, does not make the work late. */
function handedInOf({ files }: Student, cells: Cell[]): string | undefined {
  const earning = cells.filter(({ points, pending }) => points || pending);
  const counted = files.filter((file) => earning.some(({ shown }) => shown.file === file));
  const times = (some: ClassFile[]) => some.flatMap(({ handedIn }) => handedIn ?? []);
  return times(counted).at(-1) ?? times(files)[0];
}

/** Undefined until the student's variants are known. */
export function rowOf(context: RowContext, student: Student): Row | undefined {
  const { sheet, columns } = context;
  const { files, name, inRoster } = student;
  const problems = files.length > 0 ? context.problemsOf(variantName(student)) : columns;
  if (!problems) return undefined;
  const cells = columns.map((id) => cellFor(context, student, id, problems));
  const filled = cells.flatMap((cell) => cell ?? []);
  const unplaced = files.flatMap((file) =>
    file.sources.flatMap((source, index) =>
      problemOfSource(sheet, file, source) === undefined ? { file, index } : [],
    ),
  );
  const solutionOf = (id: string) =>
    filled
      .filter(({ problem }) => problem === id)
      .map(submissionOf)
      .find(isSolved);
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
    solved: countSolved({ assigned: problems }, solutionOf).solved,
    isPending: unplaced.length > 0 || filled.some(({ pending }) => pending),
    handedIn,
    lateBy: handedIn && due !== undefined ? Math.max(Date.parse(handedIn) - due, 0) : undefined,
    otherName: files.find(({ typedName }) => typedName && nameKey(typedName) !== nameKey(name))
      ?.typedName,
    unplaced,
    leftOut: [...new Set(workedIds(files))].filter((id) => !isUsed(id)),
  };
}
