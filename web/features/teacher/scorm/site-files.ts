// The site's files that go into a SCORM zip. scripts/lib/scorm.js writes their list.
import * as v from 'valibot';
import type { LanguageId } from '../../../services/runner/languages/index.js';

const LIST = 'scorm.json';

const fileSchema = v.object({
  path: v.string(),
  /** For `fetch`, which then refuses a damaged file, or one of another build. */
  integrity: v.string(),
  zippedBytes: v.number(),
  /** A file is packed if any of these runtimes is ticked. With no list, it is always packed. */
  runtimes: v.optional(v.array(v.string())),
});

export type SiteFile = v.InferOutput<typeof fileSchema>;

export class DownloadError extends Error {
  constructor(readonly path: string) {
    super(`${path} did not download`);
  }
}

async function download<Content>(
  site: string,
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Content>,
): Promise<Content> {
  try {
    const response = await fetch(new URL(path, site), { ...init, cache: 'no-cache' });
    if (response.ok) return await read(response);
  } catch {
    init.signal?.throwIfAborted();
  }
  throw new DownloadError(path);
}

export const fetchList = (site: string, signal: AbortSignal): Promise<SiteFile[]> =>
  download(site, LIST, { signal }, async (list) => v.parse(v.array(fileSchema), await list.json()));

export const fetchFile = (site: string, { path, integrity }: SiteFile, signal: AbortSignal) =>
  download(site, path, { signal, integrity }, (response) => response.blob());

export const filesFor = (list: readonly SiteFile[], ticked: readonly LanguageId[]) =>
  list.filter(({ runtimes }) => !runtimes || ticked.some((id) => runtimes.includes(id)));

export const zippedSize = (files: readonly SiteFile[]) =>
  files.reduce((sum, { zippedBytes }) => sum + zippedBytes, 0);
