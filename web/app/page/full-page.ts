// Makes the element a page: connects it to the address, the drafts, the settings and offline use.
import { computed, effect } from '@preact/signals-core';
import type { Offline, Page } from '../../features/feature.js';
import { isShallowEqual } from '../../lib/objects.js';
import type { AppState } from '../../services/state/app-state.js';
import { eraseLocal, watchLocal, writeLocal } from '../../services/storage/local.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import type { ElementContext } from '../element/context.js';
import { Address } from './address.js';
import { updateDocument } from './document.js';
import { DraftStore } from './drafts.js';
import { OfflineSupport } from './offline.js';
import { openAddress, openLink } from './opening.js';
import { loadSettings, saveSettings } from './settings.js';

const SAVE_DELAY_MS = 250;

/** The entry that tells other tabs, which still hold the work, that it has been erased. */
const ERASED = 'erased:at';

export class FullPage implements Page {
  readonly drafts: DraftStore;
  readonly #app: AppState;
  readonly #address = new Address();
  readonly #offline: OfflineSupport;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopSaving: (() => void) | undefined;

  constructor(
    private readonly context: ElementContext,
    readonly isSingleFile: boolean,
  ) {
    this.#app = context.app;
    this.#app.noteFullPage();
    this.#offline = new OfflineSupport(isSingleFile);
    this.drafts = new DraftStore(context.app, this.#address.options.exercise);
    const { lang, theme } = loadSettings();
    const attributes = { lang, theme, problems: 'all', remember: '', ...this.#address.attributes };
    for (const [name, value] of Object.entries(attributes))
      if (value !== undefined) context.setOption(name, value);
  }

  get offline(): Offline {
    return this.#offline.state;
  }

  connect(): void {
    const app = this.#app;
    effect(() => updateDocument(this.context.t, app.state.board?.id, app.options.theme));
    this.#rememberChoice('lang');
    this.#rememberChoice('theme');
    this.#saveOnChange();
    addEventListener('hashchange', () => app.state.problems.length > 0 && void this.#openLink());
    watchLocal((name) => name === ERASED && void this.#reloadWithoutWork());
    addEventListener('pagehide', () => this.drafts.save());
    document.addEventListener('visibilitychange', () => this.drafts.save());
  }

  async start(): Promise<void> {
    this.#offline.start((reload) => this.#offerUpdate(reload));
    const { fragment, isOwnDraft, options, values } = this.#address;
    await openAddress(this.#app, this.drafts, {
      fragment: isOwnDraft ? undefined : fragment,
      options,
      values,
    });
  }

  eraseWork(): void {
    const { lang, theme } = loadSettings();
    eraseLocal();
    saveSettings({ lang, theme });
    writeLocal(ERASED, { time: Date.now() });
    void this.#reloadWithoutWork();
  }

  #openLink(): Promise<boolean> {
    const { fragment, options } = this.#address;
    return openLink(this.#app, this.drafts, fragment, options.tab);
  }

  /** Stores the option when the user changes it. The value that the page came with is not stored. */
  #rememberChoice(name: 'lang' | 'theme'): void {
    let last = this.#app.options[name];
    computed(() => this.#app.options[name]).subscribe((value) => {
      if (value === last) return;
      last = value;
      saveSettings({ [name]: value });
      this.#address.updateOption(name, value ?? '');
    });
  }

  #saveOnChange(): void {
    let last: { snapshot?: Snapshot; view?: string } = {};
    this.#stopSaving = effect(() => {
      const { snapshot, options } = this.#app;
      // All that the address shows, beside the work itself.
      const view = `${options.lang} ${options.theme} ${this.drafts.status}`;
      if (!snapshot || (view === last.view && isShallowEqual(snapshot, last.snapshot))) return;
      last = { snapshot, view };
      this.#address.cancel();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#saveNow(), SAVE_DELAY_MS);
    });
  }

  async #saveNow(): Promise<void> {
    const { sharedSnapshot, state } = this.#app;
    this.drafts.save();
    if (sharedSnapshot && state.board)
      await this.#address.show(sharedSnapshot, state.board.input, this.drafts.status);
  }

  async #reloadWithoutWork(): Promise<void> {
    const { snapshot, asksAnswer, options } = this.#app;
    this.#stopSaving?.();
    clearTimeout(this.#timer);
    this.drafts.stop();
    await this.#address.reset(options.exercise ? snapshot : undefined, asksAnswer);
    location.reload();
  }

  #offerUpdate(reload: () => void): void {
    this.#app.notices.set('update', {
      text: { key: 'update.ready' },
      actions: [{ label: 'update.reload', run: () => this.#saveNow().then(reload) }],
    });
  }
}
