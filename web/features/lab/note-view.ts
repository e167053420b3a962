// The line under the board that says how far from exact the picture is.
import { html, nothing } from 'lit';
import type { EstimateStatus } from '../../../wasm/lab-types.js';
import type { Translator } from '../../lib/translator.js';
import { linkButton } from '../../ui/widgets/controls.js';
import { roughDuration } from '../../ui/widgets/duration.js';
import type { LabState } from './lab-state.js';
import type { Refiner } from './refiner.js';

function status(t: Translator, { note, failure, next }: EstimateStatus, { state }: Refiner) {
  if (state.job === 'exact') {
    const label = t.text('lab.exact.working');
    return html`<span>${label}</span><progress aria-label=${label} value=${state.done ?? nothing}></progress>`;
  }
  const sentences = [
    note && t.message(note),
    state.failure && t.remark(state.failure),
    next && t.text(failure ? 'lab.searching' : 'lab.refining'),
  ];
  return html`<span>${sentences.filter(Boolean).join(' ')}</span>`;
}

function exactButton(t: Translator, seconds: number, refiner: Refiner) {
  const isRunning = refiner.state.job === 'exact';
  // One button for both, so that it keeps the focus.
  return linkButton(
    isRunning ? t.text('stop') : t.text('lab.exact', { time: roughDuration(t, seconds) }),
    () => (isRunning ? refiner.refine() : refiner.findExact()),
  );
}

export function noteView(t: Translator, { state, pending, refiner }: LabState) {
  const estimate = pending.isLong ? undefined : state.analysis?.estimate;
  if (!estimate) {
    return state.caveat ? html`<p class="lab-note">${t.message(state.caveat)}</p>` : nothing;
  }
  const { exactSeconds } = estimate;
  return html`<p class="lab-note ${pending.isStale ? 'stale' : ''}">
    ${status(t, estimate, refiner)} ${exactSeconds ? exactButton(t, exactSeconds, refiner) : nothing}
  </p>`;
}
