import { html, nothing } from 'lit';
import { type Key, LOCALES, type Translator } from '../../lib/translator.js';
import type { Standing } from '../../services/progress/problem-progress.js';
import { iconButton, select } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import './texts.js';

export interface HeaderProps {
  title: string;
  subtitle: string;
  /** What the student has earned in the problem. */
  result: { standing: Standing; points: number; hasStar: boolean } | undefined;
  /** One alone is not shown. */
  tabs: { id: string; label: Key; shortLabel: Key | undefined }[];
  /** It may have no button, and then none is selected. */
  tab: string;
  onTab(id: string): unknown;
  /** On a phone it takes the place of the title, which leaves the height to the board. */
  tabSwitch: unknown;
  /** Present where there are problems to choose from. */
  chooser: { isDialog: boolean; open(): unknown } | undefined;
  onLocale(locale: string): void;
  onMenu(anchor: Element): void;
}

function tabList(t: Translator, { tabs, tab, onTab }: HeaderProps) {
  const focusable = Math.max(
    tabs.findIndex(({ id }) => id === tab),
    0,
  );
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    // Alt with an arrow is the browser's Back or Forward.
    if (!step || event.altKey || event.metaKey) return;
    const index = (focusable + step + tabs.length) % tabs.length;
    const next = (event.currentTarget as Element).children[index] as HTMLElement;
    next.focus();
    next.click();
  };
  const buttons = tabs.map(
    ({ id, label, shortLabel }, index) => html`<button
      type="button"
      role="tab"
      id="tab-${id}"
      aria-label=${shortLabel ? t.text(label) : nothing}
      data-short=${shortLabel ? t.text(shortLabel) : nothing}
      aria-controls="panel"
      aria-selected=${id === tab}
      tabindex=${index === focusable ? 0 : -1}
      @click=${() => onTab(id)}
    ><span>${t.text(label)}</span></button>`,
  );
  if (tabs.length < 2) return nothing;
  return html`<div class="tabs" role="tablist" @keydown=${onKey}>${buttons}</div>`;
}

function resultView(
  t: Translator,
  { standing, points, hasStar }: NonNullable<HeaderProps['result']>,
) {
  const isPassed = standing === 'solved' || standing === 'checked';
  const words = [
    isPassed && t.text(`header.${standing}`),
    points > 0 && t.text('header.points', { count: points }),
  ].filter(Boolean);
  if (words.length === 0) return undefined;
  const star = html`<span class="star" role="img" aria-label=${t.text('header.star')}>${icon('star')}</span>`;
  return html`<small class="earned ${isPassed ? 'passed' : ''}">${isPassed ? icon('check') : nothing}${words.join(' · ')}${hasStar ? star : nothing}</small>`;
}

function problemName(t: Translator, { title, subtitle, result, chooser }: HeaderProps) {
  const below = (result && resultView(t, result)) ?? (subtitle && html`<small>${subtitle}</small>`);
  const name = html`<span><b>${title}</b>${below}</span>`;
  if (!chooser) return html`<div class="problem-name">${name}</div>`;
  return html`<button
    type="button"
    class="problem-name"
    aria-haspopup=${chooser.isDialog ? 'dialog' : nothing}
    title=${t.text('picker.title')}
    @click=${chooser.open}
  >${name}${icon('down')}</button>`;
}

const brand = (t: Translator) =>
  html`<span class="brand">${icon('ship')}<span>${t.text('app.name')}</span></span>`;

function languageSelect(t: Translator, onLocale: HeaderProps['onLocale']) {
  const locales = Object.entries(LOCALES).map(([code, name]) => [code, name.slice(0, 3)] as const);
  return select(t.text('menu.language'), locales, t.locale, onLocale);
}

/** For a screen with no problem and no tabs. */
export const bareHeaderView = (t: Translator, onLocale: HeaderProps['onLocale']) =>
  html`<div class="bare-header">${brand(t)}${languageSelect(t, onLocale)}</div>`;

export function headerView(t: Translator, props: HeaderProps) {
  return html`<div class="header">
    ${brand(t)} ${props.tabSwitch} ${problemName(t, props)} ${tabList(t, props)}
    <div class="header-end">
      ${languageSelect(t, props.onLocale)}
      ${iconButton('menu', t.text('menu'), (event) => props.onMenu(event.currentTarget as Element))}
    </div>
  </div>`;
}
