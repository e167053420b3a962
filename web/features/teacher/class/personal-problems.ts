import { Store } from '../../../lib/store.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { nameKey, problemsFor } from '../../../services/assignment/personal.js';
import type { Core } from '../../../services/core/core.js';

const keyOf = ({ problems }: Assignment, name: string) => JSON.stringify([problems, nameKey(name)]);

/** Each student's variants, worked out from the name. The ids in a file are never trusted. */
export class PersonalProblems extends Store<{
  known: ReadonlyMap<string, string[]>;
  /** The ids whose rules depend on the name. The others differ only in their tests. */
  drawn: ReadonlySet<string>;
}> {
  constructor(private readonly core: Core) {
    super({ known: new Map(), drawn: new Set() });
  }

  get(assignment: Assignment, name: string): string[] | undefined {
    return assignment.personal
      ? this.state.known.get(keyOf(assignment, name))
      : assignment.problems;
  }

  /** Rejects with the core's reason. */
  async load(assignment: Assignment, name: string): Promise<void> {
    if (this.get(assignment, name)) return;
    const problems = await problemsFor(this.core, assignment, name);
    const haveOwnRules = (ids: string[]) =>
      Promise.all(ids.map(async (id) => (await this.core.call('problemInfo', [id])).hasOwnRules));
    const [set, own] = [await haveOwnRules(assignment.problems), await haveOwnRules(problems)];
    this.update({
      known: new Map(this.state.known).set(keyOf(assignment, name), problems),
      drawn: new Set([...this.state.drawn, ...problems.filter((_, i) => own[i] && !set[i])]),
    });
  }
}
