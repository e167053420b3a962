import { without } from '../../lib/objects.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import type { Key } from '../../lib/translator.js';

/** A line about the page as a whole, which stays until it is dismissed or withdrawn. */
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
}
