// Puts the files that were read together, by student.
import { nameKey } from '../../../../services/assignment/personal.js';
import type { Archive } from '../../../../services/progress/archive.js';
import {
  betterOf,
  NO_PROGRESS,
  type Submission,
} from '../../../../services/progress/problem-progress.js';
import type { StudentWork } from '../student-work.js';
import { pathText } from './fault.js';
import type { Owner } from './owners.js';
import type { Content } from './read-content.js';

export interface OwnedFile {
  path: string[];
  owner: Owner;
  content: Content;
}

const emptyWork = ({ path, owner }: OwnedFile): StudentWork => ({
  name: owner.name,
  participantId: owner.participantId,
  file: pathText(path),
  programs: {},
  sources: [],
});

function handIn(
  file: OwnedFile,
  { student, handedIn, assignment, programs }: Archive,
): StudentWork {
  const work = { ...emptyWork(file), typedName: student, handedIn, assignment, programs };
  return file.owner.isMoodle || !student ? work : { ...work, name: student };
}

/** A problem holds one submission. A program that gives way is kept as a draft, and still judged. */
function addOutputFile({ programs }: StudentWork, problem: string, added: Submission): void {
  const progress = programs[problem] ?? NO_PROGRESS;
  const old = progress.submission;
  const submission = betterOf(old, added);
  const isReplaced = old && old.coding !== 'other' && submission.outputFile;
  const code = isReplaced ? { ...progress.code, [old.coding]: old.code } : progress.code;
  programs[problem] = { ...progress, code, submission };
}

/** Each hand-in is a work. A student's other files join their latest hand-in, or make one work. */
export function groupWorks(files: readonly OwnedFile[]): StudentWork[] {
  const handIns = files.flatMap((file) =>
    'archive' in file.content ? { ...file, work: handIn(file, file.content.archive) } : [],
  );
  const works = handIns.map(({ work }) => work);
  const time = ({ handedIn }: StudentWork) => Date.parse(handedIn ?? '') || 0;

  function handInOf({ key, name, isMoodle }: Owner): StudentWork | undefined {
    const own = handIns.filter(({ owner }) => owner.key === key).map(({ work }) => work);
    if (new Set(own.map((work) => nameKey(work.name))).size === 1)
      return own.sort((a, b) => time(b) - time(a))[0];
    const named = handIns.filter(
      ({ owner, work }) => !isMoodle && !owner.isMoodle && nameKey(work.name) === nameKey(name),
    );
    return named.length === 1 ? named[0]?.work : undefined;
  }

  const byOwner = new Map<string, StudentWork>();
  for (const file of files) {
    const { owner, content } = file;
    if ('archive' in content) continue;
    const work = byOwner.get(owner.key) ?? handInOf(owner) ?? emptyWork(file);
    byOwner.set(owner.key, work);
    if ('code' in content) work.sources.push({ fileName: owner.fileName, code: content.code });
    else addOutputFile(work, content.problem, content.submission);
  }
  return [...new Set([...works, ...byOwner.values()])];
}
