// A copy of the page may have been taken away from its `runtimes` folder.
import { includePiece, type Piece } from './pieces.js';

/** The mode is that of the single file's bundle in vite.config.ts. */
export const IS_SINGLE_FILE = import.meta.env.MODE === 'page-script';

const probes = new Map<string, Promise<boolean>>();

/** Whether a runtime lies in `folder`. A site is trusted; a copy loads the smallest piece to see. */
export function isPresent(folder: URL, pieces: Piece[]): Promise<boolean> {
  if (!IS_SINGLE_FILE && folder.protocol !== 'file:') return Promise.resolve(true);
  const { hash } = pieces.reduce((least, piece) => (piece.bytes < least.bytes ? piece : least));
  const url = new URL(`${hash}.js`, folder);
  const probe =
    probes.get(url.href) ??
    includePiece(url).then(
      () => true,
      () => false,
    );
  probes.set(url.href, probe);
  return probe;
}
