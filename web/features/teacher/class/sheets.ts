// The files of each assignment make a sheet of their own, and so do the files that have none.
import { familyOf } from '../../../lib/problem-id.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { hasWork } from '../../../services/progress/problem-progress.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import type { ClassFile } from './class-store.js';
import { placeSource } from './intake/place-source.js';

export interface Sheet {
  /** The assignment's, or ''. */
  id: string;
  assignment: Assignment | undefined;
  /** Whether the assignment is the teacher's saved copy. A student could edit any other. */
  isOwn: boolean;
  files: ClassFile[];
  /** The problems that a source file may be for. */
  choices: string[];
}

/** The copy that most files have, so that one edited file changes nothing. */
function commonestCopy(files: ClassFile[]): Assignment | undefined {
  const copies = files.map(({ assignment }) => JSON.stringify(assignment));
  const counts = copies.map((copy) => copies.filter((each) => each === copy).length);
  return files[counts.indexOf(Math.max(...counts))]?.assignment;
}

export const sheetIdOf = ({ assignment }: Pick<ClassFile, 'assignment'>) => assignment?.id ?? '';

/** Variants follow their stock problem. */
function inCatalogueOrder(ids: string[], catalogue: ProblemCatalogue): string[] {
  const known = [...new Set(ids)].filter((id) => catalogue.find(id)).sort();
  return catalogue.stock.flatMap((stock) => known.filter((id) => familyOf(id) === stock.id));
}

export const workedIds = (files: Pick<ClassFile, 'programs'>[]) =>
  files.flatMap(({ programs }) => Object.keys(programs).filter((id) => hasWork(programs[id])));

/** `opened` is the id of a saved assignment that has a sheet even with no files. */
export function sheetsOf(
  files: ClassFile[],
  saved: Assignment[],
  catalogue: ProblemCatalogue,
  opened?: string,
) {
  const ids = [...files.map(sheetIdOf), ...saved.flatMap(({ id }) => (id === opened ? id : []))];
  const sheets = [...new Set(ids)].map((id): Sheet => {
    const own = files.filter((file) => sheetIdOf(file) === id);
    const savedCopy = saved.find((each) => each.id === id);
    const assignment = savedCopy ?? commonestCopy(own);
    const stock = catalogue.stock.map((each) => each.id);
    const choices =
      assignment?.problems ?? inCatalogueOrder([...stock, ...workedIds(own)], catalogue);
    return { id, assignment, isOwn: savedCopy !== undefined, files: own, choices };
  });
  const title = ({ assignment }: Sheet) => assignment?.title ?? '';
  return sheets.sort((a, b) => Number(!a.id) - Number(!b.id) || title(a).localeCompare(title(b)));
}

/** '' for a file that the teacher has left out, and undefined where the teacher must choose. */
export function problemOfSource(
  { choices }: Sheet,
  { assignment }: ClassFile,
  { fileName, problem }: ClassFile['sources'][number],
) {
  if (problem === '' || (problem && choices.includes(problem))) return problem;
  // A letter keeps the meaning that it had for this file, however the problems are reordered later.
  const placed = assignment && placeSource(fileName, assignment.problems);
  return placed && choices.includes(placed) ? placed : placeSource(fileName, choices, false);
}

/** The assignment's problems, or else those that somebody has worked on. */
export function columnsOf(sheet: Sheet): string[] {
  if (sheet.assignment) return sheet.assignment.problems;
  const placed = sheet.files.flatMap((file) =>
    file.sources.map((source) => problemOfSource(sheet, file, source)),
  );
  const used = [...workedIds(sheet.files), ...placed];
  return sheet.choices.filter((id) => used.includes(id));
}
