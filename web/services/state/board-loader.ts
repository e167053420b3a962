import { LatestRequest } from '../../lib/latest-request.js';
import { Lazy } from '../../lib/lazy.js';
import type { ProblemCatalogue, VariantFault } from '../variants/problem-catalogue.js';
import type { BoardKind } from './board-state.js';
import { MISSING_PART, type Notice, type Notices } from './notices.js';
import type { Options } from './options.js';

type CreateBoard = Awaited<ReturnType<BoardKind['load']>>;

const noticeOf = (fault: VariantFault): Notice =>
  fault === 'download' ? MISSING_PART : { text: fault };

/** Downloads what a variant or a feature's own board needs before it opens, and reports a failure. */
export class BoardLoader {
  readonly #modules: Map<string, Lazy<CreateBoard>>;
  readonly #loads = new LatestRequest();

  constructor(
    kinds: readonly BoardKind[],
    private readonly problems: ProblemCatalogue,
    private readonly notices: Notices,
  ) {
    this.#modules = new Map(kinds.map(({ id, load }) => [id, new Lazy(load)]));
  }

  /** The ids of the features' own boards. */
  get ownBoardIds(): string[] {
    return [...this.#modules.keys()];
  }

  isOwnBoard(id: string): boolean {
    return this.#modules.has(id);
  }

  /** Another board has been opened, so the one that is loading must not take its place. */
  cancel(): void {
    this.#loads.cancel();
  }

  /** Resolves to false if the download fails. */
  async preload(id = ''): Promise<boolean> {
    const module = this.#modules.get(id);
    const hasFailed = module
      ? !(await module.load())
      : (await this.problems.load(id)) === 'download';
    if (hasFailed) this.notices.set('part', MISSING_PART);
    return !hasFailed;
  }

  /** Loads the variants that the options list, and reports the first that is refused. */
  async loadOffered({ problem, problems = [] }: Options): Promise<void> {
    const faults = await Promise.all(problems.map((id) => this.problems.load(id)));
    // The one to open reports its own fault.
    const fault = faults.find((each, i) => each && problems[i] !== problem);
    this.notices.set('offered', fault && noticeOf(fault));
  }

  /** Resolves to false if it is refused, does not download, or is cancelled. */
  async loadVariant(id: string): Promise<boolean> {
    const signal = this.#loads.next();
    const fault = await this.problems.load(id);
    if (fault && !signal.aborted) this.notices.set('unknown', noticeOf(fault));
    return !fault && !signal.aborted;
  }

  /** Resolves to undefined if there is no such board, it does not download, or it is cancelled. */
  async loadOwnBoard(id: string): Promise<CreateBoard | undefined> {
    const module = this.#modules.get(id);
    if (!module) {
      const args = { id: id.slice(0, 40) };
      this.notices.set('unknown', { text: { key: 'option.unknown-problem', args } });
      return undefined;
    }
    const signal = this.#loads.next();
    await this.preload(id);
    return signal.aborted ? undefined : module.state.value;
  }
}
