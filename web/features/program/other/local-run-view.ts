// The three steps for a language that the page cannot run, and the verdict that they lead to.
import { html, nothing } from 'lit';
import { chooseFile } from '../../../lib/files.js';
import type { Translator } from '../../../lib/translator.js';
import { button, linkButton } from '../../../ui/widgets/controls.js';
import { headline } from '../../../ui/widgets/headline.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { activity } from '../../../ui/widgets/status.js';
import { failedScore, failureLink, outcomeBox } from '../outcome-view.js';
import { type Best, bestView } from '../score-view.js';
import type { Submissions } from '../submissions.js';
import type { ShownVerdict } from '../verdict.js';
import type { LocalRun } from './local-run.js';
import { resultsFileName } from './test-kit.js';

export interface LocalRunProps {
  local: LocalRun;
  submissions: Submissions;
  verdict: ShownVerdict | undefined;
  best: Best;
  codingChoices: unknown;
  /** Undefined until the problem is solved. */
  nextStep: unknown;
  onShowBoard(): void;
}

function steps(t: Translator, { local, submissions: { problem } }: LocalRunProps) {
  const onChoose = () => chooseFile((file) => local.openResults(t, file));
  return html`<ol class="local-steps">
    <li>${button('download', t.text('local.download'), () => local.downloadTests(t, problem.id), { primary: true })}</li>
    <li>
      <p>${t.text('local.windows')}</p>
      <p class="help">${t.text('local.unix')} <code>sh run.sh ./program</code></p>
    </li>
    <li>
      <p>${t.text('local.drop', { name: resultsFileName(problem.id) })}</p>
      ${button('open', t.text('local.choose'), onChoose)}
    </li>
  </ol>`;
}

function sourceLine(t: Translator, { local, submissions: { outputFile } }: LocalRunProps) {
  if (!outputFile) return nothing;
  const onChoose = () => chooseFile((file) => local.openSource(file));
  const { sourceName: name = '', isUntimed } = outputFile.outputFile ?? {};
  const source = outputFile.code
    ? html`<p class="help">${t.text('local.source', { name })} ${linkButton(t.text('local.source.change'), onChoose)}</p>`
    : html`<div class="banner"><p>${t.text('local.source.missing')}</p>${button(undefined, t.text('local.source.add'), onChoose)}</div>`;
  return html`<div class="local-source">
    ${source}
    <p class="help">${t.text('local.trust')} ${isUntimed ? t.text('local.untimed') : nothing}</p>
  </div>`;
}

function outcome(t: Translator, props: LocalRunProps) {
  const { local, submissions, verdict, best, nextStep, onShowBoard } = props;
  const { job } = local.state;
  if (job) return activity(t.text(`local.work.${job}`));
  if (local.refusal.reason) return refusalView(t, local.refusal.reason);
  if (verdict)
    return [headline(t, verdict.headline), verdict.isAccepted ? nextStep : failedScore(t, props)];
  return [
    best.points > 0 ? bestView(t, best) : nothing,
    failureLink(t, { submissions, coding: 'other', onShowBoard }),
    nextStep,
  ];
}

export const localRunView = (t: Translator, props: LocalRunProps) =>
  html`<div class="local-run card">
    <div class="card-title">${props.codingChoices}</div>
    <p class="help">${t.text('local.help')}</p>
    ${steps(t, props)}
    ${outcomeBox(t, html`<div class="reply" aria-live="polite">${outcome(t, props)}</div>`)}
    ${sourceLine(t, props)}
    ${linkButton(t.text('local.paste'), () => props.submissions.choosePasting(true))}
  </div>`;
