import { without } from '../../lib/objects.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import type { Key } from '../../lib/translator.js';
import { toRemark } from '../core/core.js';

/** A line above the board that stays until it is dismissed or withdrawn. */
export interface Notice {
  text: Reason;
  actions?: { label: Key; run(): unknown }[];
  permanent?: boolean;
}

export const MISSING_PART: Notice = { text: { key: 'app.missing-part' }, permanent: true };

/** At most one notice for each topic. */
export class Notices extends Store<{ byTopic: Record<string, Notice> }> {
  constructor() {
    super({ byTopic: {} });
  }

  /** With no notice, withdraws the one of that topic. */
  set(topic: string, notice: Notice | undefined): void {
    const { byTopic } = this.state;
    if (notice) this.update({ byTopic: { ...byTopic, [topic]: notice } });
    else if (topic in byTopic) this.update({ byTopic: without(byTopic, topic) });
  }

  dismiss(topic: string): void {
    this.set(topic, undefined);
  }

  /** Says why the user's last action was refused. */
  refuse(text: Notice['text']): void {
    this.set('refused', { text });
  }

  withdrawRefusal(): void {
    this.dismiss('refused');
  }

  /** Runs an action, and shows its error as a refusal. Success withdraws the last refusal. */
  async attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await action();
      this.withdrawRefusal();
      return result;
    } catch (error) {
      this.refuse(toRemark(error));
      return undefined;
    }
  }
}
