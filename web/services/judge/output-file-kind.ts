import { startOf } from '../../lib/files.js';

/** Recognises a results file by its start, so that a dropped input does not load the reader. */
export async function isOutputFile(file: Blob): Promise<boolean> {
  const start = await startOf(file, 100);
  return start.trimStart().startsWith('seabattle-results');
}

export async function findOutputFile(files: File[]): Promise<File | undefined> {
  const kinds = await Promise.all(files.map(isOutputFile));
  return files[kinds.indexOf(true)];
}
