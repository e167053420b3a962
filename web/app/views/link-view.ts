import { html } from 'lit';
import type { Key, Translator } from '../../lib/translator.js';
import { button } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';

/** Messengers cut or refuse a longer link. */
const LONG_LINK = 4000;

/** With no link, says that the work is too large for one. */
export function linkView(
  t: Translator,
  link: string | undefined,
  onCopy: (text: string) => unknown,
  help: Key = 'link.help',
) {
  if (!link) return refusalView(t, { key: 'link.too-long' });
  return html`<p class="help">${t.text(link.length > LONG_LINK ? 'link.long' : help)}</p>
    <input
      type="text"
      readonly
      autofocus
      aria-label=${t.text('link.title')}
      .value=${link}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
    />
    ${button('copy', t.text('link.copy'), () => onCopy(link), { primary: true })}`;
}
