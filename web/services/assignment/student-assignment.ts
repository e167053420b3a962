// From the `assignment` option and a name to the problems that this student solves.
import type { Reason } from '../../lib/reason.js';
import { type Core, toRemark } from '../core/core.js';
import type { ProblemCatalogue } from '../variants/problem-catalogue.js';
import { type Assignment, unpackAssignment } from './assignment.js';
import { nameKey, problemsFor } from './personal.js';

export interface StudentAssignment {
  assignment: Assignment;
  /** Always present in a personal assignment. */
  student: string | undefined;
  /** Canonical ids, one for each of the assignment's. Two may be the same. */
  problems: string[];
  /** The same without the seed that the name adds, which does not belong in a title. */
  titleIds: string[];
}

export interface AssignmentFault {
  reason: Reason;
  /** The problem that is unknown or refused, as the assignment names it. */
  problem?: { index: number; id: string };
}

export type AssignmentStatus =
  | { kind: 'ready'; current: StudentAssignment }
  | { kind: 'needs-name'; assignment: Assignment }
  | { kind: 'failed'; fault: AssignmentFault };

const NOT_DOWNLOADED: AssignmentFault = { reason: { key: 'app.missing-part' } };

/** Loads the problems, and resolves to the fault of the first that does not load. */
async function loadAll(catalogue: ProblemCatalogue, ids: string[]) {
  const faults = await Promise.all(ids.map((id) => catalogue.load(id)));
  for (const [index, id] of ids.entries()) {
    const fault = faults[index];
    if (fault === 'download') return NOT_DOWNLOADED;
    if (catalogue.find(id)) continue;
    const reason: Reason = fault ?? { key: 'assignment.unknown-problem' };
    return { reason, problem: { index, id } };
  }
  return undefined;
}

async function withProblems(
  core: Core,
  catalogue: ProblemCatalogue,
  assignment: Assignment,
  student: string | undefined,
): Promise<AssignmentStatus> {
  const ids = await problemsFor(core, assignment, student ?? '');
  const fault = await loadAll(catalogue, ids);
  if (fault) return { kind: 'failed', fault };
  const own = ids.flatMap((id) => catalogue.find(id) ?? []);
  const titleIds = own.map((info, index) => {
    const set = catalogue.find(assignment.problems[index] ?? '') ?? info;
    return info.hasOwnRules === set.hasOwnRules ? set.id : info.id;
  });
  const problems = own.map(({ id }) => id);
  return { kind: 'ready', current: { assignment, student, problems, titleIds } };
}

export async function resolveAssignment(
  core: Core,
  catalogue: ProblemCatalogue,
  packed: string,
  student: string | undefined,
): Promise<AssignmentStatus> {
  const content = await unpackAssignment(packed);
  if ('fault' in content) return { kind: 'failed', fault: { reason: { key: content.fault } } };
  const assignment = content.value;
  // A bad link is reported before the name is asked for.
  const fault = await loadAll(catalogue, assignment.problems);
  if (fault) return { kind: 'failed', fault };
  if (assignment.personal && student === undefined) return { kind: 'needs-name', assignment };
  if (assignment.personal && !nameKey(student ?? '')) {
    const reason: Reason = { key: 'assignment.bad-student', args: { name: student ?? '' } };
    return { kind: 'failed', fault: { reason } };
  }
  return withProblems(core, catalogue, assignment, student).catch((error) => {
    const reason = toRemark(error);
    return { kind: 'failed', fault: reason.code === 'not-loaded' ? NOT_DOWNLOADED : { reason } };
  });
}
