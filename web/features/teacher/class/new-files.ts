// Turns what was read from a drop into the table's files.
import type { Assignment } from '../../../services/assignment/assignment.js';
import type { ProblemProgress } from '../../../services/progress/problem-progress.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import { type ClassFile, randomId } from './class-store.js';
import type { Fault } from './intake/fault.js';
import { sheetIdOf, workedIds } from './sheets.js';
import { isLoose, type StudentWork } from './student-work.js';

/** A draft is usually the submitted program over again, which would double what is stored. */
function compact({
  code,
  outputs,
  hints,
  editorial,
  submission,
}: ProblemProgress): ProblemProgress {
  const isSubmitted = (coding: string, text: string) =>
    coding === submission?.coding && text === submission.code;
  const drafts = Object.entries(code).filter(([coding, text]) => !isSubmitted(coding, text));
  return { code: Object.fromEntries(drafts), outputs, hints, editorial, submission };
}

/** Loose files go with the hand-ins beside them, or else to the one in view. */
function assignmentOfLoose(
  works: StudentWork[],
  inView: Assignment | undefined,
  known: Assignment[],
) {
  const handIns = works.filter((work) => !isLoose(work));
  if (new Set(handIns.map(sheetIdOf)).size !== 1) return inView;
  // One student's copy may have the problems in an older order.
  const beside = handIns[0]?.assignment;
  return known.find(({ id }) => id === beside?.id) ?? beside;
}

async function faultOf(file: ClassFile, catalogue: ProblemCatalogue): Promise<Fault[]> {
  const ids = file.assignment?.problems ?? workedIds([file]);
  const faults = [];
  for (const id of ids) faults.push(await catalogue.load(id));
  if (faults.includes('download')) return [{ key: 'class.no-variants', name: file.file }];
  return ids.every((id) => catalogue.find(id)) ? [] : [{ key: 'class.unknown', name: file.file }];
}

export async function toClassFiles(
  works: StudentWork[],
  inView: Assignment | undefined,
  known: Assignment[],
  catalogue: ProblemCatalogue,
): Promise<{ files: ClassFile[]; faults: Fault[] }> {
  const ofLoose = assignmentOfLoose(works, inView, known);
  const files = works.map((work): ClassFile => {
    const programs = Object.entries(work.programs).map(([id, each]) => [id, compact(each)]);
    const assignment = work.assignment ?? (isLoose(work) ? ofLoose : undefined);
    return { ...work, id: randomId(), assignment, programs: Object.fromEntries(programs) };
  });
  const faults = [];
  for (const file of files) faults.push(...(await faultOf(file, catalogue)));
  return { files, faults };
}

const contentOf = ({ programs, sources }: ClassFile) =>
  JSON.stringify([programs, sources.map(({ fileName, code }) => [fileName, code])]);

/** The very same work. The teacher may have moved the `stored` one to an assignment. */
export const isCopy = (stored: ClassFile, added: ClassFile) =>
  stored.name === added.name &&
  stored.participantId === added.participantId &&
  stored.handedIn === added.handedIn &&
  (!added.assignment || sheetIdOf(stored) === sheetIdOf(added)) &&
  contentOf(stored) === contentOf(added);
