import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Translator } from '../../lib/translator.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { iconButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import './texts.js';

/** The contest's inputs fit in one page. */
const PAGE = 100;

/** Scrolls the strip alone: `scrollIntoView` would move the page too. */
function centre(chip: Element | undefined): void {
  if (!(chip instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const strip = chip.parentElement;
    strip?.scrollTo({ left: chip.offsetLeft - (strip.clientWidth - chip.offsetWidth) / 2 });
  });
}

function addAndRemove(t: Translator, problem: ProblemState, parts: number) {
  // An edit would overwrite the text that is being fixed.
  const disabled = problem.state.error !== undefined;
  return [
    iconButton('plus', t.text('parts.add'), () => problem.edit({ kind: 'add-part' }), { disabled }),
    iconButton('minus', t.text('parts.remove'), () => problem.edit({ kind: 'remove-part' }), {
      disabled: disabled || parts < 2,
    }),
  ];
}

/** The strip of an input's fields, each with its verdict. */
export function partsView(t: Translator, problem: ProblemState, editable: boolean) {
  const { info, scene, isConcealed, pending } = problem;
  if (!scene || scene.parts.length < (editable ? 1 : 2)) return nothing;
  const first = scene.part - (scene.part % PAGE);
  const chip = (good: number, i: number) => {
    const part = first + i;
    const verdict = isConcealed || pending.isLong ? '' : good ? 'YES' : 'NO';
    // An interactive problem's fields are legal or not, but that is not its answer.
    const label = info.interactive ? t.text(good ? 'parts.legal' : 'parts.illegal') : verdict;
    return html`<button
      type="button"
      class="chip ${verdict.toLowerCase()}"
      aria-pressed=${part === scene.part}
      ${ref(part === scene.part ? centre : undefined)}
      @click=${() => problem.showPart(part)}
    >
      <span class="visually-hidden">${t.text('parts.field')} </span>${part + 1}
      ${verdict ? html`${icon(good ? 'check' : 'close')}<b>${label}</b>` : nothing}
    </button>`;
  };
  const turn = (name: 'previous' | 'next', part: number) =>
    part >= 0 && part < scene.parts.length
      ? iconButton(name, t.text(`parts.${name}`), () => problem.showPart(part))
      : nothing;
  return html`<div class="parts-bar" role="group" aria-label=${t.text('parts')}>
    <div class="parts ${pending.isStale ? 'stale' : ''}">
      ${turn('previous', first - 1)} ${[...scene.parts.subarray(first, first + PAGE)].map(chip)}
      ${turn('next', first + PAGE)}
    </div>
    ${editable ? addAndRemove(t, problem, scene.parts.length) : nothing}
  </div>`;
}
