import { computed, effect, untracked } from '@preact/signals-core';
import { LatestRequest } from '../../lib/latest-request.js';
import { problemLetter } from '../../lib/problem-letter.js';
import { Store } from '../../lib/store.js';
import { until } from '../../lib/until.js';
import type { Core } from '../core/core.js';
import { FULL_POINTS } from '../progress/problem-progress.js';
import type { ProgressStore } from '../progress/progress-store.js';
import { MISSING_PART } from '../state/notices.js';
import type { Options } from '../state/options.js';
import type { WorkStorage } from '../storage/work-storage.js';
import type { ProblemCatalogue } from '../variants/problem-catalogue.js';
import type { AssignmentStatus, StudentAssignment } from './student-assignment.js';
import { cleanName, NAME_ID, NAME_TABLE } from './student-name.js';

interface App {
  readonly options: Options;
  readonly state: { isRunning: boolean };
  readonly storage: WorkStorage;
  readonly problems: ProblemCatalogue;
  readonly progress: ProgressStore;
}

/** The assignment that the options name. It follows them and the student's name. */
export class AssignmentState extends Store<{
  /** The value of the option that `status` is for. */
  packed?: string | undefined;
  status?: AssignmentStatus | undefined;
}> {
  readonly #loads = new LatestRequest();

  constructor(
    private readonly app: App,
    private readonly core: Core,
  ) {
    super({});
    const packed = computed(() =>
      app.state.isRunning && app.problems.stock.length > 0 ? app.options.assignment : undefined,
    );
    const name = computed(() => this.name);
    effect(() => {
      const [wanted, student] = [packed.value, packed.value === undefined ? '' : name.value];
      if (wanted !== undefined) untracked(() => void this.#load(wanted, student));
      return () => this.#loads.cancel();
    });
  }

  get isSet(): boolean {
    return this.app.options.assignment !== undefined;
  }

  /** Undefined with no assignment, and while it loads. */
  get status(): AssignmentStatus | undefined {
    const { packed, status } = this.state;
    return packed === this.app.options.assignment ? status : undefined;
  }

  get current(): StudentAssignment | undefined {
    const { status } = this;
    return status?.kind === 'ready' ? status.current : undefined;
  }

  /** True while it loads, waits for a name, or has failed. No problem is shown then. */
  get isPending(): boolean {
    return this.isSet && !this.current;
  }

  /** The host's name for the student, or else the one typed on this device. */
  get name(): string | undefined {
    const { options, storage } = this.app;
    return cleanName(options.student ?? storage.get(NAME_TABLE, NAME_ID)?.name ?? '') || undefined;
  }

  get points(): { earned: number; total: number } {
    const problems = this.current?.problems ?? [];
    const earned = problems.reduce((sum, id) => sum + this.app.progress.points(id), 0);
    return { earned, total: problems.length * FULL_POINTS };
  }

  /** Whether the board with this canonical id may be opened. */
  allows(id: string): boolean {
    return !this.isSet || Boolean(this.current?.problems.includes(id));
  }

  /** What stands before its title: `B. `, or `B, D. ` for one that was drawn twice. */
  prefixOf(id: string): string {
    const problems = this.current?.problems ?? [];
    const letters = problems.flatMap((each, index) => (each === id ? problemLetter(index) : []));
    return letters.length > 0 ? `${letters.join(', ')}. ` : '';
  }

  /** The id whose title and subtitle name this problem. */
  titleId(id: string): string {
    const { current } = this;
    return current?.titleIds[current.problems.indexOf(id)] ?? id;
  }

  setName(name: string): void {
    // The form must not seem to ignore the name while its variants load.
    if (!this.current) this.update({ status: undefined });
    this.app.storage.set(NAME_TABLE, NAME_ID, { name });
  }

  /** Never resolves for an assignment that stays failed. */
  whenReady(): Promise<void> {
    return until(() => !this.isPending);
  }

  async #load(packed: string, student: string | undefined): Promise<void> {
    const signal = this.#loads.next();
    const module = await import('./student-assignment.js').catch(() => undefined);
    if (signal.aborted) return;
    const status: AssignmentStatus = module
      ? await module.resolveAssignment(this.core, this.app.problems, packed, student)
      : { kind: 'failed', fault: { reason: MISSING_PART.text } };
    if (!signal.aborted) this.update({ packed, status });
  }
}
