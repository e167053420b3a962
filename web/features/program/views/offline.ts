// "Prepare for offline": what is on this device, and the runtimes that can be.
import { html, nothing } from 'lit';
import type { Screen } from '../../../app/views/screen.js';
import { type Download, megabytes, RUNTIMES } from '../../../services/runner/download.js';
import type { LanguageId } from '../../../services/runner/languages/index.js';
import type { Runtimes } from '../../../services/runner/runtimes.js';
import { button, iconButton } from '../../../ui/widgets/controls.js';
import { icon } from '../../../ui/widgets/icons.js';

const ready = ({ t }: Screen) =>
  html`<span class="standing solved">${icon('check')}${t.text('offline.stored')}</span>`;

function state(screen: Screen, download: Download, language: string) {
  const { t } = screen;
  const { status, progress } = download;
  if (status === undefined) return nothing;
  if (status === 'absent' || !status.canStore)
    return html`<span class="help">${t.text('offline.cannot')}</span>`;
  if (progress !== undefined) {
    return html`<progress aria-label=${t.text('work.downloading', { language })} value=${progress}></progress>
      ${iconButton('stop', t.text('lab.stop'), () => download.stop())}`;
  }
  if (status.stored) {
    return html`${ready(screen)} ${iconButton('clear', t.text('offline.forget', { language }), () => download.forget())}`;
  }
  const size = megabytes(status.bytes - status.storedBytes);
  return button(
    'download',
    t.text(status.storedBytes > 0 ? 'offline.resume' : 'offline.fetch', { size }),
    () => download.fetch(),
  );
}

export function offlineDialog(screen: Screen, { downloads }: Runtimes) {
  const { t, host } = screen;
  const row = ([runtime, language]: [string, string]) => {
    const download = downloads[runtime as LanguageId];
    const { trouble } = download;
    return html`<li>
      <b>${language}</b>${state(screen, download, language)}
      ${trouble ? html`<p class="note" role="alert">${t.text(`runtime.${trouble}`, { language })}</p>` : nothing}
    </li>`;
  };
  const pending = t.text(isSecureContext ? 'offline.pending' : 'offline.cannot');
  return html`<p class="help">${t.text('offline.help')}</p>
    <ul class="rows">
      <li><b>${t.text('offline.app')}</b>${host.shell?.offline.ready ? ready(screen) : html`<span class="help">${pending}</span>`}</li>
      ${Object.entries(RUNTIMES).map(row)}
    </ul>`;
}
