// A student's work as one file. Such a file must open in every later release; tests/formats keeps
// a sample of each version.

import { isRecord, type Snapshot, toSnapshot } from '../storage/snapshot.js';
import { ARCHIVE_FORMAT as FORMAT } from './archive-kind.js';
import { type Notebook, toNotebook } from './progress-store.js';

export const LONGEST_NAME = 100;
const VERSION = 1;
const LARGEST_FILE = 64 * 2 ** 20;

export interface Archive {
  /** On homework: the name, and the time of handing in by the student's clock, in ISO form. */
  student?: string | undefined;
  handedIn?: string | undefined;
  /** Both by problem. */
  programs: Record<string, Notebook>;
  drafts: Record<string, Snapshot>;
}

export type ArchiveContent =
  { archive: Archive } | { fault: 'archive.foreign' | 'archive.broken' | 'archive.newer' };

export const writeArchive = (archive: Archive) =>
  new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...archive }, null, 2)], {
    type: 'application/json',
  });

/** Nothing unless every value is whole. */
function readAll<Value>(data: unknown, read: (value: unknown) => Value | undefined) {
  if (!isRecord(data)) return undefined;
  const entries = Object.entries(data).map(([id, value]) => [id, read(value)] as const);
  return entries.every(([, value]) => value)
    ? (Object.fromEntries(entries) as Record<string, Value>)
    : undefined;
}

export async function readArchive(file: Blob): Promise<ArchiveContent> {
  const text = file.size > LARGEST_FILE ? '' : await file.text().catch(() => '');
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(text));
  } catch {
    return { fault: text.includes(FORMAT) ? 'archive.broken' : 'archive.foreign' };
  }
  if (data.format !== FORMAT) return { fault: 'archive.foreign' };
  if (Number(data.version) > VERSION) return { fault: 'archive.newer' };
  const programs = readAll(data.programs, toNotebook);
  const drafts = readAll(data.drafts ?? {}, toSnapshot);
  const student =
    (typeof data.student === 'string' && data.student.trim().slice(0, LONGEST_NAME)) || undefined;
  const handedIn =
    typeof data.handedIn === 'string' && Date.parse(data.handedIn) ? data.handedIn : undefined;
  return programs && drafts
    ? { archive: { student, handedIn, programs, drafts } }
    : { fault: 'archive.broken' };
}
