/** A series of requests of which only the newest matters. */
export class LatestRequest {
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
