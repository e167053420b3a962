// Which files are one student's. Files of one name are joined only where that is certain.
import { nameKey } from '../../../services/assignment/personal.js';
import { attemptsIn, codeOf } from './attempts.js';
import type { ClassFile } from './class-store.js';
import type { RosterStudent } from './roster/roster.js';
import { isLoose } from './student-work.js';

export interface Student {
  name: string;
  /** The same for namesakes. */
  nameKey: string;
  /** The earliest first. Empty for a student of the roster who has sent nothing. */
  files: ClassFile[];
  inRoster: RosterStudent | undefined;
}

type RosterMatch = (file: ClassFile) => RosterStudent | undefined;

const programsOf = (file: ClassFile) => [
  ...Object.entries(file.programs).flatMap(([id, work]) => attemptsIn(file, id, work).map(codeOf)),
  ...file.sources.map(({ code }) => code),
];

/** A student's work only grows, and some of it stays as it was. */
function isResent(earlier: ClassFile, later: ClassFile): boolean {
  const programs = new Set(programsOf(later));
  return (
    Object.keys(earlier.programs).every((id) => Object.hasOwn(later.programs, id)) &&
    programsOf(earlier).some((code) => code && programs.has(code))
  );
}

const looseNames = (file: ClassFile) => [
  ...file.sources.map(({ fileName }) => fileName),
  ...(isLoose(file) ? Object.keys(file.programs) : []),
];

/** Loose files whose names do not repeat are further problems of one student. */
const addsLooseFiles = (a: ClassFile, b: ClassFile) =>
  (isLoose(a) || isLoose(b)) && !looseNames(a).some((name) => looseNames(b).includes(name));

function areApart(a: ClassFile, b: ClassFile, match: RosterMatch): boolean {
  const differ = (x?: string, y?: string) => x !== undefined && y !== undefined && x !== y;
  const isOtherInMoodle = differ(a.participantId, b.participantId) && !a.rosterKey && !b.rosterKey;
  return isOtherInMoodle || differ(match(a)?.key, match(b)?.key);
}

function belongsWith(earlier: ClassFile, later: ClassFile, match: RosterMatch): boolean {
  if (match(earlier) && match(later)) return true;
  if (nameKey(earlier.name) !== nameKey(later.name)) return false;
  if (earlier.participantId && later.participantId) return true;
  return isResent(earlier, later) || addsLooseFiles(earlier, later);
}

/** Sources have no time, and come after the hand-ins that they may belong to. */
const timeOf = ({ handedIn }: ClassFile) => Date.parse(handedIn ?? '') || Number.MAX_SAFE_INTEGER;

function groupFiles(files: ClassFile[], match: RosterMatch): ClassFile[][] {
  const inOrder = [...files].sort((a, b) => timeOf(a) - timeOf(b));
  let groups: ClassFile[][] = [];
  for (const file of inOrder) {
    const [only, another] = groups.filter(
      (group) =>
        group.some((each) => belongsWith(each, file, match)) &&
        !group.some((each) => areApart(each, file, match)),
    );
    if (only && !another) only.push(file);
    else groups.push([file]);
  }
  for (const { id, sameAs } of files.filter((each) => each.sameAs)) {
    const joined = groups.filter((group) => group.some((each) => [id, sameAs].includes(each.id)));
    const together = inOrder.filter((file) => joined.flat().includes(file));
    groups = [...groups.filter((group) => !joined.includes(group)), together];
  }
  return groups;
}

/** In the order of their names. */
export function studentsOf(files: ClassFile[], roster: RosterStudent[], match: RosterMatch) {
  const senders = groupFiles(files, match).map((group): Student => {
    const inRoster = group.map(match).find(Boolean);
    const name = inRoster?.name ?? group[0]?.name ?? '';
    return { name, nameKey: nameKey(name), files: group, inRoster };
  });
  const absent = roster
    .filter((student) => !senders.some(({ inRoster }) => inRoster?.key === student.key))
    .map(
      (inRoster): Student => ({
        name: inRoster.name,
        nameKey: nameKey(inRoster.name),
        files: [],
        inRoster,
      }),
    );
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...senders, ...absent].sort((a, b) => compare(a.name, b.name));
}
