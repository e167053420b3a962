import { computed, untracked } from '@preact/signals-core';
import type { FeatureContext } from '../../features/feature.js';
import { randomSeed } from '../../lib/random.js';
import type { AppState } from '../../services/state/app-state.js';
import { PACKED_OPTIONS } from '../../services/state/options.js';
import type { Address } from './address.js';
import type { DraftStore } from './drafts.js';
import { currentEntry, type HistoryEntry, isOwnDraftEntry, writeEntry } from './history-entry.js';
import { openAddress, openLink } from './opening.js';
import { Positions } from './positions.js';

/**
 * Gives each problem, tab and place an entry in the browser's history, and opens it on Back and
 * Forward. An entry says where the user was. The work shown there is the present one, and the
 * entry's fragment is read only if it is a link that the board no longer shows.
 */
export class Navigation {
  readonly #app: AppState;
  readonly #positions: Positions;
  /** The visit that each board is showing. */
  readonly #visits = new Map<string, number>();
  /** The visits whose work is the draft, even if they began with a link. */
  readonly #draftVisits = new Set<number>();
  /** That of the entry on the screen. */
  #key = 0;
  /** How many addresses wait to be opened. The views that they pass through get no entries. */
  #waiting = 0;
  #opened: Promise<void> = Promise.resolve();

  constructor(
    private readonly context: FeatureContext,
    private readonly address: Address,
    private readonly drafts: DraftStore,
  ) {
    this.#app = context.app;
    this.#positions = new Positions(() => context.root);
  }

  /** Opens the address that the page came with. */
  start(): Promise<void> {
    const opened = this.#enqueue(() => this.#openFirst());
    const view = computed(() => this.#app.view);
    view.subscribe(() => this.#waiting === 0 && untracked(() => this.#push()));
    // It also fires for a link that differs from the address only by its fragment.
    addEventListener('popstate', () => void this.#followBrowser());
    return opened;
  }

  /** Writes the present work into the present entry. */
  async showWork(): Promise<void> {
    while (this.#waiting > 0) await this.#opened;
    const { sharedSnapshot, state } = this.#app;
    const { status } = this.drafts;
    const entry = this.#entry(status === 'saved');
    if (!sharedSnapshot || !state.board || !entry) return;
    if (status !== 'linked') this.#draftVisits.add(entry.visit);
    await this.address.show(entry, sharedSnapshot, state.board.input, status);
  }

  async #followBrowser(): Promise<void> {
    if (this.#waiting === 0) this.#positions.save(this.#key);
    this.context.overlays.closeDialog();
    const entry = currentEntry();
    await this.#enqueue(() => this.#openCurrent());
    // The entry may hold older work. If the view is the same, no change of state will replace it.
    if (entry && this.#waiting === 0 && entry.problem === this.#app.state.board?.id)
      await this.showWork();
  }

  #enqueue(open: () => Promise<void>): Promise<void> {
    this.address.cancel();
    this.#waiting++;
    const run = async () => {
      try {
        await open();
      } finally {
        this.#waiting--;
      }
      // With another address waiting, the present entry is already that one's.
      if (this.#waiting === 0) writeEntry('replaceState', this.#entry(isOwnDraftEntry()));
    };
    this.#opened = this.#opened.then(run, run);
    return this.#opened;
  }

  async #openFirst(): Promise<void> {
    const entry = currentEntry();
    const { fragment, options, values } = this.address;
    this.#key = entry?.key ?? randomSeed();
    if (entry) this.#visits.set(entry.problem, entry.visit);
    await openAddress(this.#app, this.drafts, {
      fragment: isOwnDraftEntry() ? undefined : fragment,
      options,
      values,
    });
    if (entry && entry.problem === this.#app.state.board?.id) await this.#app.showTab(entry.tab);
  }

  async #openCurrent(): Promise<void> {
    const entry = currentEntry();
    const key = entry?.key ?? randomSeed();
    this.#key = key;
    this.address.readAgain();
    for (const { name } of PACKED_OPTIONS) {
      const packed = this.address.options[name];
      if (packed !== this.#app.options[name]) this.context.setOption(name, packed ?? '');
    }
    await (entry ? this.#reopen(entry) : this.#openNewLink());
    this.#positions.restore(key);
  }

  async #openNewLink(): Promise<void> {
    const { fragment, options } = this.address;
    const isOpened = await openLink(this.#app, this.drafts, fragment, options.tab);
    if (isOpened) this.#visits.delete(this.#app.state.board?.id ?? '');
  }

  async #reopen({ problem, tab, visit, isOwnDraft }: HistoryEntry): Promise<void> {
    if (this.#visits.get(problem) !== visit) {
      this.#visits.set(problem, visit);
      if (isOwnDraft || this.#draftVisits.has(visit)) this.drafts.closeLink(problem);
      else await openLink(this.#app, this.drafts, this.address.fragment, undefined);
    }
    await this.#app.open(problem, undefined, tab);
  }

  #push(): void {
    const left = currentEntry();
    this.#positions.save(this.#key);
    this.#key = randomSeed();
    const entry = this.#entry(false);
    if (!entry) return;
    // The link that other work came in may be the only copy of it.
    const keepsLink = left?.visit === entry.visit && this.drafts.status === 'linked';
    this.address.add(entry, keepsLink ? this.address.fragment : undefined);
    this.#positions.restore(entry.key);
  }

  #entry(isOwnDraft: boolean): HistoryEntry | undefined {
    const { board, tab } = this.#app.state;
    if (!board) return undefined;
    const visit = this.#visits.get(board.id) ?? randomSeed();
    this.#visits.set(board.id, visit);
    return { key: this.#key, problem: board.id, tab, visit, isOwnDraft };
  }
}
