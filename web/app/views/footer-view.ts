import { html, nothing } from 'lit';
import type { Page } from '../../features/feature.js';
import { download } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import { button, linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import './texts.js';

const SINGLE_FILE = 'seabattle.html';

/** Chrome's download links bypass the service worker, and so fail with no network. */
async function saveFromCache(event: Event): Promise<void> {
  event.preventDefault();
  download(await (await fetch(SINGLE_FILE)).blob(), SINGLE_FILE);
}

/** The full page's ways of being used with no network, and About. */
export function footerView(
  t: Translator,
  page: Pick<Page, 'offline' | 'isSingleFile'>,
  onAbout: () => void,
) {
  const { isReady, install } = page.offline;
  const file = html`<a class="link" href=${SINGLE_FILE} download @click=${isReady ? saveFromCache : nothing}>${t.text('offline.file')}</a>`;
  return html`<div class="footer">
    <span class="offline" role="status">${isReady ? html`${icon('check')}${t.text('offline.ready')}` : nothing}</span>
    ${page.isSingleFile ? nothing : file} ${linkButton(t.text('about.title'), onAbout)}
    ${install ? button('download', t.text('offline.install'), install) : nothing}
  </div>`;
}
