// Zips files a piece at a time, so that the page stays live and the job can be stopped.
import { strToU8, Zip, ZipDeflate } from 'fflate';

const PIECE_BYTES = 1 << 18;

export interface ZipEntry {
  path: string;
  text: string | Blob;
}

/** Lets the page handle its events. A timer would be slowed down in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

export async function zipFiles(entries: readonly ZipEntry[], signal: AbortSignal): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  for (const { path, text } of entries) {
    const bytes = text instanceof Blob ? new Uint8Array(await text.arrayBuffer()) : strToU8(text);
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    for (let start = 0; start <= bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      file.push(bytes.subarray(start, end), end > bytes.length);
      await nextTask();
      signal.throwIfAborted();
    }
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
