// What makes the element a page: the address, the title, drafts and settings.

import type { Shell } from '../../features/feature.js';
import { LAB, NEW_LAB, withOptions } from '../../features/lab/work.js';
import { type Key, Translator } from '../../lib/translator.js';
import type { Workbench } from '../../services/state/app-state.js';
import { OPTION_NAMES, type OptionName, readOptions } from '../../services/state/options.js';
import { fromFragment, toFragment } from '../../services/storage/link.js';
import { watchLocal } from '../../services/storage/local.js';
import { isSameWork, type Snapshot } from '../../services/storage/snapshot.js';
import type { SeaBattleElement } from '../element/sea-battle.js';
import type { OfflineSupport } from './offline.js';
import { eraseWork, loadDraft, loadSettings, saveDraft, saveSettings } from './storage.js';

const SAVE_DELAY_MS = 250;
/** Past these, the address bar no longer follows the work. "Share a link" goes further. */
const LONGEST_FRAGMENT = 20_000;
const LONGEST_INPUT_IN_ADDRESS = 200_000;

/** The shell applies these itself, as they may displace a draft. */
const OPENED_BY_SHELL: OptionName[] = [
  'problem',
  'input',
  'state',
  'tab',
  'mode',
  'fleet',
  'touching',
  'coding',
  'code',
];

/** Marks an address as written by this page from the user's own draft. A copy of it has no mark. */
const OWN_ADDRESS = 'seabattle:own';

export class PageShell implements Shell {
  #bench: Workbench | undefined;
  /** The problem whose work must not replace the draft: it came in a link, or is outdated. */
  #borrowed: string | undefined;
  #unsaved: Snapshot | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #addressVersion = 0;
  readonly #parameters = new URLSearchParams(location.search);
  readonly #chosen = { lang: '', theme: '' };

  constructor(
    private readonly element: SeaBattleElement,
    readonly offline: OfflineSupport,
  ) {
    const { lang, theme } = loadSettings();
    const defaults: Record<string, string | undefined> = { lang, theme };
    // A link to one problem still offers the others.
    const named = this.#parameters.get('problem') ?? '';
    if (/[\s,]/.test(named) && !this.#parameters.has('problems'))
      this.#parameters.set('problems', named);
    Object.assign(defaults, { problems: 'all', remember: '' });
    // The address comes to hold an input in any case, so the kind of exercise is settled now.
    if (this.#isExercise && !this.#options.task) {
      const hasInput =
        location.hash || ['input', 'state'].some((name) => this.#parameters.has(name));
      this.#parameters.set('exercise', hasInput ? 'answer' : 'program');
    }
    for (const name of OPTION_NAMES) {
      const value = this.#parameters.get(name) ?? defaults[name];
      if (value !== undefined && !OPENED_BY_SHELL.includes(name)) element.setAttribute(name, value);
    }
    this.#chosen.lang = element.getAttribute('lang') ?? '';
    this.#chosen.theme = element.getAttribute('theme') ?? '';

    addEventListener('hashchange', () => void this.#openLink());
    watchLocal('draft', (problem) => this.#yieldDraft(problem));
    watchLocal('erased', () => void this.#reloadBare());
    addEventListener('pagehide', () => this.saveNow());
    document.addEventListener('visibilitychange', () => this.saveNow());
  }

  async start(bench: Workbench): Promise<void> {
    this.#bench = bench;
    this.offline.start((reload) => this.#offerUpdate(reload));
    // An exercise is set on the coach's input, not on the student's draft.
    if (!this.#isExercise) bench.recall = loadDraft;
    if (history.state !== OWN_ADDRESS && (await this.#openLink())) return;

    const first = bench.problems[0]?.id ?? '';
    const input = this.#parameters.get('input') ?? undefined;
    const code = this.#parameters.get('code');
    // A link must mean the same to everyone, whatever each had open last.
    const isBare = input === undefined && code === null && !this.#isExercise;
    const last = isBare ? loadSettings().problem : undefined;
    const { problem = last ?? first, tab, coding } = this.#options;
    if (tab === 'lab') return this.#openLab(bench);
    if (input !== undefined) this.#borrow(problem, { input }, 'link.visiting');
    if (!bench.open(problem, input)) {
      const complaint = bench.notices.get('unknown');
      bench.open(first);
      bench.notify('unknown', complaint);
    }
    if (coding) bench.setCoding(coding);
    if (code !== null) bench.welcome(code);
    if (tab) bench.showTab(tab);
  }

  changed(): void {
    const snapshot = this.#bench?.snapshot;
    if (this.#unsaved && this.#unsaved.problem !== snapshot?.problem) this.saveNow();
    this.#unsaved = snapshot;
    this.#addressVersion++;
    this.#showInDocument();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.saveNow();
      void this.#showInAddress();
    }, SAVE_DELAY_MS);
  }

  saveNow(): void {
    const snapshot = this.#unsaved;
    this.#unsaved = undefined;
    if (!snapshot || !this.#isOwn(snapshot)) return;
    saveSettings({ problem: snapshot.problem });
    const isLost = !saveDraft(snapshot) && !this.#isUntouched(snapshot);
    this.#bench?.notify('unsaved', isLost ? { says: { key: 'draft.unsaved' } } : undefined);
  }

  drafts(): Record<string, Snapshot> {
    this.saveNow();
    const ids = [...(this.#bench?.problems.map(({ id }) => id) ?? []), LAB];
    const made = ids
      .flatMap((id) => loadDraft(id) ?? [])
      .filter((draft) => !this.#isUntouched(draft));
    return Object.fromEntries(made.map((draft) => [draft.problem, draft]));
  }

  replaceDraft(draft: Snapshot): void {
    const bench = this.#bench;
    this.saveNow();
    saveDraft(draft);
    if (!bench || !this.#isOwn(draft)) return;
    if (draft.problem === bench.surface?.id) bench.restore({ ...draft, tab: bench.tab });
    else bench.forget(draft.problem);
  }

  startAfresh(): void {
    this.#unsaved = undefined;
    eraseWork();
    void this.#reloadBare();
  }

  /** Loads the page again with none of the student's work, in storage or in the address. */
  async #reloadBare(): Promise<void> {
    const { snapshot, asksAnswer } = this.#bench ?? {};
    this.#bench = undefined;
    this.#unsaved = undefined;
    this.#addressVersion++;
    const kept = new URLSearchParams(this.#parameters);
    for (const name of OPENED_BY_SHELL) kept.delete(name);
    let fragment: string | undefined;
    if (snapshot && this.#isExercise) {
      const { problem, input, part } = snapshot;
      kept.set('problem', problem);
      if (asksAnswer) fragment = await toFragment({ problem, input, part }, Infinity);
    }
    history.replaceState(null, '', `?${kept}${fragment ? `#${fragment}` : ''}`);
    location.reload();
  }

  #isUntouched(draft: Snapshot): boolean {
    const { opening = '' } = this.#bench?.problems.find(({ id }) => id === draft.problem) ?? {};
    return isSameWork(draft, { input: opening });
  }

  get #options() {
    return readOptions((name) => this.#parameters.get(name));
  }

  get #isExercise(): boolean {
    return this.#options.exercise;
  }

  #offerUpdate(reload: () => void): void {
    const run = async () => {
      this.saveNow();
      await this.#showInAddress();
      reload();
    };
    this.#bench?.notify('update', {
      says: { key: 'update.ready' },
      actions: [{ label: 'update.reload', run }],
    });
  }

  #isOwn({ problem }: Pick<Snapshot, 'problem'>): boolean {
    return problem !== this.#borrowed && !this.#isExercise;
  }

  /** Says whether the address held work, and it was opened. */
  async #openLink(): Promise<boolean> {
    const bench = this.#bench;
    const fragment = location.hash.slice(1) || this.#parameters.get('state');
    if (!bench || !fragment) return false;
    const content = await fromFragment(fragment);
    bench.notify('link', 'fault' in content ? { says: { key: content.fault } } : undefined);
    if ('fault' in content) return false;
    this.saveNow();
    this.#giveBack();
    this.saveNow();
    const { snapshot } = content;
    this.#borrow(snapshot.problem, snapshot, 'link.visiting');
    return bench.restore({ ...snapshot, tab: this.#options.tab ?? snapshot.tab });
  }

  #openLab(bench: Workbench): void {
    const lab = withOptions(NEW_LAB, Object.fromEntries(this.#parameters));
    if (['input', 'mode', 'fleet', 'touching'].some((name) => this.#parameters.has(name))) {
      this.#borrow(LAB, { input: '', lab }, 'link.visiting');
      bench.restore({ problem: LAB, lab });
    } else {
      bench.open(LAB);
    }
  }

  /** Another tab has stored a draft, which this tab's older work must not overwrite. */
  #yieldDraft(problem: string): void {
    const snapshot = this.#bench?.snapshot;
    if (!snapshot || !this.#isOwn({ problem })) return;
    if (problem !== snapshot.problem) this.#bench?.forget(problem);
    else if (!this.#borrowed) this.#borrow(problem, snapshot, 'draft.elsewhere');
    if (problem === this.#borrowed) this.changed();
  }

  #borrow(problem: string, work: Partial<Snapshot>, reason: Key): void {
    const draft = loadDraft(problem);
    // With no draft to protect, the link's work simply becomes the draft.
    const isSafe = !draft || this.#isUntouched(draft) || isSameWork(draft, work);
    if (isSafe || this.#isExercise) return;
    this.#borrowed = problem;
    const keep = () => {
      this.#bench?.open(problem);
      this.#borrowed = undefined;
      this.#bench?.notify('borrowed');
      this.changed();
    };
    this.#bench?.notify('borrowed', {
      says: { key: reason },
      actions: [
        { label: 'link.back', run: () => this.#giveBack() },
        { label: 'link.keep', run: keep },
      ],
      permanent: true,
    });
  }

  #giveBack(): void {
    const problem = this.#borrowed;
    if (!problem) return;
    this.saveNow();
    this.#borrowed = undefined;
    this.#bench?.notify('borrowed');
    this.#bench?.restore({ ...loadDraft(problem), problem });
  }

  #showInDocument(): void {
    const { element } = this;
    const t = Translator.for(element.language);
    const problem = this.#bench?.surface?.id;
    const title = `${problem ? `${t.title(problem)} · ` : ''}${t.text('app.name')}`;
    const page = document.documentElement;
    if (document.title !== title) {
      document.title = title;
      document.querySelector('h1')?.replaceChildren(title);
    }
    if (page.lang !== t.language) page.lang = t.language;
    const theme = element.getAttribute('theme') ?? 'auto';
    if (page.dataset.theme !== theme) page.dataset.theme = theme;

    for (const name of ['lang', 'theme'] as const) {
      const value = element.getAttribute(name) ?? '';
      if (value === this.#chosen[name]) continue;
      this.#chosen[name] = value;
      saveSettings({ [name]: value });
      if (this.#parameters.has(name)) this.#parameters.set(name, value);
    }
  }

  async #showInAddress(): Promise<void> {
    const snapshot = this.#bench?.snapshot;
    if (!snapshot) return;
    const version = this.#addressVersion;
    const fits =
      (this.#bench?.surface?.input.length ?? 0) + snapshot.attempt.length <=
      LONGEST_INPUT_IN_ADDRESS;
    const fragment = fits ? await toFragment(snapshot, LONGEST_FRAGMENT) : undefined;
    const isOwn = this.#isOwn(snapshot);
    // The link that borrowed work came in is the only copy of it.
    if (version !== this.#addressVersion || (!fragment && !isOwn)) return;

    const parameters = this.#parameters;
    parameters.set('problem', snapshot.problem);
    for (const name of OPENED_BY_SHELL.filter((each) => each !== 'problem'))
      parameters.delete(name);
    const isSaved = isOwn && !this.#bench?.notices.has('unsaved');
    const address = `?${parameters}${fragment ? `#${fragment}` : ''}`;
    history.replaceState(isSaved ? OWN_ADDRESS : null, '', address);
  }
}
