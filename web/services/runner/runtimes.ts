import { Download } from './download.js';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId, RUNTIME_IDS } from './languages/index.js';
import { Runner } from './runner.js';
import { type Compile, RunnerError } from './types.js';

/** Languages on one runtime have the same `Download`. */
export type Downloads = Record<LanguageId, Download>;

/** One element's downloads of the languages, and its runner. */
export class Runtimes {
  static readonly #byRoot = new WeakMap<ParentNode, Runtimes>();

  readonly downloads: Downloads;
  readonly #runner: Runner;

  /** The features of one element share them. `site` is where the runtimes are served. */
  static of(root: ParentNode, site: string | undefined): Runtimes {
    const runtimes = Runtimes.#byRoot.get(root) ?? new Runtimes(root, site);
    Runtimes.#byRoot.set(root, runtimes);
    return runtimes;
  }

  private constructor(root: ParentNode, site: string | undefined) {
    const byRuntime = new Map(RUNTIME_IDS.map((id) => [id, new Download(id, site)]));
    const downloads = LANGUAGE_IDS.map((id) => [id, byRuntime.get(LANGUAGES[id].runtime)]);
    this.downloads = Object.fromEntries(downloads);
    this.#runner = new Runner(site, root);
  }

  /** Downloads the runtime first, if it is not here. */
  readonly compile: Compile = async ({ coding, code }, signal) => {
    const download = this.downloads[coding];
    await download.checkStatus();
    if (download.state.status === 'absent') {
      throw new RunnerError('absent', `No runtime for ${coding}`);
    }
    if (download.isNeeded && !signal.aborted) {
      const stop = () => download.stop();
      signal.addEventListener('abort', stop);
      await download.fetch();
      signal.removeEventListener('abort', stop);
      // A runtime that could not be stored still runs.
      const { error } = download.state;
      if (error && error !== 'storage') throw new RunnerError(error, `${coding} did not load`);
    }
    signal.throwIfAborted();
    return this.#runner.compile(coding, code, signal);
  };

  close(): void {
    for (const download of Object.values(this.downloads)) download.stop();
    this.#runner.close();
  }
}
