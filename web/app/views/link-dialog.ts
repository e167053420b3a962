import { html } from 'lit';
import { toFragment } from '../../services/storage/link.js';
import { button } from '../../ui/widgets/controls.js';
import { copy } from '../file-drop.js';
import type { Screen } from './screen.js';

/** Messengers cut or refuse a link past the first, and browsers past the second. */
const LONG_LINK = 4000;
export const LONGEST_LINK = 1_000_000;

export async function shareLink(screen: Screen): Promise<void> {
  const { t, bench, ui, host, options, desk, program } = screen;
  const { snapshot } = bench;
  if (!snapshot || !host.siteUrl) return;
  const url = new URL(host.siteUrl);
  url.searchParams.set('problem', snapshot.problem);
  url.searchParams.set('lang', t.language);
  if (options.exercise) url.searchParams.set('exercise', bench.asksAnswer ? 'answer' : 'program');
  const inView = bench.tab === 'program' && { ...desk.work, program: program?.source(screen) };
  const fragment = await toFragment({ ...snapshot, ...inView }, LONGEST_LINK);
  if (!fragment) {
    bench.notify('refused', { says: { key: 'link.too-long' } });
    return;
  }
  ui.set({ link: `${url}#${fragment}` });
  ui.open('link');
}

export function linkDialog(screen: Screen) {
  const { t, ui } = screen;
  return html`<p class="help">${t.text(ui.link.length > LONG_LINK ? 'link.long' : 'link.help')}</p>
    <input
      type="text"
      readonly
      autofocus
      aria-label=${t.text('link.title')}
      .value=${ui.link}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
    />
    ${button('copy', t.text('link.copy'), () => copy(screen, ui.link), { primary: true })}`;
}
