// Finds each work's student in the roster. Where two could be meant, it chooses neither.
import { areCompatible, isAnonymous, nameWords } from './names.js';
import type { RosterStudent } from './roster.js';

export interface NamedWork {
  name: string;
  typedName?: string | undefined;
  participantId?: string | undefined;
  file: string;
}

export interface Match {
  student: RosterStudent | undefined;
  /** Those whom the work may belong to. */
  candidates: RosterStudent[];
  /** Whether the teacher decided. */
  isChosen: boolean;
}

/** The teacher's choice for a work whose student is not in the roster. */
export const NOT_IN_ROSTER = '';

interface Finding {
  candidates: RosterStudent[];
  /** The name that found them. Undefined if a number did, which is certain. */
  words?: string[];
}

/** Moodle 3 puts a group's name and a hyphen before the name of each of its members. */
function withoutGroup({ name, participantId }: NamedWork): string[][] {
  if (!participantId) return [];
  const endings = [...name.matchAll(/-/g)].map(({ index }) => nameWords(name.slice(index)));
  return endings.filter((words) => words.length > 1);
}

function find(work: NamedWork, roster: Map<RosterStudent, string[]>): Finding {
  const where = (passes: (student: RosterStudent, words: string[]) => unknown) =>
    [...roster].filter(([student, words]) => passes(student, words)).map(([student]) => student);
  const own = nameWords(work.name);
  const names = [own, ...withoutGroup(work)];
  // The number may be a group's, or from another assignment's worksheet, so the names must agree.
  const numbered = where(
    ({ participantId, name, id }, words) =>
      id === work.name ||
      (participantId &&
        participantId === work.participantId &&
        (isAnonymous(work.name) ||
          isAnonymous(name) ||
          names.some((each) => areCompatible(each, words)))),
  );
  if (numbered.length > 0) return { candidates: numbered };
  for (const words of [...names, nameWords(work.typedName ?? '')]) {
    const candidates = where((_, other) => areCompatible(words, other));
    if (candidates.length > 0) return { candidates, words };
  }
  return { candidates: [] };
}

/** `chosenKey` gives the teacher's choice for a work: a student's key, or `NOT_IN_ROSTER`. */
export function matchRoster<Work extends NamedWork>(
  works: readonly Work[],
  students: readonly RosterStudent[],
  chosenKey: (work: Work) => string | undefined = () => undefined,
): Map<Work, Match> {
  const roster = new Map(students.map((student) => [student, nameWords(student.name)]));
  const findings = works.map((work) => {
    const key = chosenKey(work);
    const chosen = students.find((student) => student.key === key);
    const found = find(work, roster);
    const isChosen = key === NOT_IN_ROSTER || chosen !== undefined;
    const only = found.candidates.length === 1 ? found.candidates[0] : undefined;
    return { ...found, work, isChosen, student: isChosen ? chosen : only };
  });
  type Found = (typeof findings)[number];
  const areTwoPeople = (a: Found, b: Found) =>
    a.work.participantId && b.work.participantId
      ? a.work.participantId !== b.work.participantId
      : a.words && b.words && !b.isChosen && !areCompatible(a.words, b.words);
  const isContested = (one: Found) =>
    !one.isChosen &&
    one.words &&
    findings.some((other) => other.student === one.student && areTwoPeople(one, other));
  return new Map(
    findings.map((found) => {
      const { work, student, candidates, isChosen } = found;
      return [work, { student: isContested(found) ? undefined : student, candidates, isChosen }];
    }),
  );
}
