import { SignalWatcher } from '@lit-labs/preact-signals';
import { html, LitElement } from 'lit';
import type { Page } from '../../features/feature.js';
import { createSeaBattle } from '../../services/core/shared-core.js';
import { PACKED_OPTIONS } from '../../services/state/options.js';
import { layout } from '../layout.js';
import { findUnknownOption, OPTION_NAMES, readOptions, WORK_OPTIONS } from '../options.js';
import { ElementContext } from './context.js';
import { DarkMode } from './dark-mode.js';
import { type HostRequest, HostRequests } from './host-requests.js';
import { Lifecycle } from './lifecycle.js';
import type { SeaBattleHTMLElement } from './public.js';
import { applyStyles } from './styles.js';
import { ViewFocus } from './view-focus.js';

interface StartablePage extends Page {
  /** Called once the element has the page. */
  connect(): void;
  /** Opens the first board, once the core is up. */
  start(): Promise<void>;
}

/** `<sea-battle>`: the whole app. docs/embedding.md describes its attributes and events. */
export class SeaBattleElement extends SignalWatcher(LitElement) implements SeaBattleHTMLElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class in this getter
    return [...super.observedAttributes, ...OPTION_NAMES];
  }

  /** The package's API, for a page that has the element from a script tag. */
  static readonly createSeaBattle = createSeaBattle;

  readonly #context = new ElementContext(this);
  readonly #app = this.#context.app;
  readonly #features = this.#context.features;
  readonly #requests = new HostRequests(this.#app);
  readonly #darkMode = new DarkMode(this);
  readonly #lifecycle = new Lifecycle(this, {
    start: () => this.#start(),
    suspend: () => this.#suspend(),
    resume: () => this.#resume(),
  });
  #page: StartablePage | undefined;

  constructor() {
    super();
    this.addController(new ViewFocus(this, this.#app));
  }

  get problem(): string {
    return this.#requests.pending.problem ?? this.#app.state.board?.id ?? '';
  }

  set problem(id: string) {
    this.setAttribute('problem', id);
    this.#lifecycle.activate();
  }

  get input(): string {
    return this.#requests.pending.input ?? this.#app.state.board?.input ?? '';
  }

  set input(text: string) {
    this.#request({ input: String(text) });
  }

  get output(): string {
    const { board, problem, tab } = this.#app.state;
    if (this.#requests.pending.output !== undefined) return this.#requests.pending.output;
    if (tab === 'program') return problem?.work.attempt ?? '';
    return board?.isConcealed ? '' : (board?.output ?? '');
  }

  set output(text: string) {
    this.#request({ output: String(text) });
  }

  /** Makes this element the full page. Internal: only the page's own script calls it. */
  attachPage(create: (context: ElementContext) => StartablePage): void {
    this.#page = create(this.#context);
    this.#context.page = this.#page;
    this.#page.connect();
  }

  /** Starts the element, and gives its state. Internal: only the page of a SCORM zip calls it. */
  attachHost(): ElementContext {
    this.#lifecycle.activate();
    return this.#context;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#app.storage.setRemember(this.#app.options.remember);
    // A property set before the element was defined would hide its accessor.
    for (const name of ['problem', 'input', 'output'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this[name] = value;
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#app.storage.setRemember(false);
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    const app = this.#app;
    const get = (option: string) => this.getAttribute(option);
    app.setOptions(readOptions(get));
    const option = findUnknownOption(get);
    app.notices.set(
      'option',
      option ? { text: { key: 'option.unknown', args: { option } } } : undefined,
    );

    const { problem, tab, coding, remember } = app.options;
    app.storage.setRemember(remember && this.isConnected);
    if (name === 'coding') void this.#requests.add({ coding });
    if (name === 'problem' || name === 'problems') void this.#requests.add({ problem });
    // To leave a shared game or puzzle is not to leave its tab.
    const opensPacked =
      PACKED_OPTIONS.some((each) => each.name === name) && (value !== '' || !app.state.board);
    if (opensPacked || ['tab', 'exercise', 'panels'].includes(name))
      void this.#requests.add({ tab });
    if (WORK_OPTIONS.includes(name) && value !== null) void this.#requests.add({ [name]: value });
  }

  /** A host that sets a property wants an answer, whether or not the element is in view. */
  #request(request: HostRequest): void {
    void this.#requests.add(request);
    this.#lifecycle.activate();
  }

  async #start(): Promise<void> {
    if (!(await this.#app.start())) return;
    await this.#app.assignment.whenReady();
    await this.#page?.start();
    await this.#requests.start({ isFullPage: this.#page !== undefined });
  }

  #suspend(): void {
    // A dialog that has left the page comes back neither modal nor closed.
    this.#context.overlays.closeDialog();
    this.#app.setRunning(false);
    this.#features.suspend();
  }

  #resume(): void {
    this.#app.setRunning(true);
    void this.#requests.add();
  }

  // An update out of the document would subscribe to shared signals, which would keep it alive.
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const styles = Object.values(this.#features.state.loaded).map((feature) => feature.styles);
    applyStyles(this.renderRoot as ShadowRoot, styles);
    // Closing a dialog gives the focus back to its opener; merely removing it would not.
    const open = this.renderRoot.querySelector('dialog');
    const wanted = this.#context.overlays.state.dialog?.name;
    if (open && !open.classList.contains(`dialog-${wanted}`)) open.close();
  }

  protected override render() {
    const context = this.#context;
    const { theme } = this.#app.options;
    const isDark = theme === 'dark' || (theme === 'auto' && this.#darkMode.isOn);
    return html`<div part="app" class="app ${isDark ? 'dark' : ''} ${context.page ? 'whole-page' : ''}" lang=${context.t.locale}>${layout(context)}</div>`;
  }
}
