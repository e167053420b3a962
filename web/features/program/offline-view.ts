// "Prepare for offline": what is on this device, and the runtimes that can be.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { Download } from '../../services/runner/download.js';
import {
  type LanguageId,
  RUNTIME_IDS,
  runtimeName,
} from '../../services/runner/languages/index.js';
import type { Downloads } from '../../services/runner/runtimes.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';

const ready = (t: Translator) =>
  html`<span class="standing solved">${icon('check')}${t.text('offline.stored')}</span>`;

function downloadControls(t: Translator, download: Download, language: string) {
  const { status, progress } = download.state;
  if (status === undefined) return nothing;
  if (status === 'absent' || !status.canStore)
    return html`<span class="help">${t.text('offline.cannot')}</span>`;
  if (progress !== undefined) {
    return html`<progress aria-label=${t.text('work.downloading', { language })} value=${progress}></progress>
      ${iconButton('stop', t.text('stop'), () => download.stop())}`;
  }
  if (status.stored) {
    return html`${ready(t)} ${iconButton('clear', t.text('offline.forget', { language }), () => download.forget())}`;
  }
  const key = status.storedBytes > 0 ? 'offline.resume' : 'offline.fetch';
  return button('download', t.text(key, { size: download.megabytesLeft }), () => download.fetch());
}

export function offlineView(t: Translator, downloads: Downloads, isAppStored: boolean) {
  const row = (id: LanguageId) => {
    const language = runtimeName(id);
    const { error } = downloads[id].state;
    return html`<li>
      <b>${language}</b>${downloadControls(t, downloads[id], language)}
      ${error ? html`<p class="note" role="alert">${t.text(`runtime.${error}`, { language })}</p>` : nothing}
    </li>`;
  };
  const pending = t.text(isSecureContext ? 'offline.pending' : 'offline.cannot');
  return html`<p class="help">${t.text('offline.help')}</p>
    <ul class="rows">
      <li><b>${t.text('offline.app')}</b>${isAppStored ? ready(t) : html`<span class="help">${pending}</span>`}</li>
      ${RUNTIME_IDS.map(row)}
    </ul>`;
}
