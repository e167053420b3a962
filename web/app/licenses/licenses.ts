// The ways to the licence texts: the full page's footer, and an embed's menu.
import { html } from 'lit';
import type { FeatureContext, MenuItem } from '../../features/feature.js';
import type { Translator } from '../../lib/translator.js';
import './texts.js';

const NOTICES = 'NOTICES.txt';

let embeddedUrl: string | undefined;

/** The single file holds the texts in a template. */
function urlOfEmbedded(): string {
  const text = () => document.querySelector<HTMLTemplateElement>('#notices')?.content.textContent;
  embeddedUrl ??= URL.createObjectURL(
    new Blob([text() ?? ''], { type: 'text/plain;charset=utf-8' }),
  );
  return embeddedUrl;
}

export const licensesLink = (t: Translator, isSingleFile: boolean) =>
  html`<a class="link" href=${isSingleFile ? urlOfEmbedded() : NOTICES} target="_blank">${t.text('licenses')}</a>`;

/** A frame in a dialog, as a sandboxed embed can neither fetch the file nor open a tab. */
export function licensesItem(context: FeatureContext): MenuItem<void> {
  const { page, overlays, scriptUrl } = context;
  const render = () =>
    html`<iframe class="licenses" title=${context.t.text('licenses')} src=${new URL(NOTICES, scriptUrl).href}></iframe>`;
  return {
    group: 'teacher',
    order: 90,
    icon: 'info',
    label: 'licenses',
    isShown: () => !page && scriptUrl,
    run: () => overlays.openDialog({ name: 'licenses', title: 'licenses', render }),
  };
}
