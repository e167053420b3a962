import { startOf } from '../../lib/files.js';

export const ARCHIVE_FORMAT = 'seabattle-progress';

/** Recognises such a file by its start, so that a dropped input does not load the reader. */
export async function kindOfArchive(file: Blob): Promise<'homework' | 'progress' | undefined> {
  const start = await startOf(file, 200);
  if (!start.includes(`"${ARCHIVE_FORMAT}"`)) return undefined;
  return start.includes('"student"') ? 'homework' : 'progress';
}
