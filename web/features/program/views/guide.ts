import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copy } from '../../../app/file-drop.js';
import type { Screen } from '../../../app/views/screen.js';
import { RUNTIMES } from '../../../services/runner/download.js';
import type { LanguageId } from '../../../services/runner/languages/index.js';
// Hints, the editorial and the model solutions.
import { LANGUAGES } from '../../../services/runner/languages/index.js';
import { button, choices, iconButton, paragraphs, withCode } from '../../../ui/widgets/controls.js';
import { programOf } from '../drafts.js';
import type { Workshop } from '../submissions.js';
import { scrollToStage } from './common.js';

const HINTS = [1, 2, 3];

function hints({ t, bench, desk }: Screen) {
  const { hints: revealed } = bench.shelf.get(desk.id);
  const reveal = () => bench.shelf.put(desk.id, { hints: revealed + 1 });
  const label = t.text('guide.hint', {
    number: Math.min(revealed + 1, HINTS.length),
    hints: HINTS.length,
  });
  return html`<ol class="hints" aria-live="polite">${HINTS.slice(0, revealed).map(
    (number) => html`<li>${withCode(t.problem(desk.id, `hint-${number}`))}</li>`,
  )}</ol>
    ${revealed < HINTS.length ? button('bulb', label, reveal) : nothing}`;
}

function editorial(screen: Screen, workshop: Workshop) {
  const { t, desk, bench, host, ui } = screen;
  const coding = ui.model ?? (bench.coding === 'other' ? 'python' : bench.coding);
  const model = programOf(desk.id, 'model', coding);
  const walk = () => {
    workshop.inView.setWalking(true);
    scrollToStage(screen);
  };
  const languages = Object.entries(RUNTIMES) as [LanguageId, string][];
  return html`<div class="editorial">
    ${paragraphs(t.problem(desk.id, 'editorial'))}
    ${button('play', t.text('walk.open'), walk, { disabled: Boolean(desk.error) })}
    <div class="card-title">
      <h3>${t.text('guide.model')}</h3>
      ${choices(t.text('guide.model'), languages, coding, (chosen) => ui.set({ model: chosen }))}
      ${iconButton('copy', t.text('guide.copy'), () => copy(screen, model))}
    </div>
    ${keyed(model, html`<sea-battle-code .syntax=${LANGUAGES[coding]} .label=${t.text('guide.model')} .scriptUrl=${host.scriptUrl} .value=${model}></sea-battle-code>`)}
  </div>`;
}

export function guide(screen: Screen, workshop: Workshop) {
  const { t, desk, ui, concealed } = screen;
  const isOpen = ui.editorial === desk.id && !concealed;
  const toggle = () => ui.set({ editorial: isOpen ? undefined : desk.id });
  return html`<div class="guide card">
    <h2>${t.text('guide.title')}</h2>
    ${hints(screen)}
    ${concealed ? html`<p class="help">${t.text('guide.locked')}</p>` : html`<button type="button" class="button" aria-expanded=${isOpen} @click=${toggle}>${t.text(isOpen ? 'guide.hide' : 'guide.editorial')}</button>`}
    ${isOpen ? editorial(screen, workshop) : nothing}
  </div>`;
}
