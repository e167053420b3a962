import type { Translator } from '../../lib/translator.js';
import type { Theme } from '../../services/state/options.js';

/** Keeps the document's title, language and theme those of the element. */
export function updateDocument(t: Translator, board: string | undefined, theme: Theme): void {
  const title = `${board ? `${t.title(board)} · ` : ''}${t.text('app.name')}`;
  if (document.title !== title) {
    document.title = title;
    document.querySelector('h1')?.replaceChildren(title);
  }
  const root = document.documentElement;
  if (root.lang !== t.locale) root.lang = t.locale;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
}
