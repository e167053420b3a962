// Outputs that the student pastes: for our tricky inputs, for their own, or for an exercise's.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chooseFile, copy } from '../../../app/file-drop.js';
import type { Screen } from '../../../app/views/screen.js';
import type { Desk } from '../../../services/state/problem-state.js';
import { button, iconButton } from '../../../ui/widgets/controls.js';
import { icon } from '../../../ui/widgets/icons.js';
import type { Workshop } from '../submissions.js';
import { codingChoices, textBox } from './common.js';

function attemptBox(screen: Screen, title: string) {
  const { t, desk, options } = screen;
  const type = (attempt: string, burst: unknown) => {
    // In an exercise, judging every keystroke would give the answer away.
    desk.submitted = !options.exercise;
    desk.change({ attempt }, burst);
  };
  const submit = () => {
    desk.submitted = true;
    void desk.refresh();
  };
  const malformed = desk.judgement?.verdict === 'PE' ? desk.judgement.reason : undefined;
  return html`<div class="card-title">
      <h2>${title}</h2>
      ${iconButton('open', t.text('attempt.open'), () => chooseFile(screen, 'attempt'))}
    </div>
    ${keyed(desk, html`<sea-battle-text .t=${t} .label=${title} .value=${desk.work.attempt} .error=${malformed} .typed=${type}></sea-battle-text>`)}
    ${options.exercise ? button('check', t.text('attempt.submit'), submit, { primary: true }) : nothing}`;
}

function inputChips({ t, desk, options }: Screen, workshop: Workshop) {
  const chip = (shown: Desk, name: unknown) => {
    const verdict = shown.judgement?.verdict;
    return html`<button
      type="button"
      class="chip ${verdict === 'OK' ? 'yes' : 'no'}"
      aria-pressed=${shown === desk}
      @click=${() => workshop.setAside(shown === workshop.desk ? undefined : shown)}
    >${name}${verdict ? html`${icon(verdict === 'OK' ? 'check' : 'close')}<b class="visually-hidden">${verdict}</b>` : nothing}</button>`;
  };
  const numbered = (i: number) =>
    html`<span class="visually-hidden">${t.text('input')} </span>${i + 1}`;
  return html`<div class="parts" role="group" aria-label=${t.text('paste.inputs')}>
    ${workshop.pasting.desks.map((each, i) => chip(each, numbered(i)))}
    ${options.exercise ? nothing : chip(workshop.desk, t.text('paste.own'))}
  </div>`;
}

export function pasteCard(screen: Screen, workshop: Workshop) {
  const { t, desk, bench } = screen;
  if (bench.asksAnswer)
    return html`<div class="attempt card">${attemptBox(screen, t.text('exercise.title'))}</div>`;

  const { desks } = workshop.pasting;
  const next = desks.find(({ judgement }) => judgement?.verdict !== 'OK');
  const copyButton = iconButton('copy', t.text('paste.copy'), () => copy(screen, desk.input));
  const canGoOn = next && next !== desk && desk.judgement?.verdict === 'OK';
  return html`<div class="attempt card">
    <div class="card-title">${codingChoices(screen)}</div>
    <p class="help">${t.text('paste.help')}</p>
    ${inputChips(screen, workshop)}
    ${desks.length > 0 ? html`${textBox(screen, t.text('input'), desk.input, copyButton)} ${attemptBox(screen, t.text('attempt.label'))}` : nothing}
    ${canGoOn ? button('next', t.text('paste.next'), () => workshop.setAside(next)) : nothing}
    ${desks.length > 0 && !next ? html`<p class="note good">${t.text('paste.passed')} ${t.text('paste.further')} <code>seabattle judge ${desk.id} -- ./program</code></p>` : nothing}
  </div>`;
}
