// Which cells of the table hold the model's program or a classmate's. It is quick, and not stored.
import { isShallowEqual } from '../../../lib/objects.js';
import { Store } from '../../../lib/store.js';
import type { Core } from '../../../services/core/core.js';
import type { ProblemCatalogue } from '../../../services/variants/problem-catalogue.js';
import { codeOf } from './attempts.js';
import type { Cell } from './cell.js';
import { plainName } from './labels.js';
import type { Row } from './rows.js';
import { findSimilar } from './similarity/similarity.js';
import type { ComparedProgram, Similarity } from './similarity/types.js';

type Compared = ComparedProgram & { rowKey: string };

function comparedIn(rows: Row[], column: string): Compared[] {
  return rows.flatMap(({ key, name, cells }) => {
    const cell = cells.find((each) => each?.column === column);
    if (!cell || !codeOf(cell.shown).trim()) return [];
    const { shown, problem } = cell;
    const language = shown.kind === 'program' ? shown.source.coding : (shown.fileName ?? '');
    return { rowKey: key, student: plainName(name), problem, language, code: codeOf(shown) };
  });
}

const areSame = (a: Compared[], b: Compared[] | undefined) =>
  a.length === b?.length && a.every((each, i) => isShallowEqual(each, b[i]));

export class SimilarCells extends Store<{
  /** By column, and then by the row's key. */
  found: ReadonlyMap<string, ReadonlyMap<string, Similarity | undefined>>;
}> {
  readonly #compared = new Map<string, Compared[]>();

  constructor(
    private readonly core: Core,
    private readonly catalogue: ProblemCatalogue,
  ) {
    super({ found: new Map() });
  }

  get({ key }: Row, { column }: Cell): Similarity | undefined {
    return this.state.found.get(column)?.get(key);
  }

  /** Compares only the columns whose programs have changed. */
  refresh(rows: Row[], columns: string[]): void {
    for (const column of columns) {
      const programs = comparedIn(rows, column);
      if (areSame(programs, this.#compared.get(column))) continue;
      this.#compared.set(column, programs);
      void this.#compare(column, programs);
    }
  }

  async #compare(column: string, programs: Compared[]): Promise<void> {
    // A variant's starters come with it.
    for (const { problem } of programs) await this.catalogue.load(problem);
    // Offline there are no models to compare with, and so no flags.
    const similar = await findSimilar(this.core, programs).catch(() => []);
    if (this.#compared.get(column) !== programs) return;
    const byRow = new Map(programs.map(({ rowKey }, i) => [rowKey, similar[i]]));
    this.update({ found: new Map(this.state.found).set(column, byRow) });
  }
}
