import type { ProblemInfo } from '../../../wasm/types.js';
import { isVariantId } from '../../lib/problem-id.js';
import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { type Core, toRemark } from '../core/core.js';

/** Why a variant could not be loaded. `download` may succeed another time. */
export type VariantFault = 'download' | Reason;

/** The stock problems, and the variants that have been asked for. */
export class ProblemCatalogue extends Store<{
  stock: ProblemInfo[];
  /** By each id that a variant was asked for with, and by its canonical id. */
  variants: ReadonlyMap<string, ProblemInfo>;
}> {
  readonly #requested = new Set<string>();

  constructor(private readonly core: Core) {
    super({ stock: [], variants: new Map() });
  }

  get stock(): ProblemInfo[] {
    return this.state.stock;
  }

  async loadStock(): Promise<void> {
    this.update({ stock: await this.core.call('allProblems', []) });
  }

  /** A variant is found once it is loaded. Its `id` is the canonical one, under which work is kept. */
  find(id: string): ProblemInfo | undefined {
    return this.stock.find((problem) => problem.id === id) ?? this.state.variants.get(id);
  }

  needsLoading(id: string): boolean {
    return isVariantId(id) && !this.state.variants.has(id);
  }

  /** Returns `ids` to a view that names them. Each variant loads once, and the view renders again. */
  request(ids: string[]): string[] {
    for (const id of ids) {
      if (!this.needsLoading(id) || this.#requested.has(id)) continue;
      this.#requested.add(id);
      void this.load(id);
    }
    return ids;
  }

  /** Loads a variant with its texts and starters. Any other id needs nothing. */
  async load(id: string): Promise<VariantFault | undefined> {
    if (!this.needsLoading(id)) return undefined;
    const files = await import('./variant-files.js').catch(() => undefined);
    try {
      const loaded = await files?.loadVariant(this.core, id);
      if (!loaded) return 'download';
      const info = this.find(loaded.id) ?? loaded;
      this.update({ variants: new Map(this.state.variants).set(id, info).set(info.id, info) });
      return undefined;
    } catch (error) {
      const remark = toRemark(error);
      return remark.code === 'not-loaded' ? 'download' : remark;
    }
  }
}
