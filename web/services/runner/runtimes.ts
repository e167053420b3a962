import { Download } from './download.js';
import type { LanguageId, Source } from './languages/index.js';
import { Runner } from './runner.js';
import { type Compilation, RunnerError } from './types.js';

/** An element's way to Python and C++. */
export class Runtimes {
  readonly downloads: Record<LanguageId, Download>;
  #runner: Runner | undefined;

  constructor(
    private readonly site: string | undefined,
    private readonly root: ParentNode,
    changed: () => void,
  ) {
    this.downloads = {
      python: new Download('python', site, changed),
      cpp: new Download('cpp', site, changed),
    };
  }

  /** Fetches the runtime first, if it is not here. */
  async compile({ coding, code }: Source, signal: AbortSignal): Promise<Compilation> {
    const download = this.downloads[coding];
    await download.review();
    const { status } = download;
    if (typeof status !== 'object') throw new RunnerError('absent', `No runtime for ${coding}`);
    if (!status.loaded && !status.stored && !signal.aborted) {
      const stop = () => download.stop();
      signal.addEventListener('abort', stop);
      await download.fetch();
      signal.removeEventListener('abort', stop);
      // A runtime that could not be stored still runs.
      const { trouble } = download;
      if (trouble && trouble !== 'storage')
        throw new RunnerError(trouble, `${coding} did not load`);
    }
    signal.throwIfAborted();
    this.#runner ??= new Runner(this.site, this.root);
    return this.#runner.compile(coding, code, signal);
  }

  close(): void {
    for (const download of Object.values(this.downloads)) download.stop();
    this.#runner?.close();
    this.#runner = undefined;
  }
}
