// Zips files a piece at a time, so that the page stays live and the job can be stopped.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { nextTask } from './next-task.js';

const PIECE_BYTES = 1 << 18;
/** Made on Unix, with the mode of a plain file that all may run. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

export interface ZipEntry {
  path: string;
  text: string | Blob;
  /** Unix then lets it be run. */
  isExecutable?: boolean;
}

/** `onProgress` gets the fraction of the files that are done. */
export async function zipFiles(
  entries: readonly ZipEntry[],
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  for (const [index, { path, text, isExecutable }] of entries.entries()) {
    const bytes = text instanceof Blob ? new Uint8Array(await text.arrayBuffer()) : strToU8(text);
    const file = new ZipDeflate(path, { level: 1 });
    if (isExecutable) Object.assign(file, EXECUTABLE);
    zip.add(file);
    for (let start = 0; start <= bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      file.push(bytes.subarray(start, end), end > bytes.length);
      await nextTask();
      signal.throwIfAborted();
    }
    onProgress?.((index + 1) / entries.length);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
