// A student's work as one file. Such a file must open in every later release; tests/formats keeps
// a sample of each version.
import * as v from 'valibot';
import { lenient, notArray, tryParse } from '../../lib/schemas.js';
import { type Assignment, assignmentSchema } from '../assignment/assignment.js';
import { cleanName } from '../assignment/student-name.js';
import type { Snapshot, SnapshotFormat } from '../storage/snapshot.js';
import { ARCHIVE_FORMAT as FORMAT } from './archive-kind.js';
import { type ProblemProgress, progressSchema } from './problem-progress.js';
import { type Version, versionSchema } from './versions.js';

const VERSION = 1;
const LARGEST_FILE = 64 * 2 ** 20;

export interface Archive {
  /** On homework: the name, and the time of handing in by the student's clock, in ISO form. */
  student?: string | undefined;
  handedIn?: string | undefined;
  /** On homework that was done for one. */
  assignment?: Assignment | undefined;
  /** Both by problem. */
  programs: Record<string, ProblemProgress>;
  drafts: Record<string, Snapshot>;
  /** Homework has none. */
  history?: Version[] | undefined;
}

export type ArchiveContent =
  { archive: Archive } | { fault: 'archive.foreign' | 'archive.broken' | 'archive.newer' };

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const archiveSchema = (snapshots: SnapshotFormat) =>
  v.object({
    student: lenient(v.pipe(v.string(), v.transform(cleanName), v.nonEmpty())),
    handedIn: lenient(
      v.pipe(
        v.string(),
        v.check((time) => Boolean(Date.parse(time))),
      ),
    ),
    assignment: v.optional(assignmentSchema),
    programs: notArray(v.record(v.string(), progressSchema)),
    drafts: v.nullish(notArray(v.record(v.string(), snapshots.schema)), {}),
    history: v.optional(v.array(versionSchema(snapshots))),
  });

/** `student` comes first, where `kindOfArchive` looks for it. */
export const writeArchive = ({ student, ...rest }: Archive) =>
  new Blob([JSON.stringify({ format: FORMAT, version: VERSION, student, ...rest }, null, 2)], {
    type: 'application/json',
  });

export async function readArchive(file: Blob, snapshots: SnapshotFormat): Promise<ArchiveContent> {
  const text = file.size > LARGEST_FILE ? '' : await file.text().catch(() => '');
  const data = tryParse(v.pipe(v.string(), v.parseJson()), text);
  if (data === undefined) {
    return { fault: text.includes(FORMAT) ? 'archive.broken' : 'archive.foreign' };
  }
  const header = tryParse(headerSchema, data);
  if (!header) return { fault: 'archive.foreign' };
  if (Number(header.version) > VERSION) return { fault: 'archive.newer' };
  const archive = tryParse(archiveSchema(snapshots), data);
  return archive ? { archive } : { fault: 'archive.broken' };
}
