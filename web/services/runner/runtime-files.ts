// `site` is the address of the site's folder or of a page in it.
/// <reference path="./modules.d.ts" />
import runtimes from '#runtimes';
import { abortable } from '../../lib/abortable.js';
import { LANGUAGES, type LanguageId, RUNTIME_IDS } from './languages/index.js';
import { isOffered } from './offered.js';
import { fetchPiece, includePiece, type Piece } from './pieces.js';
import { isPresent } from './presence.js';
import type { PackedFiles } from './protocol.js';
import { PieceStore } from './store.js';
import { RunnerError, type RuntimeStatus } from './types.js';

interface FetchOptions {
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** The pieces that this tab holds, by hash. */
const inMemory = new Map<string, Blob>();

const packedFor = (language: LanguageId) =>
  isOffered(language) ? runtimes[LANGUAGES[language].runtime] : undefined;
const piecesOf = (language: LanguageId) => Object.values(packedFor(language) ?? {}).flat();
const sizeOf = (pieces: Piece[]) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
const isIn = (pieces: Piece[], hash: string) => pieces.some((piece) => piece.hash === hash);

function folderOf(language: LanguageId, site: string | undefined): URL | undefined {
  try {
    return packedFor(language) && new URL('runtimes/', site);
  } catch {
    return undefined;
  }
}

/** Undefined if this build or this copy has no such runtime, or the site's address is unknown. */
export async function runtimeStatus(
  language: LanguageId,
  site: string | undefined,
): Promise<RuntimeStatus | undefined> {
  const folder = folderOf(language, site);
  if (!folder) return undefined;
  const store = await PieceStore.open(folder);
  const hashes = await store?.hashes();
  const pieces = piecesOf(language);
  const stored = pieces.filter(({ hash }) => hashes?.has(hash));
  if (stored.length < pieces.length && !(await isPresent(folder, pieces))) return undefined;
  const isOnDisk = folder.protocol === 'file:';
  return {
    bytes: sizeOf(pieces),
    storedBytes: sizeOf(stored),
    stored: stored.length === pieces.length,
    loaded: isOnDisk || pieces.every(({ hash }) => inMemory.has(hash) || hashes?.has(hash)),
    canStore: store !== undefined,
  };
}

/** Gets every piece into `inMemory` and, if there is one, the store. Resolves to false if that is full. */
async function loadPieces(language: LanguageId, site: string | undefined, download: FetchOptions) {
  const { signal, onProgress } = download;
  const folder = folderOf(language, site);
  if (!folder) throw new RunnerError('absent', `This copy of the site has no ${language} runtime`);
  const store = await PieceStore.open(folder);
  const current = RUNTIME_IDS.flatMap(piecesOf);
  await store?.drop((hash) => !isIn(current, hash));

  const pieces = piecesOf(language);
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
  language: LanguageId,
  site: string | undefined,
  download: FetchOptions,
): Promise<void> {
  if (await abortable(loadPieces(language, site, download), download.signal)) return;
  throw new RunnerError('storage', `There is no room to keep the ${language} runtime`);
}

export async function forgetRuntime(language: LanguageId, site: string | undefined): Promise<void> {
  const pieces = piecesOf(language);
  for (const { hash } of pieces) inMemory.delete(hash);
  const folder = folderOf(language, site);
  const store = folder && (await PieceStore.open(folder));
  await store?.drop((hash) => isIn(pieces, hash));
}

/** The files for a sandbox, downloaded first if they must be. */
export async function runtimeFiles(
  language: LanguageId,
  site: string | undefined,
  signal: AbortSignal,
): Promise<PackedFiles> {
  await abortable(loadPieces(language, site, { signal }), signal);
  const scriptsOf = (pieces: Piece[]) => pieces.flatMap(({ hash }) => inMemory.get(hash) ?? []);
  const files = Object.entries(packedFor(language) ?? {});
  return Object.fromEntries(files.map(([name, pieces]) => [name, scriptsOf(pieces)]));
}
