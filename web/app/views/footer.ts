import { html, nothing } from 'lit';
import { button } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { download } from '../file-drop.js';
import type { Screen } from './screen.js';

const SINGLE_FILE = 'seabattle.html';

/** Chrome takes a download link past the service worker, and so fails it with no network. */
async function saveFromCache(event: Event): Promise<void> {
  event.preventDefault();
  download(await (await fetch(SINGLE_FILE)).blob(), SINGLE_FILE);
}

/** The full page's ways of being used with no network. */
export function footer({ t, host, options }: Screen) {
  const offline = host.shell?.offline;
  if (!offline || !options.panels.has('header')) return nothing;
  const links = html`<a class="link" href=${SINGLE_FILE} download @click=${offline.ready ? saveFromCache : nothing}>${t.text('offline.file')}</a>
    <a class="link" href="lesson.html">${t.text('footer.lesson')}</a>`;
  return html`<div class="footer">
    <span class="offline" role="status">${offline.ready ? html`${icon('check')}${t.text('offline.ready')}` : nothing}</span>
    ${offline.singleFile ? nothing : links}
    ${offline.install ? button('download', t.text('offline.install'), offline.install) : nothing}
  </div>`;
}
