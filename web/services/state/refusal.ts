import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { toRemark } from '../core/core.js';

/** Why the last use of one control was refused. Its view shows `reason` beside that control. */
export class Refusal extends Store<{ reason: Reason | undefined }> {
  constructor() {
    super({ reason: undefined });
  }

  get reason(): Reason | undefined {
    return this.state.reason;
  }

  show(reason: Reason): void {
    this.update({ reason });
  }

  withdraw(): void {
    if (this.reason) this.update({ reason: undefined });
  }

  /** Runs an action, and keeps its error as the reason. Success withdraws the last one. */
  async attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await action();
      this.withdraw();
      return result;
    } catch (error) {
      this.show(toRemark(error));
      return undefined;
    }
  }
}
