// Reads one file that is no zip.
import { type Core, toRemark } from '../../../../services/core/core.js';
import { readText } from '../../../../services/core/queries.js';
import { readOutputFile } from '../../../../services/judge/output-file.js';
import { isOutputFile } from '../../../../services/judge/output-file-kind.js';
import { type Archive, readArchive } from '../../../../services/progress/archive.js';
import { kindOfArchive } from '../../../../services/progress/archive-kind.js';
import { LONGEST_CODE, type Submission } from '../../../../services/progress/problem-progress.js';
import type { SnapshotFormat } from '../../../../services/storage/snapshot.js';
import { FileError } from './fault.js';
import { isBinary, isOtherArchive, isSource } from './file-kinds.js';
import { readMoodlePath } from './moodle-names.js';

export interface Readers {
  core: Core;
  snapshotFormat: SnapshotFormat;
  signal?: AbortSignal | undefined;
}

export type Content =
  { archive: Archive } | { code: string } | { problem: string; submission: Submission };

async function readOutputs(core: Core, file: Blob, signal?: AbortSignal): Promise<Content> {
  try {
    const { problem, submission } = await readOutputFile(core, file, signal);
    return { problem, submission };
  } catch (error) {
    throw new FileError('intake.outputs', toRemark(error));
  }
}

async function readSource(core: Core, file: Blob): Promise<Content> {
  if (file.size > LONGEST_CODE) throw new FileError('intake.long-source');
  const code = await readText(core, file);
  if (isBinary(code)) throw new FileError('intake.binary');
  if (!code.trim()) throw new FileError('intake.empty');
  return { code };
}

/** Undefined for a file that says nothing. Throws a `FileError` for one that cannot be used. */
export async function readContent(
  path: readonly string[],
  file: Blob,
  { core, snapshotFormat, signal }: Readers,
): Promise<Content | undefined> {
  const name = path.at(-1) ?? '';
  if (readMoodlePath(path)?.isOnlineText) {
    // Moodle writes a page even for a box that was left blank.
    const words = (await file.text()).replace(/<[^<>]*>|&nbsp;/g, '');
    if (words.trim()) throw new FileError('intake.online-text');
    return undefined;
  }
  if (file.size === 0) throw new FileError('intake.empty');
  if (/\.json$/i.test(name) || (await kindOfArchive(file))) {
    const content = await readArchive(file, snapshotFormat);
    if ('fault' in content) throw new FileError(content.fault);
    return content;
  }
  if (await isOutputFile(file)) return readOutputs(core, file, signal);
  if (isSource(name)) return readSource(core, file);
  throw new FileError(isOtherArchive(name) ? 'intake.other-archive' : 'intake.unknown');
}
