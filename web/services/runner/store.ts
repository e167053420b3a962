import type { Piece } from './pieces.js';

/** The pieces of one site in Cache Storage. The service worker knows nothing of them. */
export class PieceStore {
  private constructor(
    private readonly cache: Cache,
    private readonly folder: URL,
  ) {}

  /** There is none on plain http, on another origin, in a sandboxed frame or with storage blocked. */
  static async open(folder: URL): Promise<PieceStore | undefined> {
    if (folder.origin !== self.origin || !folder.protocol.startsWith('http')) return undefined;
    try {
      // Two copies of the site on one origin must not prune each other.
      return new PieceStore(await caches.open(`seabattle-runtimes:${folder.pathname}`), folder);
    } catch {
      return undefined;
    }
  }

  async hashes(): Promise<Set<string>> {
    const requests = await this.cache.keys().catch(() => []);
    return new Set(requests.map(({ url }) => url.slice(this.folder.href.length)));
  }

  async get({ hash }: Piece): Promise<Blob | undefined> {
    try {
      return await (await this.cache.match(this.folder + hash))?.blob();
    } catch {
      return undefined;
    }
  }

  /** Resolves to false if there is no room. */
  put({ hash }: Piece, script: Blob): Promise<boolean> {
    return this.cache.put(this.folder + hash, new Response(script)).then(
      () => true,
      () => false,
    );
  }

  async drop(isUnwanted: (hash: string) => boolean): Promise<void> {
    const unwanted = [...(await this.hashes())].filter(isUnwanted);
    await Promise.allSettled(unwanted.map((hash) => this.cache.delete(this.folder + hash)));
  }
}
