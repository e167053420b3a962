import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copy } from '../../app/file-drop.js';
import { LONGEST_LINK } from '../../app/views/link-dialog.js';
import type { Screen } from '../../app/views/screen.js';
import type { EmbedChoice } from '../../services/state/overlays.js';
import { toFragment } from '../../services/storage/link.js';
import { button, select } from '../../ui/widgets/controls.js';
import { iframeSnippet, type Settings, scriptSnippet } from './snippet.js';

/** A longer input goes in the fragment, as servers refuse long addresses. */
const LONGEST_PLAIN_INPUT = 600;

/** The height is for hosts that strip the script which fits the frame to its content. */
const LAYOUTS: Record<EmbedChoice['layout'], { settings: Settings; height: number }> = {
  full: { settings: {}, height: 900 },
  board: { settings: { panels: 'answer,board,controls' }, height: 740 },
  figure: { settings: { panels: 'answer,board', readonly: '1' }, height: 680 },
  exercise: { settings: { exercise: 'answer' }, height: 900 },
  homework: { settings: { exercise: 'program' }, height: 1200 },
};

const isExercise = (layout: EmbedChoice['layout']) => 'exercise' in LAYOUTS[layout].settings;

export const canEmbed = ({ host, concealed }: Screen) =>
  host.shell && !host.shell.offline.singleFile && !concealed;

export async function openEmbed({ bench, ui }: Screen): Promise<void> {
  const { snapshot } = bench;
  if (!snapshot) return;
  const { problem, input, part, lab } = snapshot;
  const isPlain = input.length <= LONGEST_PLAIN_INPUT && part === 0 && !lab;
  // The coach's own attempt must not reach the students.
  const state = isPlain
    ? undefined
    : await toFragment({ problem, input, part, ...(lab && { lab }) }, LONGEST_LINK);
  if (!isPlain && !state) {
    bench.notify('refused', { says: { key: 'link.too-long' } });
    return;
  }
  const layout = lab && isExercise(ui.embed.layout) ? 'full' : ui.embed.layout;
  ui.set({ embed: { ...ui.embed, layout, state } });
  ui.open('embed');
}

function preview(settings: Settings) {
  const keepInside = (event: Event) => event.stopPropagation();
  return keyed(
    JSON.stringify(settings),
    html`<sea-battle
      class="preview"
      problem=${settings.problem ?? nothing}
      lang=${settings.lang ?? nothing}
      theme=${settings.theme ?? nothing}
      input=${settings.input ?? nothing}
      state=${settings.state ?? nothing}
      panels=${settings.panels ?? nothing}
      readonly=${settings.readonly ?? nothing}
      exercise=${settings.exercise ?? nothing}
      @seabattle-result=${keepInside}
      @seabattle-verdict=${keepInside}
    ></sea-battle>`,
  );
}

export function embedDialog(screen: Screen) {
  const { t, ui, surface, lab, options, host } = screen;
  const { route, layout, state } = ui.embed;
  const { id } = surface;
  const settings: Settings = {
    problem: id,
    lang: t.language,
    theme: options.theme,
    ...LAYOUTS[layout].settings,
    ...(state ? { state } : { input: surface.input }),
  };
  const site = host.siteUrl ?? '';
  const snippet =
    route === 'iframe'
      ? iframeSnippet(site, settings, t.title(id), LAYOUTS[layout].height)
      : scriptSnippet(site, settings);

  const choose = (change: Partial<EmbedChoice>) => ui.set({ embed: { ...ui.embed, ...change } });
  const layouts = (Object.keys(LAYOUTS) as EmbedChoice['layout'][])
    .filter((name) => !lab || !isExercise(name))
    .map((name) => [name, t.text(`embed.layout.${name}`)] as const);
  const routes = (['iframe', 'script'] as const).map(
    (name) => [name, t.text(`embed.route.${name}`)] as const,
  );
  return html`<p class="help">${t.text(isExercise(layout) ? 'embed.exercise-help' : 'embed.help')}</p>
    <div class="embed-choices">
      ${select(t.text('embed.layout'), layouts, layout, (chosen) => choose({ layout: chosen }))}
      ${select(t.text('embed.route'), routes, route, (chosen) => choose({ route: chosen }))}
      ${button('copy', t.text('embed.copy'), () => copy(screen, snippet), { primary: true })}
    </div>
    <textarea class="snippet" readonly rows="5" aria-label=${t.text('embed.code')} .value=${snippet}></textarea>
    <h3>${t.text('embed.preview')}</h3>
    ${preview(settings)}`;
}
