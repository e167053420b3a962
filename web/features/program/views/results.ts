// The tests of a submission, folded.
import { html, nothing } from 'lit';
import type { Test } from '../../../../wasm/types.js';
import { copy } from '../../../app/file-drop.js';
import type { Screen } from '../../../app/views/screen.js';
import type { Judging } from '../../../services/judge/judging.js';
import { explainTrial, isBrowserLimit, type Trial } from '../../../services/judge/test-result.js';
import type { Source } from '../../../services/runner/languages/index.js';
import { button, iconButton } from '../../../ui/widgets/controls.js';
import type { Workshop } from '../submissions.js';
import { scrollToStage, textBox } from './common.js';
import { outputs } from './verdict.js';

function toneOf(trial: Trial | undefined): string {
  if (!trial || isBrowserLimit(trial)) return '';
  return trial.verdict === 'OK' ? 'good' : 'bad';
}

function details(screen: Screen, workshop: Workshop, { input, answer }: Test, trial: Trial) {
  const { t, concealed } = screen;
  const show = () => {
    workshop.show(trial);
    scrollToStage(screen);
  };
  return html`<div class="test-details">
    <p>${explainTrial(t, trial, concealed)}</p>
    ${textBox(
      screen,
      t.text('input'),
      input,
      iconButton('copy', t.text('input.copy'), () => copy(screen, input)),
    )}
    ${outputs(screen, trial, answer)} ${button(undefined, t.text('results.show'), show)}
  </div>`;
}

function row(screen: Screen, workshop: Workshop, test: Test, number: number, trial: Trial) {
  const { t } = screen;
  const { unfolded, listener } = workshop;
  const toggle = () => {
    if (!unfolded.delete(number)) unfolded.add(number);
    listener.redraw();
  };
  return html`<li>
    <button type="button" class="test" aria-expanded=${unfolded.has(number)} @click=${toggle}>
      <span>${t.text('results.test', { number })}</span>
      <span class="help">${t.text(`group.${test.group}`)}</span>
      <span class="help">${t.text('results.time', { time: Math.round(trial.execution.milliseconds) })}</span>
      <b class=${toneOf(trial)}>${isBrowserLimit(trial) ? '?' : trial.verdict}</b>
    </button>
    ${unfolded.has(number) ? details(screen, workshop, test, trial) : nothing}
  </li>`;
}

/** What the original judge may still hold against a program that passes here. */
function caveats({ t, desk }: Screen, { tests, trials }: Judging) {
  const { megabytes, seconds } = desk.info;
  const slowest = Math.round(Math.max(...trials.map(({ execution }) => execution.milliseconds)));
  const files = Object.values(trials[0]?.execution.files ?? {}).join(', ');
  // Where there is one right output, any difference from it is something that we forgave.
  const tidy = (text: string) => text.replace(/ *\r?\n/g, '\n').trimEnd();
  const forgiven = trials.findIndex(
    ({ execution }, i) => tidy(execution.output) !== tidy(tests[i]?.answer ?? ''),
  );
  const sentences = [
    t.text('caveat.limits', { megabytes, seconds, slowest }),
    files ? t.text('caveat.files', { files }) : t.text('caveat.streams'),
    forgiven >= 0 && !desk.info.manyAnswers
      ? t.text('caveat.forgiven', { number: forgiven + 1 })
      : t.text('caveat.forgiving'),
  ];
  return html`<h2>${t.text('caveat.title')}</h2>
    <ul class="caveats">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;
}

export function results(screen: Screen, workshop: Workshop, { coding, code }: Source) {
  const { t } = screen;
  const { judging, job, rejection, source, submitted } = workshop;
  if (rejection?.log && source?.coding === coding) {
    return html`<details class="results card"><summary>${t.text('code.log')}</summary><pre tabindex="0">${rejection.log}</pre></details>`;
  }
  if (!judging?.tests.length || submitted?.coding !== coding) return nothing;
  const isCurrent = submitted.code === code;
  const { tests, trials, passed, phase, failure } = judging;
  const skipped = job === 'submit' && phase === 'tests' ? 0 : tests.length - trials.length;
  return html`<div class="results card">
    <details>
      <summary>
        ${t.text('results.passed', { passed, tests: tests.length })}
        <span class="strip" aria-hidden="true">${tests.map((_, i) => html`<i class=${toneOf(trials[i])}></i>`)}</span>
      </summary>
      <ol class="tests" tabindex="-1">
        ${tests.map((test, i) => (trials[i] ? row(screen, workshop, test, i + 1, trials[i]) : nothing))}
      </ol>
    </details>
    ${isCurrent ? nothing : html`<p class="note">${t.text('results.stale')}</p>`}
    ${skipped > 0 ? html`<p class="help">${t.text('results.skipped', { skipped })}</p>` : nothing}
    ${phase !== 'done' && job !== 'submit' ? html`<p class="help">${t.text('lab.stopped')}</p>` : nothing}
    <p class="help">${t.text('results.ours')}</p>
    ${phase === 'done' && !failure && isCurrent ? caveats(screen, judging) : nothing}
  </div>`;
}
