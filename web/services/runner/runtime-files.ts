// `site` is the address of the site's folder or of a page in it.
/// <reference path="./modules.d.ts" />
import runtimes from '#runtimes';
import { abortable } from '../../lib/abortable.js';
import { LANGUAGE_IDS, type LanguageId } from './languages/index.js';
import { fetchPiece, includePiece, type Piece } from './pieces.js';
import type { PackedFiles } from './protocol.js';
import { PieceStore } from './store.js';
import { RunnerError, type RuntimeStatus } from './types.js';

interface FetchOptions {
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** The pieces that this tab holds, by hash. */
const inMemory = new Map<string, Blob>();

const piecesOf = (runtime: LanguageId) => Object.values(runtimes[runtime] ?? {}).flat();
const sizeOf = (pieces: Piece[]) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
const isIn = (pieces: Piece[], hash: string) => pieces.some((piece) => piece.hash === hash);

function folderOf(runtime: LanguageId, site: string | undefined): URL | undefined {
  try {
    return runtimes[runtime] && new URL('runtimes/', site);
  } catch {
    return undefined;
  }
}

/** Undefined if this build has no such runtime, or the site's address is unknown. */
export async function runtimeStatus(
  runtime: LanguageId,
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
    loaded: pieces.every(({ hash }) => inMemory.has(hash) || hashes?.has(hash)),
    canStore: store !== undefined,
  };
}

/** Gets every piece into `inMemory` and, if there is one, the store. Resolves to false if that is full. */
async function loadPieces(runtime: LanguageId, site: string | undefined, download: FetchOptions) {
  const { signal, onProgress } = download;
  const folder = folderOf(runtime, site);
  if (!folder) throw new RunnerError('absent', `This copy of the site has no ${runtime} runtime`);
  const store = await PieceStore.open(folder);
  const current = LANGUAGE_IDS.flatMap(piecesOf);
  await store?.drop((hash) => !isIn(current, hash));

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
      inMemory.get(piece.hash) ??
      stored ??
      (await (store ? fetchPiece(url, piece, signal, advance) : includePiece(url)));
    inMemory.set(piece.hash, script);
    if (store && !stored) isKept &&= await store.put(piece, script);
    advance(goal - done);
  }
  return isKept;
}

/** Goes on from where an earlier call stopped. After a `storage` error the runtime is still usable. */
export async function fetchRuntime(
  runtime: LanguageId,
  site: string | undefined,
  download: FetchOptions,
): Promise<void> {
  if (await abortable(loadPieces(runtime, site, download), download.signal)) return;
  throw new RunnerError('storage', `There is no room to keep the ${runtime} runtime`);
}

export async function forgetRuntime(runtime: LanguageId, site: string | undefined): Promise<void> {
  const pieces = piecesOf(runtime);
  for (const { hash } of pieces) inMemory.delete(hash);
  const folder = folderOf(runtime, site);
  const store = folder && (await PieceStore.open(folder));
  await store?.drop((hash) => isIn(pieces, hash));
}

/** The files for a sandbox, downloaded first if they must be. */
export async function runtimeFiles(
  runtime: LanguageId,
  site: string | undefined,
  signal: AbortSignal,
): Promise<PackedFiles> {
  await abortable(loadPieces(runtime, site, { signal }), signal);
  const scriptsOf = (pieces: Piece[]) => pieces.flatMap(({ hash }) => inMemory.get(hash) ?? []);
  const files = Object.entries(runtimes[runtime] ?? {});
  return Object.fromEntries(files.map(([name, pieces]) => [name, scriptsOf(pieces)]));
}
