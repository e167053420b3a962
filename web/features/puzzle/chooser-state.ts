import type { Reason } from '../../lib/reason.js';
import { Store } from '../../lib/store.js';
import { toRemark } from '../../services/core/core.js';
import type { Entry, PuzzleInfo } from './formats.js';
import { type Recipe, SIDES } from './recipes.js';

/** The size and the level of the next puzzle, and how the last attempt to open one stands. */
export class ChooserState extends Store<{
  recipe: Recipe;
  isOpening: boolean;
  refusal: Reason | undefined;
  /** Deleted since the dialog opened. They stay in its list, to be put back. */
  removed: Entry[];
}> {
  #attempts = 0;

  constructor() {
    super({
      recipe: { side: 8, level: 'easy' },
      isOpening: false,
      refusal: undefined,
      removed: [],
    });
  }

  setRemoved(removed: Entry[]): void {
    this.update({ removed });
  }

  choose(change: Partial<Recipe>): void {
    this.update({ recipe: { ...this.state.recipe, ...change }, refusal: undefined });
  }

  /** Takes the size and the level of a puzzle that the generator has made. */
  chooseLike({ puzzle, level }: PuzzleInfo): void {
    const side = SIDES.find((each) => each === puzzle.rowSums.length);
    this.choose(side && level ? { side, level } : {});
  }

  /** Resolves to whether `open` succeeded. One that is cancelled is no refusal. */
  async attempt(open: () => Promise<void>): Promise<boolean> {
    const attempt = ++this.#attempts;
    this.update({ isOpening: true, refusal: undefined });
    try {
      await open();
      return true;
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) this.update({ refusal: toRemark(error) });
      return false;
    } finally {
      if (attempt === this.#attempts) this.update({ isOpening: false });
    }
  }
}
