// A piece is a classic script that holds a part of a runtime in base64 between double quotes.
// scripts/lib/runtimes.js writes them. Only the sandbox decodes them, so the page never pauses.
import { RunnerError } from './types.js';

export interface Piece {
  /** The start of the script's SHA-256, in hex, and so its name. */
  hash: string;
  bytes: number;
}

// A file that is not on the disk will not come with a better connection.
const failure = (url: URL, cause: string) =>
  new RunnerError(url.protocol === 'file:' ? 'absent' : 'download', `${url} ${cause}`);

async function hasHash(script: Blob, { hash }: Piece): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await script.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.startsWith(hash);
}

/** Needs our own origin and a secure context, as the store does. */
export async function fetchPiece(
  url: URL,
  piece: Piece,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const chunks: BlobPart[] = [];
  try {
    // The store keeps the piece, and a bad copy in the HTTP cache would spoil every retry.
    const response = await fetch(url, { signal, cache: 'no-store' });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const write = (chunk: Uint8Array<ArrayBuffer>) => {
      chunks.push(chunk);
      onBytes(chunk.length);
    };
    await response.body?.pipeTo(new WritableStream({ write }));
  } catch (error) {
    signal.throwIfAborted();
    throw failure(url, `did not load: ${(error as Error).message}`);
  }
  const script = new Blob(chunks);
  if (!(await hasHash(script, piece))) throw failure(url, 'arrived damaged');
  return script;
}

/** Works without CORS. A cut script does not parse, and gzip's checksum covers the rest. */
export function includePiece(url: URL): Promise<Blob> {
  const script: HTMLScriptElement & { piece?: string } = document.createElement('script');
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.piece) resolve(new Blob(['"', script.piece, '"']));
      else reject(failure(url, 'did not load'));
    };
    script.src = url.href;
    // In a shadow root it would have no `document.currentScript`.
    document.head.append(script);
  });
}
