// Opens the About dialog, whose texts load only then.
import { signal } from '@preact/signals-core';
import { html } from 'lit';
import type { FeatureContext } from '../../features/feature.js';
import { Lazy } from '../../lib/lazy.js';
import { loading } from '../../ui/widgets/status.js';
import type { AboutProps } from './about-view.js';

const view = new Lazy(() => import('./about-view.js'));

/** The single file holds the texts in a template. An element from the package may have no site. */
function findLicenses({ page, scriptUrl, siteUrl }: FeatureContext): AboutProps['licenses'] {
  if (page?.isSingleFile) {
    const template = document.querySelector<HTMLTemplateElement>('#notices');
    return { text: template?.content.textContent ?? '' };
  }
  const base = scriptUrl ?? siteUrl;
  return base ? { url: new URL('NOTICES.txt', base).href } : undefined;
}

export function openAbout(context: FeatureContext): void {
  const licenses = signal<AboutProps['licenses']>(undefined);
  const render = () => {
    const { t } = context;
    if (view.state.failed) return html`<p role="alert">${t.text('app.missing-part')}</p>`;
    const content = view.get()?.aboutView(t, {
      isEmbedded: !context.page,
      licenses: licenses.value,
      onShowLicenses() {
        licenses.value ??= findLicenses(context);
      },
    });
    return content ?? loading(t);
  };
  context.overlays.openDialog({ name: 'about', title: 'about.title', render });
}
