import type { FeatureContext, Page, ProblemPanels } from '../../features/feature.js';
import { createProblemPanels } from '../../features/problem/index.js';
import { pickLocale, Translator } from '../../lib/translator.js';
import { sharedCore } from '../../services/core/shared-core.js';
import type { Report } from '../../services/judge/report.js';
import { AppState } from '../../services/state/app-state.js';
import { Overlays } from '../../services/state/overlays.js';
import { FeatureLoader } from '../feature-loader.js';
import { BOARD_KINDS, SNAPSHOT_FORMAT } from '../features.js';
import { readOptions } from '../options.js';
import { shareLink } from '../share-link.js';
import { resultDetail, verdictDetail } from './events.js';
import type { ResultDetail, VerdictDetail } from './public.js';

export interface Addresses {
  site?: string | undefined;
  script?: string | undefined;
}

/** One element's state and services, as its features get them. */
export class ElementContext implements FeatureContext {
  static addresses: Addresses = {};

  readonly core = sharedCore;
  readonly snapshotFormat = SNAPSHOT_FORMAT;
  readonly boardKinds = BOARD_KINDS;
  readonly overlays = new Overlays();
  readonly app = new AppState(
    readOptions(() => null),
    {
      core: this.core,
      boardKinds: BOARD_KINDS,
      snapshotFormat: SNAPSHOT_FORMAT,
      onResult: (board) => this.#emit('seabattle-result', resultDetail(board)),
      onVerdict: (problem, judgement) =>
        this.#emit('seabattle-verdict', verdictDetail(problem, judgement)),
    },
  );
  readonly problemPanels: ProblemPanels = createProblemPanels(this);
  readonly features: FeatureLoader = new FeatureLoader(this);
  page: Page | undefined;

  constructor(private readonly element: HTMLElement) {}

  get root(): ParentNode {
    return this.element.shadowRoot as ShadowRoot;
  }

  get t(): Translator {
    // The full page's own `lang` follows the element's, and so says nothing.
    const inherited = this.page ? undefined : this.element.closest('[lang]')?.getAttribute('lang');
    return Translator.for(pickLocale([this.app.options.lang, inherited, ...navigator.languages]));
  }

  get siteUrl(): string | undefined {
    const named = this.element.getAttribute('site');
    if (!named) return ElementContext.addresses.site;
    const { href, protocol } = Object.assign(document.createElement('a'), { href: named });
    return /^(https?|file):$/.test(protocol) ? href : undefined;
  }

  get scriptUrl(): string | undefined {
    return ElementContext.addresses.script;
  }

  readonly reportVerdict = (problem: string, report: Report): void =>
    this.#emit('seabattle-verdict', { problem, ...report });

  readonly openProjector = (): void =>
    this.overlays.openDialog({
      name: 'projector',
      title: 'menu.projector',
      render: () => this.features.tab?.projection?.(),
      showsBoard: true,
    });

  readonly shareLink = (): void => void shareLink(this, this.features.tab);

  readonly sharedOptionsOf = async (tab: string): Promise<Record<string, string>> =>
    (await this.features.state.loaded[tab]?.instance.tab?.sharedOptions?.()) ?? {};

  readonly setOption = (name: string, value: string): void =>
    this.element.setAttribute(name, value);

  #emit(type: string, detail: ResultDetail | VerdictDetail): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
