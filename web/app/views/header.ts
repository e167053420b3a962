import { html, nothing } from 'lit';
import { offeredProblems } from '../../features/course/picker-view.js';
import { LANGUAGES } from '../../lib/translator.js';
import { TABS, type Tab } from '../../services/storage/snapshot.js';
import { iconButton, select } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import type { Screen } from './screen.js';

export function offeredTabs(screen: Screen): Tab[] {
  const { options, lab } = screen;
  const hasProblems = offeredProblems(screen).length > 0;
  const offered = {
    problem: hasProblems,
    program: hasProblems && options.panels.has('program'),
    lab: options.lab || lab !== undefined,
  };
  return TABS.filter((tab) => offered[tab]);
}

function tabs(screen: Screen) {
  const { t, bench } = screen;
  const offered = offeredTabs(screen);
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (!step) return;
    const index = (offered.indexOf(bench.tab) + step + offered.length) % offered.length;
    const next = (event.currentTarget as Element).children[index] as HTMLElement;
    next.focus();
    next.click();
  };
  const tabButton = (tab: Tab) => html`<button
    type="button"
    role="tab"
    id="tab-${tab}"
    aria-controls="panel"
    aria-selected=${tab === bench.tab}
    tabindex=${tab === bench.tab ? 0 : -1}
    @click=${() => bench.showTab(tab)}
  >${t.text(`tab.${tab}`)}</button>`;
  if (offered.length < 2) return nothing;
  return html`<div class="tabs" role="tablist" @keydown=${onKey}>${offered.map(tabButton)}</div>`;
}

function problemName(screen: Screen) {
  const { t, desk, ui, lab } = screen;
  const source = lab ? t.text('lab.subtitle') : desk.info.source;
  const name = html`<span><b>${t.title(screen.surface.id)}</b><small>${source}</small></span>`;
  if (offeredProblems(screen).length < 2) return html`<div class="problem-name">${name}</div>`;
  return html`<button
    type="button"
    class="problem-name"
    aria-haspopup="dialog"
    title=${t.text('picker.title')}
    @click=${() => ui.open('problems')}
  >${name}${icon('down')}</button>`;
}

export function header(screen: Screen) {
  const { t, ui, host } = screen;
  const languages = Object.entries(LANGUAGES).map(
    ([code, name]) => [code, name.slice(0, 3)] as const,
  );
  return html`<div class="header">
    <span class="brand">${icon('ship')}<span>${t.text('app.name')}</span></span>
    ${problemName(screen)} ${tabs(screen)}
    <div class="header-end">
      ${select(t.text('menu.language'), languages, t.language, (code) => host.setAttribute('lang', code))}
      ${iconButton('menu', t.text('menu'), (event) => ui.open('menu', event.currentTarget))}
    </div>
  </div>`;
}
