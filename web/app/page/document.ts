import { effect } from '@preact/signals-core';
import type { FeatureContext } from '../../features/feature.js';
import { isPlace } from '../../services/state/options.js';
import { featureOf, labelOf } from '../feature-loader.js';

function titleOf({ app, t }: FeatureContext): string {
  const { board, tab } = app.state;
  const place = isPlace(tab) ? featureOf(tab)?.tab : undefined;
  const placeName =
    place && (app.assignment.current?.assignment.title || t.text(labelOf(place, app)));
  const name = board && (placeName ?? t.fullTitle(app.assignment.titleId(board.id)));
  return `${name ? `${name} · ` : ''}${t.text('app.name')}`;
}

function setTitle(title: string): void {
  if (document.title === title) return;
  document.title = title;
  document.querySelector('h1')?.replaceChildren(title);
}

/** Keeps the document's title, language and theme those of the element. */
export function followInDocument(context: FeatureContext): void {
  const root = document.documentElement;
  effect(() => {
    const [title, { locale }, { theme }] = [titleOf(context), context.t, context.app.options];
    // The history entry that is being left must keep its own title.
    queueMicrotask(() => setTitle(title));
    if (root.lang !== locale) root.lang = locale;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  });
}
