import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ProblemInfo } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { button, labelled, select } from '../../ui/widgets/controls.js';
import { elementPreview } from './element-preview.js';
import type { EmbeddedWork } from './embedded-work.js';
import { iframeSnippet, type Settings, scriptSnippet } from './snippet.js';

/** The height is for hosts that strip the script which fits the frame to its content. */
const LAYOUTS = {
  full: { settings: { remember: '1' }, height: 900 },
  board: { settings: { panels: 'answer,board,controls' }, height: 740 },
  figure: { settings: { panels: 'answer,board', readonly: '1' }, height: 680 },
  exercise: { settings: { exercise: 'answer' }, height: 900 },
  homework: { settings: { exercise: 'program', remember: '1' }, height: 1200 },
  puzzle: { settings: { panels: 'puzzle', remember: '1' }, height: 760 },
  daily: { settings: { panels: 'puzzle', remember: '1' }, height: 760 },
};
const ROUTES = ['iframe', 'script'] as const;

type Layout = keyof typeof LAYOUTS;
export type EmbedRoute = (typeof ROUTES)[number];

export interface EmbedChoice {
  route: EmbedRoute;
  layout: Layout;
}

interface EmbedProps {
  site: string;
  settings: EmbeddedWork & { theme: string };
  /** Undefined for a board that is no problem, such as the Lab. */
  info: ProblemInfo | undefined;
  /** Undefined where puzzles are not on offer. `packed` is the one that was last in view. */
  puzzles: { packed: string | undefined } | undefined;
  choice: EmbedChoice;
  onChoose(change: Partial<EmbedChoice>): void;
  onCopy(text: string): unknown;
}

interface CodeProps {
  site: string;
  title: string;
  route: EmbedRoute;
  onRoute(route: EmbedRoute): void;
  onCopy(text: string): unknown;
}

/** The code with its controls. `choices` stand first among them. */
function codeView(
  t: Translator,
  props: CodeProps,
  settings: Settings,
  height: number,
  choices?: unknown,
) {
  const { site, title, route, onRoute, onCopy } = props;
  const snippet =
    route === 'iframe'
      ? iframeSnippet(site, settings, title, height)
      : scriptSnippet(site, settings);
  const routes = labelled(ROUTES, (name) => t.text(`embed.route.${name}`));
  return html`<div class="embed-choices">
      ${choices} ${select(t.text('embed.route'), routes, route, onRoute)}
      ${button('copy', t.text('embed.copy'), () => onCopy(snippet), { primary: true })}
    </div>
    <textarea class="snippet" readonly rows="5" aria-label=${t.text('embed.code')} .value=${snippet}></textarea>`;
}

export function assignmentEmbedView(t: Translator, props: CodeProps & { packed: string }) {
  const settings = { assignment: props.packed, lang: t.locale, remember: '1' };
  return html`<p class="help">${t.text('embed.assignment-help')}</p>
    ${codeView(t, props, settings, LAYOUTS.homework.height)}`;
}

const isExercise = (layout: Layout) => 'exercise' in LAYOUTS[layout].settings;

const isPuzzle = (layout: Layout) => layout === 'puzzle' || layout === 'daily';

function suits(layout: Layout, { info, puzzles }: EmbedProps): boolean {
  if (isPuzzle(layout)) return Boolean(layout === 'daily' ? puzzles : puzzles?.packed);
  // An interactive problem has no one answer to find.
  return info ? !(info.interactive && layout === 'exercise') : !isExercise(layout);
}

function settingsOf(t: Translator, layout: Layout, { settings, puzzles }: EmbedProps): Settings {
  const { problem, theme, ...work } = settings;
  const common = { lang: t.locale, theme, ...LAYOUTS[layout].settings };
  if (!isPuzzle(layout)) return { problem, ...common, ...work };
  return { ...common, puzzle: layout === 'puzzle' ? puzzles?.packed : undefined };
}

const helpOf = (layout: Layout) =>
  isPuzzle(layout)
    ? 'embed.puzzle-help'
    : isExercise(layout)
      ? 'embed.exercise-help'
      : 'embed.help';

export function embedView(t: Translator, props: EmbedProps) {
  const { site, choice, onChoose } = props;
  const offered = (Object.keys(LAYOUTS) as Layout[]).filter((name) => suits(name, props));
  const layout = offered.includes(choice.layout) ? choice.layout : 'full';
  const settings = settingsOf(t, layout, props);
  const layouts = labelled(offered, (name) => t.text(`embed.layout.${name}`));
  const layoutSelect = select(t.text('embed.layout'), layouts, layout, (chosen) =>
    onChoose({ layout: chosen }),
  );
  const code: CodeProps = {
    site,
    title: t.title(settings.problem ?? 'puzzle'),
    route: choice.route,
    onRoute: (route) => onChoose({ route }),
    onCopy: props.onCopy,
  };
  return html`<p class="help">${t.text(helpOf(layout))}</p>
    ${codeView(t, code, settings, LAYOUTS[layout].height, layoutSelect)}
    <h3>${t.text('embed.preview')}</h3>
    ${keyed(JSON.stringify(settings), elementPreview(settings))}`;
}
