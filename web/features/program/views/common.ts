import { html, nothing } from 'lit';
import type { Screen } from '../../../app/views/screen.js';
import { RUNTIMES } from '../../../services/runner/download.js';
import type { LanguageId } from '../../../services/runner/languages/index.js';
import { CODINGS } from '../../../services/runner/languages/index.js';
import { choices } from '../../../ui/widgets/controls.js';

const LONGEST_TEXT_SHOWN = 2000;

export function codingChoices({ t, bench }: Screen) {
  const named = CODINGS.map(
    (coding) => [coding, RUNTIMES[coding as LanguageId] ?? t.text('coding.other')] as const,
  );
  return choices(t.text('coding'), named, bench.coding, (coding) => bench.setCoding(coding));
}

/** A text under its title. A long one is cut. */
export function textBox({ t }: Screen, title: string, text: string, action: unknown = nothing) {
  const shown = text.length > LONGEST_TEXT_SHOWN ? `${text.slice(0, LONGEST_TEXT_SHOWN)}…` : text;
  return html`<div class="text-box">
    <div class="card-title"><b>${title}</b>${action}</div>
    <pre tabindex="0" role="group" aria-label=${title}>${shown.trim() ? shown : html`<i>${t.text('text.nothing')}</i>`}</pre>
  </div>`;
}

/** On a phone the board is below the fold. */
export function scrollToStage({ host }: Screen): void {
  requestAnimationFrame(() => {
    const stage = host.renderRoot.querySelector('.stage');
    const { top = 0 } = stage?.getBoundingClientRect() ?? {};
    if (top < 0 || top > innerHeight / 2)
      stage?.scrollIntoView({ block: 'start', behavior: 'smooth' });
  });
}
