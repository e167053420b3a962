// The editor, with Run and Submit.

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chooseFile, download } from '../../../app/file-drop.js';
import type { Screen } from '../../../app/views/screen.js';
import { megabytes, RUNTIMES } from '../../../services/runner/download.js';
import type { Source } from '../../../services/runner/languages/index.js';
import { LANGUAGES } from '../../../services/runner/languages/index.js';
import type { Diagnostic } from '../../../services/runner/types.js';
import { filesOf } from '../../../services/texts/problem-files.js';
import type { CodeElement } from '../../../ui/editor/code-element.js';
import { findOddCharacters, fixTypography } from '../../../ui/editor/typography.js';
import { button, iconButton } from '../../../ui/widgets/controls.js';
import { type Draft, EXTENSIONS } from '../drafts.js';
import type { Workshop } from '../submissions.js';
import { codingChoices, scrollToStage } from './common.js';

const ERRORS_SHOWN = 5;

const notice = (text: string, ...actions: unknown[]) =>
  html`<div class="notice"><p>${text}</p>${actions}</div>`;

/** Once the code is edited, their lines may be others. */
function errorsOf({ source, rejection, trial }: Workshop, { code }: Source): Diagnostic[] {
  if (source?.code !== code) return [];
  const fault = trial?.execution.fault;
  return rejection?.errors.slice(0, ERRORS_SHOWN) ?? (fault ? [fault] : []);
}

function errorList({ t, host }: Screen, errors: Diagnostic[]) {
  const editor = () => host.renderRoot.querySelector<CodeElement>('.code sea-battle-code');
  const place = ({ line, column = 1 }: Diagnostic) =>
    line
      ? html`<button type="button" class="link" @click=${() => editor()?.goTo(line, column)}>${t.text('code.line', { line })}</button>`
      : nothing;
  return html`<div class="text-error code-errors">
    ${errors.map((error) => html`<p>${place(error)} <code>${error.message}</code></p>`)}
  </div>`;
}

function activity(
  { t }: Screen,
  { job, isCompiling, judging, runtimes }: Workshop,
  { coding }: Source,
) {
  const language = RUNTIMES[coding];
  const { progress } = runtimes.downloads[coding];
  if (progress !== undefined) return { text: t.text('work.downloading', { language }), progress };
  if (isCompiling) return { text: t.text(`work.starting.${LANGUAGES[coding].kind}`, { language }) };
  if (job === 'run' || !judging) return { text: t.text('work.running') };
  const { phase, trials, tests, randomPassed } = judging;
  if (phase === 'random') return { text: t.text('work.random', { number: randomPassed + 1 }) };
  if (phase !== 'tests') return { text: t.text('work.shrinking') };
  const number = Math.min(trials.length + 1, tests.length);
  return {
    text: t.text('work.test', { number, tests: tests.length }),
    progress: number / (tests.length || 1),
  };
}

function busy(screen: Screen, workshop: Workshop) {
  if (!workshop.job || !workshop.source) return nothing;
  const { text, progress } = activity(screen, workshop, workshop.source);
  return html`<label class="activity">${text}<progress value=${progress ?? nothing}></progress></label>`;
}

/** What stands between the student and a run. */
function runtimeNote(
  { t, bench }: Screen,
  { runtimes, trouble, job }: Workshop,
  { coding }: Source,
) {
  const { status } = runtimes.downloads[coding];
  const language = RUNTIMES[coding];
  const cause = status === 'absent' ? status : trouble;
  if (cause) {
    const paste = button(undefined, t.text('paste.instead'), () => bench.setCoding('other'));
    return notice(t.text(`runtime.${cause}`, { language }), paste);
  }
  if (typeof status !== 'object' || status.loaded || status.stored || job) return nothing;
  const size = megabytes(status.bytes - status.storedBytes);
  return html`<p class="help">${t.text('runtime.size', { language, size })}</p>`;
}

function versions({ t }: Screen, draft: Draft) {
  const links = draft
    .versions(t)
    .map(
      ([name, code]) =>
        html`<button type="button" class="link" @click=${() => draft.replace(code)}>${t.text(`code.${name}`)}</button>`,
    );
  return links.length > 0
    ? html`<p class="help versions">${t.text('code.restore')} ${links}</p>`
    : nothing;
}

export function codeCard(screen: Screen, workshop: Workshop, draft: Draft) {
  const { t, bench, desk, host } = screen;
  if (!filesOf(desk.id)?.value)
    return html`<p class="placeholder loading">${t.text('app.loading')}</p>`;
  const source = draft.source(t);
  const { coding, code } = source;
  const errors = errorsOf(workshop, source);
  const odd = findOddCharacters(code, LANGUAGES[coding].comments);
  const isAbsent = workshop.runtimes.downloads[coding].status === 'absent';

  const start = async (job: 'run' | 'submit') => {
    if (isAbsent || workshop.job || (job === 'run' && desk.error)) return;
    await workshop[job](draft.source(t));
    if (!workshop.rejection && !workshop.trouble) scrollToStage(screen);
  };
  // The editor has an undo of its own.
  const onKey = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void start(event.shiftKey ? 'submit' : 'run');
  };
  // Stop takes Submit's place, so a double click would land on it.
  const stop = (event: Event) => (event as MouseEvent).detail < 2 && workshop.stop();
  const save = () => download(new Blob([code]), `${desk.id}.${EXTENSIONS[coding]}`);
  const mend = button(undefined, t.text('code.mend'), () =>
    draft.write(fixTypography(code, LANGUAGES[coding].comments)),
  );
  const guestActions = [
    button(undefined, t.text('link.back'), () => workshop.desk.welcome(undefined)),
    button(undefined, t.text('link.keep'), () => draft.replace(code)),
  ];

  return html`<div class="code card">
    <div class="card-title">
      ${codingChoices(screen)}
      ${iconButton('open', t.text('code.open'), () => chooseFile(screen, 'code'))}
      ${iconButton('download', t.text('code.save'), save)}
    </div>
    ${keyed(
      `${desk.id} ${coding} ${t.language}`,
      html`<sea-battle-code
        .syntax=${LANGUAGES[coding]}
        .label=${t.text('code.label')}
        .scriptUrl=${host.scriptUrl}
        .value=${code}
        .highlights=${{ lines: errors.flatMap(({ line }) => line ?? []), characters: odd }}
        .onInput=${(typed: string) => draft.write(typed)}
        @keydown=${onKey}
        @drop=${{ handleEvent: (event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault(), capture: true }}
      ></sea-battle-code>`,
    )}
    <div class="remarks" role="alert">${[
      draft.isCovered ? notice(t.text('code.guest'), guestActions) : nothing,
      odd.length > 0 ? notice(t.text('code.odd', { count: odd.length }), mend) : nothing,
      bench.shelf.unsaved ? html`<p class="note">${t.text('code.unsaved')}</p>` : nothing,
      errors.length > 0 ? errorList(screen, errors) : nothing,
      runtimeNote(screen, workshop, source),
    ]}</div>
    <div class="actions">
      ${button('play', t.text('code.run'), () => start('run'), { disabled: isAbsent || Boolean(workshop.job ?? desk.error) })}
      ${workshop.job ? button('stop', t.text('lab.stop'), stop, { primary: true }) : button('send', t.text('code.submit'), () => start('submit'), { primary: true, disabled: isAbsent })}
      ${busy(screen, workshop)}
    </div>
    ${draft.isCovered ? nothing : versions(screen, draft)}
  </div>`;
}
