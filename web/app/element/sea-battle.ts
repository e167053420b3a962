import { html, LitElement, unsafeCSS } from 'lit';
import { createSeaBattle } from '../../../wasm/index.js';
import type { Judgement } from '../../../wasm/types.js';
import type { Shell } from '../../features/feature.js';
import type { ProgramPart } from '../../features/program/feature.js';
import { Lazy } from '../../lib/lazy.js';
import { type Language, pickLanguage, Translator } from '../../lib/translator.js';
import { Workbench } from '../../services/state/app-state.js';
import type { Surface } from '../../services/state/board-state.js';
import { conceal } from '../../services/state/conceal.js';
import {
  findUnknownOption,
  OPTION_NAMES,
  type Options,
  readOptions,
} from '../../services/state/options.js';
import { Ui } from '../../services/state/overlays.js';
import type { Desk } from '../../services/state/problem-state.js';
import { filesOf } from '../../services/texts/problem-files.js';
import { needsProgramPart } from '../../ui/widgets/dialog.js';
import styles from '../styles/index.css?inline';
import { app, placeholder } from '../views/layout.js';
import { ColourScheme } from './colour-scheme.js';
import { type Request, Requests } from './host-requests.js';
import { Presence } from './presence.js';
import type { ResultDetail, SeaBattleHTMLElement, VerdictDetail } from './public.js';

export interface Addresses {
  site?: string | undefined;
  script?: string | undefined;
}

const programModule = new Lazy(() => import('../../features/program/feature.js'));

/** `<sea-battle>`: the whole app. docs/embedding.md describes its attributes and events. */
export class SeaBattleElement extends LitElement implements SeaBattleHTMLElement {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class in this getter
    return [...super.observedAttributes, ...OPTION_NAMES];
  }

  /** The package's API, for a page that has the element from a script tag. */
  static readonly createSeaBattle = createSeaBattle;

  static addresses: Addresses = {};
  shell: Shell | undefined;

  readonly #ui = new Ui(() => this.requestUpdate());
  readonly #bench = new Workbench({
    redraw: () => this.requestUpdate(),
    store: () => this.shell?.changed(),
    conceals: (): boolean => this.#isConcealed,
    offers: (problem): boolean => this.#options.problems?.includes(problem) ?? true,
    asksAnswer: (): boolean => this.#asksAnswer,
    solved: (surface) => this.#reportResult(surface),
    judged: (desk, judgement) => this.#reportVerdict(desk, judgement),
  });
  readonly #presence = new Presence(this, {
    start: () => this.#start(),
    pause: () => this.#pause(),
    resume: () => this.#resume(),
  });
  readonly #scheme = new ColourScheme(this);
  #options: Options = readOptions(() => null);
  readonly #requests = new Requests(
    this.#bench,
    () => this.#options,
    this,
    () => this.#program?.showOwnInput(),
  );
  #program: ProgramPart | undefined;

  get problem(): string {
    return this.#requests.pending.problem ?? this.#bench.surface?.id ?? '';
  }

  set problem(id: string) {
    this.setAttribute('problem', id);
    this.#presence.wake();
  }

  get input(): string {
    return this.#requests.pending.input ?? this.#bench.surface?.input ?? '';
  }

  set input(text: string) {
    this.#ask({ input: String(text) });
  }

  get output(): string {
    const { desk, surface, tab } = this.#bench;
    if (this.#requests.pending.output !== undefined) return this.#requests.pending.output;
    if (tab === 'program') return desk?.work.attempt ?? '';
    return this.#isConcealed ? '' : (surface?.output ?? '');
  }

  set output(text: string) {
    this.#ask({ output: String(text) });
  }

  get siteUrl(): string | undefined {
    const named = this.getAttribute('site');
    if (!named) return SeaBattleElement.addresses.site;
    const { href, protocol } = Object.assign(document.createElement('a'), { href: named });
    return /^(https?|file):$/.test(protocol) ? href : undefined;
  }

  get scriptUrl(): string | undefined {
    return SeaBattleElement.addresses.script;
  }

  get #asksAnswer(): boolean {
    const { exercise, task } = this.#options;
    return exercise && (task ? task === 'answer' : this.#requests.hasInput);
  }

  get language(): Language {
    const inherited = this.shell ? undefined : this.closest('[lang]')?.getAttribute('lang');
    return pickLanguage([this.getAttribute('lang'), inherited, ...navigator.languages]);
  }

  get #isConcealed(): boolean {
    return this.#options.exercise && !this.#bench.isSolved && this.#bench.tab !== 'lab';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#bench.shelf.remember(this.#options.remember);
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
    this.#bench.shelf.remember(false);
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    const get = (option: string) => this.getAttribute(option);
    this.#options = readOptions(get);
    const option = findUnknownOption(get);
    this.#bench.notify(
      'option',
      option ? { says: { key: 'option.unknown', args: { option } } } : undefined,
    );

    const { problem, tab, coding, remember } = this.#options;
    this.#bench.shelf.remember(remember && this.isConnected);
    if (name === 'coding') this.#requests.add({ coding });
    if (name === 'problem' || name === 'problems') this.#requests.add({ problem });
    if (name === 'tab' || name === 'exercise' || name === 'panels') this.#requests.add({ tab });
    if (['input', 'state', 'code', 'mode', 'fleet', 'touching'].includes(name) && value !== null)
      this.#requests.add({ [name]: value });
    this.requestUpdate();
    this.shell?.changed();
  }

  /** A host that sets a property wants an answer, whether or not the element is in view. */
  #ask(request: Request): void {
    this.#requests.add(request);
    this.#presence.wake();
  }

  async #start(): Promise<void> {
    const bench = this.#bench;
    if (!(await bench.start())) return;
    bench.tab = this.#options.tab ?? 'problem';
    await this.shell?.start(bench);
    this.#requests.begin();
  }

  #pause(): void {
    // A dialog that has left the page comes back neither modal nor closed.
    this.#ui.close();
    this.#bench.surface?.rest();
    this.#program?.close();
  }

  #resume(): void {
    this.#requests.add();
    void this.#bench.surface?.refresh();
  }

  #emit(type: string, detail: ResultDetail | VerdictDetail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #reportResult({ id, input, failure: error, output }: Surface): void {
    const detail: ResultDetail = { problem: id, input };
    if (error) {
      const { cause: _cause, hint: _hint, ...plain } = error;
      detail.error = plain;
    } else if (output !== undefined && !this.#isConcealed) {
      detail.output = output;
    }
    this.#emit('seabattle-result', detail);
  }

  #reportVerdict({ info, work }: Desk, { verdict, message }: Judgement): void {
    this.#emit('seabattle-verdict', {
      problem: info.id,
      input: work.input,
      output: work.attempt,
      verdict,
      message: this.#isConcealed && verdict === 'WA' ? 'Wrong answer.' : message,
    });
  }

  #loadProgramPart(): void {
    const bench = this.#bench;
    const redraw = () => this.requestUpdate();
    const loaded = programModule.want(redraw);
    this.#program ??=
      loaded &&
      new loaded.ProgramPart(bench, this, {
        redraw,
        conceals: () => this.#isConcealed,
        judged: (problem, outcome) => this.#emit('seabattle-verdict', { problem, ...outcome }),
      });
  }

  protected override willUpdate(): void {
    const { desk, tab, notices } = this.#bench;
    if (desk && (tab === 'program' || needsProgramPart(this.#ui.dialog))) this.#loadProgramPart();
    this.#program?.follow();
    const { homework } = this.#ui;
    if (homework.length > 0) void this.#program?.classroom.add(homework.splice(0));
    const isMissingPart = programModule.failed || (desk && filesOf(desk.id)?.failed);
    if (isMissingPart) notices.set('part', { says: { key: 'app.missing-part' }, permanent: true });
    else notices.delete('part');

    // Closing a dialog gives the focus back to its opener; merely removing it would not.
    const open = this.renderRoot.querySelector('dialog');
    if (open && !open.classList.contains(`dialog-${this.#ui.dialog}`)) open.close();
  }

  protected override render() {
    const t = Translator.for(this.language);
    const [bench, options, concealed] = [this.#bench, this.#options, this.#isConcealed];
    const program = this.#program;
    const desk = program?.aside ?? bench.desk;
    const lab = bench.tab === 'lab' ? bench.lab : undefined;
    const surface = lab ?? desk;
    const scene = surface?.scene && concealed ? conceal(surface.scene) : surface?.scene;
    const isSet = (concealed && bench.asksAnswer) || program?.aside?.subject === 'attempt';
    const editable = !options.readonly && !isSet;
    const common = {
      t,
      bench,
      ui: this.#ui,
      options,
      scene,
      concealed,
      editable,
      program,
      host: this,
    };
    const content =
      desk && surface ? app({ ...common, desk, surface, lab }) : placeholder(t, bench);
    const isDark = options.theme === 'dark' || (options.theme === 'auto' && this.#scheme.isDark);
    return html`<div part="app" class="app ${isDark ? 'dark' : ''} ${this.shell ? 'whole-page' : ''}" lang=${t.language}>${content}</div>`;
  }
}
