// What the board panel says of a program: where its input is from, and what was printed for it.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { TestResult } from '../../services/judge/test-result.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { button } from '../../ui/widgets/controls.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import type { Submissions } from './submissions.js';

function ofRun(t: Translator, { state: { judging } }: Submissions, result: TestResult) {
  if (judging?.failure?.result !== result) {
    const number = (judging?.results.indexOf(result) ?? -1) + 1;
    return number > 0 ? t.text('results.test', { number }) : t.text('origin.run');
  }
  const { test: number, shrunk } = judging.failure;
  if (result.isBrowserLimit) return t.text('origin.limit');
  const found = number ? t.text('origin.test', { number }) : t.text('origin.random');
  return shrunk ? html`<b>${t.text('origin.shrunk')}</b> ${found}` : html`<b>${found}</b>`;
}

function ofAnswer(t: Translator, { scene, isConcealed, pending }: ProblemState) {
  if (isConcealed) return t.text('exercise.hidden');
  if (!scene || pending.isStale) return t.text('solve.working');
  return html`<b>${t.text('answer')} ${scene.answer || '—'}.</b> ${t.messages(scene.summary)}`;
}

/** Stands in the answer's place while a verdict is shown, so that the screen has one badge. */
export const originView = (t: Translator, submissions: Submissions, result?: TestResult) =>
  html`<div class="origin">
    <p>${result ? ofRun(t, submissions, result) : ofAnswer(t, submissions.inView)}</p>
  </div>`;

const banner = (text: string, label: string, leave: () => void) =>
  html`<div class="banner"><p>${text}</p>${button(undefined, label, leave)}</div>`;

export const traceBanner = (t: Translator, problem: ProblemState) =>
  banner(t.text('trace.title'), t.text('close'), () => problem.setTracing(false));

/** Says that the board shows a test, and offers the way back to the student's own input. */
export const previewBanner = (t: Translator, own: ProblemState) =>
  own.preview?.state.subject === 'program'
    ? banner(t.text('origin.ours'), t.text('origin.leave'), () => own.showPreview(undefined))
    : nothing;

/** The right output beside the program's, and the program's error stream. */
export function outputsView(
  t: Translator,
  { info, isConcealed }: ProblemState,
  { execution }: TestResult,
  expected: string | undefined,
) {
  const title = t.text(info.manyAnswers ? 'output.possible' : 'output.expected');
  return html`<div class="text-boxes">
      ${isConcealed || expected === undefined ? nothing : textBox(t, title, expected)}
      ${textBox(t, t.text('output.yours'), execution.output)}
    </div>
    ${execution.log ? textBox(t, t.text('output.log'), execution.log) : nothing}`;
}
