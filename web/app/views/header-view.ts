import { html, nothing } from 'lit';
import { type Key, LOCALES, type Translator } from '../../lib/translator.js';
import { iconButton, select } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';

export interface HeaderProps {
  title: string;
  subtitle: string;
  /** One alone is not shown. */
  tabs: { id: string; label: Key }[];
  tab: string;
  onTab(id: string): unknown;
  /** Present where there are problems to choose from. */
  onChooseProblem: (() => unknown) | undefined;
  onLocale(locale: string): void;
  onMenu(anchor: Element): void;
}

function tabList(t: Translator, { tabs, tab, onTab }: HeaderProps) {
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (!step) return;
    const index = (tabs.findIndex(({ id }) => id === tab) + step + tabs.length) % tabs.length;
    const next = (event.currentTarget as Element).children[index] as HTMLElement;
    next.focus();
    next.click();
  };
  const buttons = tabs.map(
    ({ id, label }) => html`<button
      type="button"
      role="tab"
      id="tab-${id}"
      aria-controls="panel"
      aria-selected=${id === tab}
      tabindex=${id === tab ? 0 : -1}
      @click=${() => onTab(id)}
    >${t.text(label)}</button>`,
  );
  if (tabs.length < 2) return nothing;
  return html`<div class="tabs" role="tablist" @keydown=${onKey}>${buttons}</div>`;
}

function problemName(t: Translator, { title, subtitle, onChooseProblem }: HeaderProps) {
  const name = html`<span><b>${title}</b><small>${subtitle}</small></span>`;
  if (!onChooseProblem) return html`<div class="problem-name">${name}</div>`;
  return html`<button
    type="button"
    class="problem-name"
    aria-haspopup="dialog"
    title=${t.text('picker.title')}
    @click=${onChooseProblem}
  >${name}${icon('down')}</button>`;
}

export function headerView(t: Translator, props: HeaderProps) {
  const locales = Object.entries(LOCALES).map(([code, name]) => [code, name.slice(0, 3)] as const);
  return html`<div class="header">
    <span class="brand">${icon('ship')}<span>${t.text('app.name')}</span></span>
    ${problemName(t, props)} ${tabList(t, props)}
    <div class="header-end">
      ${select(t.text('menu.language'), locales, t.locale, props.onLocale)}
      ${iconButton('menu', t.text('menu'), (event) => props.onMenu(event.currentTarget as Element))}
    </div>
  </div>`;
}
