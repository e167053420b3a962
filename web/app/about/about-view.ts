// What a user should know of the tests, the statements and the translations, and the licences.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import './texts.js';

const TOPICS = ['statements', 'tests', 'limits', 'languages', 'privacy'] as const;

export interface AboutProps {
  isEmbedded: boolean;
  /** The licence texts or their address, once they are asked for. */
  licenses: { text: string } | { url: string } | undefined;
  onShowLicenses(): void;
}

/** A frame, as a sandboxed embed can neither fetch the file nor open a tab. */
function licensesView(t: Translator, { licenses }: AboutProps) {
  if (!licenses) return nothing;
  return 'url' in licenses
    ? html`<iframe class="licenses" title=${t.text('about.licenses')} src=${licenses.url}></iframe>`
    : html`<pre class="licenses" tabindex="0">${licenses.text}</pre>`;
}

export function aboutView(t: Translator, props: AboutProps) {
  const topic = (name: (typeof TOPICS)[number]) => html`<div>
    <h3>${t.text(`about.${name}.title`)}</h3>
    <p>${t.text(name === 'privacy' && props.isEmbedded ? 'about.privacy-embedded' : `about.${name}`)}</p>
  </div>`;
  return html`<p>${t.text('about.lead')}</p>
    ${TOPICS.map(topic)}
    <details @toggle=${props.onShowLicenses}>
      <summary>${t.text('about.licenses')}</summary>
      <p>${t.text('about.license')}</p>
      ${licensesView(t, props)}
    </details>`;
}
