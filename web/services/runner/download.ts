import type { LanguageId } from './languages/index.js';
import { fetchRuntime, forgetRuntime, runtimeStatus } from './runtime-files.js';
import { RunnerError, type RuntimeStatus } from './types.js';

export const RUNTIMES: Record<LanguageId, string> = { python: 'Python', cpp: 'C++' };

export const megabytes = (bytes: number) => Math.max(Math.round(bytes / 1e6), 1);

export const troubleOf = (error: unknown) =>
  error instanceof RunnerError ? error.code : 'blocked';

/** A runtime on its way to this device. */
export class Download {
  /** `absent` if the site has no such runtime. */
  status: RuntimeStatus | 'absent' | undefined;
  /** From 0 to 1, while it is being fetched. */
  progress: number | undefined;
  trouble: RunnerError['code'] | undefined;
  #controller = new AbortController();
  #fetching: Promise<void> | undefined;

  constructor(
    private readonly runtime: LanguageId,
    private readonly site: string | undefined,
    private readonly changed: () => void,
  ) {
    void this.review();
  }

  async review(): Promise<void> {
    this.status = (await runtimeStatus(this.runtime, this.site)) ?? 'absent';
    this.changed();
  }

  /** Never rejects: `trouble` says what went wrong. */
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
    await forgetRuntime(this.runtime, this.site);
    await this.review();
  }

  async #fetch(): Promise<void> {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const onProgress = (fraction: number) => {
      this.progress = fraction;
      this.changed();
    };
    this.trouble = undefined;
    onProgress(0);
    try {
      await fetchRuntime(this.runtime, this.site, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.trouble = troubleOf(error);
    }
    await this.review();
    this.progress = undefined;
    this.changed();
  }
}
