// Small pieces that say how something stands.
import { html, nothing } from 'lit';
import { type Reason, reasonText } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';

export const loading = (t: Translator) =>
  html`<p class="placeholder loading">${t.text('app.loading')}</p>`;

export const notice = (text: string, actions: unknown) =>
  html`<div class="notice"><p>${text}</p>${actions}</div>`;

/** Why a view cannot be shown, with a way on. */
export const faultView = (t: Translator, reasons: (Reason | undefined)[], action: unknown) =>
  html`<div class="alert-notice" role="alert">
    ${notice(reasons.flatMap((reason) => (reason ? reasonText(t, reason) : [])).join(' '), action)}
  </div>`;

/** Work under way. `done` goes from 0 to 1, where it is known. */
export const activity = (text: string, done?: number) =>
  html`<label class="activity">${text}<progress value=${done ?? nothing}></progress></label>`;

export const toast = (text: string | undefined) =>
  html`<p class="toast" role="status">${text ?? nothing}</p>`;
