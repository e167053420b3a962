import { html, nothing } from 'lit';
import { type Reason, reasonText } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';

/** Why an action was refused. It stands after the control, and takes no room while there is no reason. */
export const refusalView = (t: Translator, reason: Reason | undefined) =>
  html`<p class="refusal" role="alert">${reason ? reasonText(t, reason) : nothing}</p>`;
