export const ARCHIVE_FORMAT = 'seabattle-progress';

/** Tells these files from an input by their start, with no need for the part that reads them. */
export async function kindOfArchive(file: Blob): Promise<'homework' | 'progress' | undefined> {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => '');
  if (!start.includes(`"${ARCHIVE_FORMAT}"`)) return undefined;
  return start.includes('"student"') ? 'homework' : 'progress';
}
