// Makes the element a page: connects it to the address, the drafts, the settings and offline use.
import { computed, effect } from '@preact/signals-core';
import type { Offline, Page } from '../../features/feature.js';
import { isShallowEqual } from '../../lib/objects.js';
import type { AppState } from '../../services/state/app-state.js';
import { PACKED_OPTIONS } from '../../services/state/options.js';
import { eraseLocal, watchLocal, writeLocal } from '../../services/storage/local.js';
import type { Snapshot } from '../../services/storage/snapshot.js';
import type { ElementContext } from '../element/context.js';
import { Address } from './address.js';
import { followInDocument } from './document.js';
import { DraftStore } from './drafts.js';
import { Navigation } from './navigation.js';
import { OfflineSupport } from './offline.js';
import { loadSettings, saveSettings } from './settings.js';

const SAVE_DELAY_MS = 250;

/** The entry that tells other tabs, which still hold the work, that it has been erased. */
const ERASED = 'erased:at';

export class FullPage implements Page {
  readonly drafts: DraftStore;
  readonly #app: AppState;
  readonly #address = new Address();
  readonly #navigation: Navigation;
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
    this.#navigation = new Navigation(context, this.#address, this.drafts);
    const { lang, theme } = loadSettings();
    const attributes = { lang, theme, problems: 'all', remember: '', ...this.#address.attributes };
    for (const [name, value] of Object.entries(attributes))
      if (value !== undefined) context.setOption(name, value);
  }

  get offline(): Offline {
    return this.#offline.state;
  }

  connect(): void {
    followInDocument(this.context);
    this.#rememberChoice('lang');
    this.#rememberChoice('theme');
    for (const { name } of PACKED_OPTIONS) {
      computed(() => this.#app.options[name]).subscribe((packed) =>
        this.#address.updateOption(name, packed ?? ''),
      );
    }
    this.#saveOnChange();
    watchLocal((name) => name === ERASED && void this.#reloadWithoutWork());
    addEventListener('pagehide', () => this.drafts.save());
    document.addEventListener('visibilitychange', () => this.drafts.save());
  }

  async start(): Promise<void> {
    this.#offline.start((reload) => this.#offerUpdate(reload));
    await this.#navigation.start();
  }

  eraseWork(): void {
    const { lang, theme } = loadSettings();
    eraseLocal();
    saveSettings({ lang, theme });
    writeLocal(ERASED, { time: Date.now() });
    void this.#reloadWithoutWork();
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
      const { snapshot, options, state } = this.#app;
      // All that the address shows, beside the work itself.
      const view = [
        state.tab,
        options.lang,
        options.theme,
        ...PACKED_OPTIONS.map(({ name }) => options[name]),
        this.drafts.status,
      ].join();
      if (!snapshot || (view === last.view && isShallowEqual(snapshot, last.snapshot))) return;
      last = { snapshot, view };
      this.#address.cancel();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#saveNow(), SAVE_DELAY_MS);
    });
  }

  async #saveNow(): Promise<void> {
    this.drafts.save();
    await this.#navigation.showWork();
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
