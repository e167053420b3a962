// Whose a file is, by its path.
import { nameKey } from '../../../../services/assignment/personal.js';
import { LONGEST_NAME } from '../../../../services/assignment/student-name.js';
import { readMoodlePath } from './moodle-names.js';
import { type NameParts, readPath } from './name-parts.js';

export interface Owner {
  /** The same for all the files of one student. */
  key: string;
  name: string;
  /** Whether Moodle gave the name, which then outranks a hand-in's. */
  isMoodle: boolean;
  participantId?: string | undefined;
  /** The parts of the path that may tell the problem. */
  fileName: string;
}

type Path = readonly string[];

/** How many leading parts `path` shares with all the others from its zip. Its last is never shared. */
function sharedDepth(path: Path, paths: readonly Path[]): number {
  const siblings = paths.filter((other) => other[0] === path[0]);
  const differs = (part: string, depth: number) =>
    depth === path.length - 1 || siblings.some((other) => other[depth] !== part);
  return path.findIndex(differs);
}

/**
 * Whether the file is like `mine.py` in `Lee.zip`: a word in lower case under a name. Where there is
 * one problem, or a folder tells it, such a word is more likely a student, as in `A/lee.py`.
 */
function isTitle(parts: NameParts[], problemCount?: number): boolean {
  const names = parts.map(({ student }) => student);
  const own = names.pop() ?? '';
  return (
    problemCount !== 1 &&
    own === own.toLowerCase() &&
    names.some((name) => /^\p{Lu}/u.test(name)) &&
    parts.every(({ families, places }) => families.length + places.length === 0)
  );
}

/**
 * Outside Moodle, the student is the first name at which the zip's paths differ. If there is none,
 * the zip is one student's, and the innermost name that they share is theirs.
 */
export function ownerOf(path: Path, paths: readonly Path[], problemCount?: number): Owner {
  const moodle = readMoodlePath(path);
  if (moodle) {
    const { name, participantId, rest } = moodle;
    const key = `moodle ${participantId} ${name}`;
    const fileName = rest.join('/');
    return { key, name: name.slice(0, LONGEST_NAME), isMoodle: true, participantId, fileName };
  }
  const parts = readPath(path, problemCount);
  const shared = sharedDepth(path, paths);
  const naming = isTitle(parts, problemCount) ? parts.slice(0, -1) : parts;
  const named = naming.flatMap(({ student }, depth) => (student ? [depth] : []));
  const depth = named.find((each) => each >= shared) ?? named.at(-1) ?? path.length - 1;
  const tellsProblem = (index: number) =>
    parts[index]?.families.length ||
    (index >= Math.min(shared, depth) && parts[index]?.places.length);
  const fileName = path
    .filter((_, index) => index > depth || index === path.length - 1 || tellsProblem(index))
    .join('/');
  const student = parts[depth]?.student;
  if (!student) return { key: `file ${path.join('/')}`, name: fileName, isMoodle: false, fileName };
  // Namesakes in the folders of two classes stay apart. Folders of problems do not part a student.
  const folders = path.slice(shared, depth).filter((_, index) => !tellsProblem(shared + index));
  const key = ['name', ...folders, nameKey(student)].join('/');
  return { key, name: student.slice(0, LONGEST_NAME), isMoodle: false, fileName };
}
