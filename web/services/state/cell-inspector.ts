import type { Cell, Mark } from '../../../wasm/types.js';
import { LatestRequest } from '../../lib/latest-request.js';
import type { Core } from '../core/core.js';
import { SLOW_DELAY_MS } from './pending-answer.js';

/** Asks the core why a cell is drawn as it is. Only the latest question is answered. */
export class CellInspector {
  readonly #requests = new LatestRequest();

  /** `onMark` also gets no mark when the reply is slow, so that an old explanation does not linger. */
  constructor(
    private readonly core: Core,
    private readonly onMark: (cell: Cell, mark: Mark | undefined) => void,
  ) {}

  cancel(): void {
    this.#requests.cancel();
  }

  async inspect(problem: string, input: string, part: number, cell: Cell): Promise<void> {
    const signal = this.#requests.next();
    const timer = setTimeout(() => signal.aborted || this.onMark(cell, undefined), SLOW_DELAY_MS);
    const mark = await this.core
      .call('inspect', [problem, input, part, cell], { signal })
      .catch(() => undefined);
    clearTimeout(timer);
    if (!signal.aborted) this.onMark(cell, mark);
  }
}
