import { SeaBattleError, wrapperError } from '../../wasm/error.js';
import type { Remark } from '../../wasm/types.js';

/** A line of work in which only the newest request matters. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the previous request, and returns the signal for the next. */
  next(): AbortSignal {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel(): void {
    this.#controller.abort();
  }
}

export const toRemark = (error: unknown): Remark =>
  (error instanceof SeaBattleError ? error : wrapperError('internal', String(error))).remark;
