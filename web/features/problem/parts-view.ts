import { html, nothing } from 'lit';
import type { Screen } from '../../app/views/screen.js';
import { iconButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';

/** The contest's inputs fit in one page. */
const PAGE = 100;

/** The strip of an input's fields, each with its verdict. */
export function parts({ t, desk, scene, concealed, editable }: Screen) {
  if (!scene || scene.parts.length < (editable ? 1 : 2)) return nothing;
  const first = scene.part - (scene.part % PAGE);
  const chip = (good: number, i: number) => {
    const part = first + i;
    const verdict = concealed ? '' : good ? 'YES' : 'NO';
    return html`<button
      type="button"
      class="chip ${verdict.toLowerCase()}"
      aria-pressed=${part === scene.part}
      @click=${() => desk.showPart(part)}
    >
      <span class="visually-hidden">${t.text('parts.field')} </span>${part + 1}
      ${verdict ? html`${icon(good ? 'check' : 'close')}<b>${verdict}</b>` : nothing}
    </button>`;
  };
  const turn = (name: 'previous' | 'next', part: number) =>
    part >= 0 && part < scene.parts.length
      ? iconButton(name, t.text(`parts.${name}`), () => desk.showPart(part))
      : nothing;
  return html`<div class="parts" role="group" aria-label=${t.text('parts')}>
    ${turn('previous', first - 1)} ${[...scene.parts.subarray(first, first + PAGE)].map(chip)}
    ${turn('next', first + PAGE)}
  </div>`;
}
