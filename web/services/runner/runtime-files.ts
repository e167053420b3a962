// `site` is the address of the site's folder or of a page in it.
/// <reference path="./modules.d.ts" />
import runtimes from '#runtimes';
import { abortable } from '../../lib/abortable.js';
import { fetchPiece, includePiece, type Piece } from './pieces.js';
import type { PackedFiles } from './protocol.js';
import { PieceStore } from './store.js';
import { RunnerError, type Runtime, type RuntimeStatus } from './types.js';

interface Download {
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** The pieces that this tab holds, by hash. */
const held = new Map<string, Blob>();

const piecesOf = (runtime: Runtime) => Object.values(runtimes[runtime] ?? {}).flat();
const sizeOf = (pieces: Piece[]) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
const isIn = (pieces: Piece[], hash: string) => pieces.some((piece) => piece.hash === hash);

function folderOf(runtime: Runtime, site: string | undefined): URL | undefined {
  try {
    return runtimes[runtime] && new URL('runtimes/', site);
  } catch {
    return undefined;
  }
}

/** Undefined if this build has no such runtime, or the site's address is unknown. */
export async function runtimeStatus(
  runtime: Runtime,
  site: string | undefined,
): Promise<RuntimeStatus | undefined> {
  const folder = folderOf(runtime, site);
  if (!folder) return undefined;
  const store = await PieceStore.open(folder);
  const hashes = await store?.hashes();
  const pieces = piecesOf(runtime);
  const stored = pieces.filter(({ hash }) => hashes?.has(hash));
  return {
    bytes: sizeOf(pieces),
    storedBytes: sizeOf(stored),
    stored: stored.length === pieces.length,
    loaded: pieces.every(({ hash }) => held.has(hash) || hashes?.has(hash)),
    canStore: store !== undefined,
  };
}

/** Gets every piece into `held` and, if there is one, the store. Resolves to false if that is full. */
async function gather(runtime: Runtime, site: string | undefined, download: Download) {
  const { signal, onProgress } = download;
  const folder = folderOf(runtime, site);
  if (!folder) throw new RunnerError('absent', `This copy of the site has no ${runtime} runtime`);
  const store = await PieceStore.open(folder);
  const named = [...piecesOf('python'), ...piecesOf('cpp')];
  await store?.drop((hash) => !isIn(named, hash));

  const pieces = piecesOf(runtime);
  let done = 0;
  const advance = (bytes: number) => {
    done += bytes;
    if (!signal.aborted) onProgress?.(Math.min(1, done / sizeOf(pieces)));
  };
  let isKept = true;
  for (const piece of pieces) {
    const stored = await store?.get(piece);
    signal.throwIfAborted();
    const url = new URL(`${piece.hash}.js`, folder);
    const goal = done + piece.bytes;
    const script =
      held.get(piece.hash) ??
      stored ??
      (await (store ? fetchPiece(url, piece, signal, advance) : includePiece(url)));
    held.set(piece.hash, script);
    if (store && !stored) isKept &&= await store.put(piece, script);
    advance(goal - done);
  }
  return isKept;
}

/** Goes on from where an earlier call stopped. After a `storage` error the runtime is still usable. */
export async function fetchRuntime(
  runtime: Runtime,
  site: string | undefined,
  download: Download,
): Promise<void> {
  if (await abortable(gather(runtime, site, download), download.signal)) return;
  throw new RunnerError('storage', `There is no room to keep the ${runtime} runtime`);
}

export async function forgetRuntime(runtime: Runtime, site: string | undefined): Promise<void> {
  const pieces = piecesOf(runtime);
  for (const { hash } of pieces) held.delete(hash);
  const folder = folderOf(runtime, site);
  const store = folder && (await PieceStore.open(folder));
  await store?.drop((hash) => isIn(pieces, hash));
}

/** The files for a sandbox, downloaded first if they must be. */
export async function runtimeFiles(
  runtime: Runtime,
  site: string | undefined,
  signal: AbortSignal,
): Promise<PackedFiles> {
  await abortable(gather(runtime, site, { signal }), signal);
  const scriptsOf = (pieces: Piece[]) => pieces.flatMap(({ hash }) => held.get(hash) ?? []);
  const files = Object.entries(runtimes[runtime] ?? {});
  return Object.fromEntries(files.map(([name, pieces]) => [name, scriptsOf(pieces)]));
}
