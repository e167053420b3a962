/** Recognises a results file by its start, so that a dropped input does not load the reader. */
export async function isOutputFile(file: Blob): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => '');
  return start.trimStart().startsWith('seabattle-results');
}

export async function findOutputFile(files: File[]): Promise<File | undefined> {
  const kinds = await Promise.all(files.map(isOutputFile));
  return files[kinds.indexOf(true)];
}
