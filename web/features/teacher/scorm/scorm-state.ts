// The runtimes that a teacher has ticked, and the job that makes the SCORM zip.
import { safeFileStem } from '../../../lib/files.js';
import { LatestRequest } from '../../../lib/latest-request.js';
import type { Reason } from '../../../lib/reason.js';
import { Store } from '../../../lib/store.js';
import type { Translator } from '../../../lib/translator.js';
import { type ZipEntry, zipFiles } from '../../../lib/zip.js';
import { type Assignment, packAssignment } from '../../../services/assignment/assignment.js';
import {
  DEFAULT_LANGUAGE,
  type LanguageId,
  RUNTIME_IDS,
} from '../../../services/runner/languages/index.js';
import { packageFiles } from './package-files.js';
import {
  DownloadError,
  fetchFile,
  fetchList,
  filesFor,
  type SiteFile,
  zippedSize,
} from './site-files.js';

/** The part of the progress that is downloading. The rest is zipping. */
const DOWNLOAD_SHARE = 0.7;

export class ScormState extends Store<{
  /** Undefined until it has been fetched. */
  list: SiteFile[] | undefined;
  ticked: readonly LanguageId[];
  /** From 0 to 1, while the zip is being made. */
  progress: number | undefined;
  refusal: Reason | undefined;
}> {
  readonly #request = new LatestRequest();

  constructor(
    private readonly site: string,
    private readonly save: (zip: Blob, name: string) => void,
  ) {
    super({ list: undefined, ticked: [DEFAULT_LANGUAGE], progress: undefined, refusal: undefined });
  }

  /** Those that this copy of the site has. */
  get available(): LanguageId[] {
    return RUNTIME_IDS.filter((id) => this.state.list?.some((file) => file.runtimes?.includes(id)));
  }

  get runtimes(): LanguageId[] {
    return this.available.filter((id) => this.state.ticked.includes(id));
  }

  /** The size of the zip with these runtimes. */
  bytesWith(runtimes: readonly LanguageId[]): number {
    return zippedSize(filesFor(this.state.list ?? [], runtimes));
  }

  loadList(): Promise<void> {
    return this.#run(async (signal) => this.update({ list: await fetchList(this.site, signal) }));
  }

  /** It stops a zip that is being made, which would not match the ticks. */
  toggle(id: LanguageId): void {
    const { ticked, progress } = this.state;
    if (progress !== undefined) this.stop();
    this.update({
      ticked: ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id],
      refusal: undefined,
    });
  }

  makeZip(assignment: Assignment, t: Translator): Promise<void> {
    return this.#run(async (signal) => {
      const report = (progress: number) => signal.aborted || this.update({ progress });
      report(0);
      // The site may have been updated since the dialog was opened.
      const list = await fetchList(this.site, signal);
      this.update({ list });
      const { runtimes } = this;
      const files = filesFor(list, runtimes);
      const entries: ZipEntry[] = packageFiles({
        id: assignment.id,
        packed: await packAssignment(assignment),
        title: assignment.title.trim() || t.text('app.name'),
        locale: t.locale,
        runtimes,
        paths: files.map(({ path }) => path),
      });
      for (const [index, file] of files.entries()) {
        entries.push({ path: file.path, text: await fetchFile(this.site, file, signal) });
        report((DOWNLOAD_SHARE * zippedSize(files.slice(0, index + 1))) / zippedSize(files));
      }
      const zip = await zipFiles(entries, signal, (done) =>
        report(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * done),
      );
      this.save(zip, `${safeFileStem(assignment.title) || 'seabattle'}-scorm.zip`);
    });
  }

  stop(): void {
    this.#request.cancel();
    this.update({ progress: undefined });
  }

  async #run(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const signal = this.#request.next();
    this.update({ progress: undefined, refusal: undefined });
    try {
      await job(signal);
    } catch (error) {
      const refusal: Reason =
        error instanceof DownloadError
          ? { key: 'scorm-zip.not-downloaded', args: { file: error.path } }
          : { key: 'scorm-zip.failed', args: { cause: String(error) } };
      if (!signal.aborted) this.update({ refusal });
    }
    if (!signal.aborted) this.update({ progress: undefined });
  }
}
