// Puts the views together.
import { html, nothing } from 'lit';
import { modes, setup } from '../../features/lab/setup-view.js';
import { stage } from '../../features/problem/board-view.js';
import { statement } from '../../features/problem/statement-view.js';
import type { Translator } from '../../lib/translator.js';
import type { Notice, Workbench } from '../../services/state/app-state.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { dialog, toast } from '../../ui/widgets/dialog.js';
import { texts } from '../../ui/widgets/text-cards.js';
import { dropHandlers } from '../file-drop.js';
import { footer } from './footer.js';
import { header, offeredTabs } from './header.js';
import type { Screen } from './screen.js';

function notices(t: Translator, bench: Workbench) {
  const notice = ([topic, { says, actions = [], permanent }]: [
    string,
    Notice,
  ]) => html`<div class="notice">
    <p>${'key' in says ? t.text(says.key, says.args) : t.remark(says)}</p>
    ${actions.map(({ label, run }) => button(undefined, t.text(label), run))}
    ${permanent ? nothing : iconButton('close', t.text('close'), () => bench.notify(topic))}
  </div>`;
  return html`<div class="notices" role="alert">${[...bench.notices].map(notice)}</div>`;
}

/** What is shown until there is a problem to show, or in its place. */
export function placeholder(t: Translator, bench: Workbench) {
  if (bench.failure)
    return html`<p class="placeholder" role="alert">${t.remark(bench.failure)}</p>`;
  if (bench.notices.size > 0) return notices(t, bench);
  return html`<p class="placeholder loading">${t.text('app.loading')}</p>`;
}

// By `code`, as on a Russian or Kazakh layout the Z key does not type a Z.
function onKey({ surface, ui, editable }: Screen, event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !editable) return;
  if (ui.dialog && ui.dialog !== 'projector') return;
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (letter !== 'KeyZ' && letter !== 'KeyY') return;
  event.preventDefault();
  surface.travel(letter === 'KeyY' || event.shiftKey ? 'redo' : 'undo');
}

function columns(screen: Screen) {
  const { t, bench, lab, options, editable, program } = screen;
  const { panels } = options;
  if (bench.tab === 'program') {
    return (
      program?.tab(screen) ?? html`<p class="placeholder loading">${t.text('app.loading')}</p>`
    );
  }
  return html`${stage(screen)}
    ${panels.has('statement') && editable && lab ? setup(screen, lab) : nothing} ${texts(screen)}
    ${panels.has('statement') && !lab ? statement(screen) : nothing}`;
}

export function app(screen: Screen) {
  const { t, bench, desk, lab, ui, options, editable } = screen;
  const { panels } = options;
  const drop = dropHandlers(screen);
  const hasTabs = panels.has('header') && offeredTabs(screen).length > 1;
  const intro = html`<p class="intro">
    ${!options.problems && desk.info === bench.problems[0] ? t.text('app.intro') : nothing}
    <b>${t.problem(desk.info.id, 'invitation')}</b>
  </p>`;
  return html`<div
    class="screen ${ui.dropping ? 'dropping' : ''}"
    tabindex="-1"
    @keydown=${(event: KeyboardEvent) => onKey(screen, event)}
    @dragover=${drop.over}
    @dragleave=${drop.leave}
    @drop=${drop.drop}
  >
    ${panels.has('header') ? header(screen) : nothing} ${notices(t, bench)}
    ${panels.has('header') && editable && bench.tab === 'problem' && !screen.concealed ? intro : nothing}
    ${panels.has('header') && editable && lab ? modes(screen, lab) : nothing}
    <div
      id="panel"
      class="columns tab-${bench.tab}"
      role=${hasTabs ? 'tabpanel' : nothing}
      aria-labelledby=${hasTabs ? `tab-${bench.tab}` : nothing}
    >
      ${columns(screen)}
    </div>
    ${footer(screen)} ${dialog(screen)} ${ui.dialog ? nothing : toast(screen)}
  </div>`;
}
