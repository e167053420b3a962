import { Store } from '../../lib/store.js';
import type { LanguageId } from './languages/index.js';
import { fetchRuntime, forgetRuntime, runtimeStatus } from './runtime-files.js';
import { type RunnerErrorCode, type RuntimeStatus, runnerErrorCode } from './types.js';

/** The download of one language's runtime. */
export class Download extends Store<{
  /** `absent` if the site has no such runtime. Undefined until it has been checked. */
  status: RuntimeStatus | 'absent' | undefined;
  /** From 0 to 1, while it is being fetched. */
  progress: number | undefined;
  error: RunnerErrorCode | undefined;
}> {
  #controller = new AbortController();
  #fetching: Promise<void> | undefined;

  constructor(
    private readonly language: LanguageId,
    private readonly site: string | undefined,
  ) {
    super({ status: undefined, progress: undefined, error: undefined });
    void this.checkStatus();
  }

  /** The megabytes that are not stored yet, rounded for a message. */
  get megabytesLeft(): number {
    const { status } = this.state;
    const bytes = typeof status === 'object' ? status.bytes - status.storedBytes : 0;
    return Math.max(Math.round(bytes / 1e6), 1);
  }

  /** Whether the next run has to download it first. */
  get isNeeded(): boolean {
    const { status } = this.state;
    return typeof status === 'object' && !status.loaded;
  }

  async checkStatus(): Promise<void> {
    this.update({ status: (await runtimeStatus(this.language, this.site)) ?? 'absent' });
  }

  /** Never rejects: the state's `error` says what went wrong. */
  fetch(): Promise<void> {
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  stop(): void {
    this.#controller.abort();
  }

  async forget(): Promise<void> {
    await forgetRuntime(this.language, this.site);
    await this.checkStatus();
  }

  async #fetch(): Promise<void> {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const onProgress = (progress: number) => this.update({ progress });
    this.update({ error: undefined, progress: 0 });
    try {
      await fetchRuntime(this.language, this.site, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.update({ error: runnerErrorCode(error) });
    }
    await this.checkStatus();
    this.update({ progress: undefined });
  }
}
