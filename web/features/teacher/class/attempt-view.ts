// One attempt in a cell's dialog: its points by group, the test that failed, and the program.
import '../../../ui/editor/code-element.js';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { type Reason, reasonText } from '../../../lib/reason.js';
import type { Key, Translator } from '../../../lib/translator.js';
import { toRemark } from '../../../services/core/core.js';
import { LANGUAGES } from '../../../services/runner/languages/index.js';
import { thumbnail } from '../../../ui/board/thumbnail.js';
import { iconButton } from '../../../ui/widgets/controls.js';
import { textBox } from '../../../ui/widgets/text-cards.js';
import { type Attempt, codeOf } from './attempts.js';
import { type FailingTest, failureOf } from './failing-test.js';
import { plainName } from './labels.js';
import type { Mark } from './mark.js';

const PICTURE_SIDE = 220;
const LONGEST_LISTING = 100_000;

export interface AttemptProps {
  attempt: Attempt;
  /** Why the last run gave it no mark. */
  error: Reason | undefined;
  scriptUrl: string | undefined;
  loadFailingTest(): Promise<FailingTest | undefined>;
  onCopy(text: string): unknown;
}

export function attemptName(t: Translator, attempt: Attempt): string {
  if (attempt.kind === 'pasted') return t.text('class.pasted');
  if (attempt.kind === 'output-file') return t.text('class.output-file');
  if (attempt.fileName) return plainName(attempt.fileName);
  return attempt.kind === 'program' ? LANGUAGES[attempt.source.coding].name : '';
}

const groupsView = (t: Translator, groups: NonNullable<Mark['groups']>) =>
  html`<ul class="mark-groups">${groups.map(
    ([group, points, most]) => html`<li class=${points ? 'earned' : ''}>
      ${t.text(`class.group.${group}` as Key)} <b>${points ?? '?'} / ${most}</b>
    </li>`,
  )}</ul>`;

function resultView(t: Translator, { attempt, error }: AttemptProps) {
  if (attempt.kind === 'output-file') {
    const { verdict, outputFile } = attempt.submission;
    return html`<p><b>${verdict}.</b> ${t.text('class.output-file.help')}
      ${outputFile?.isUntimed ? t.text('class.untimed') : nothing}</p>`;
  }
  const { mark } = attempt;
  if (!mark) return error ? html`<p class="note">${reasonText(t, error)}</p>` : nothing;
  const { verdict, groups, reason } = mark;
  const words = reason?.[t.locale] ?? (verdict === 'OK' ? t.text('class.passed') : '');
  return html`${groups ? groupsView(t, groups) : nothing}
    <p>${verdict === '?' ? nothing : html`<b>${verdict}.</b>`} ${words}</p>`;
}

function testView(t: Translator, { number, input, output, answer, scene }: FailingTest) {
  const picture = scene && thumbnail(t, scene, PICTURE_SIDE);
  return html`<h3>${number ? t.text('class.test', { number }) : t.text('class.random-test')}</h3>
    <div class="failing-test">
      ${picture ? html`<div class="figure" aria-hidden="true">${picture}</div>` : nothing}
      ${textBox(t, t.text('input'), input)} ${textBox(t, t.text('class.output'), output)}
      ${answer === undefined ? nothing : textBox(t, t.text('class.answer'), answer)}
    </div>`;
}

function failureView(t: Translator, { attempt, loadFailingTest }: AttemptProps) {
  const failure = failureOf(attempt);
  const load = () =>
    loadFailingTest().then(
      (test) => (test ? testView(t, test) : nothing),
      (error) => html`<p class="note">${t.remark(toRemark(error))}</p>`,
    );
  const waiting = html`<p class="help">${t.text('app.loading')}</p>`;
  return failure ? guard([t, failure], () => until(load(), waiting)) : nothing;
}

function listingView(t: Translator, { attempt, scriptUrl, onCopy }: AttemptProps) {
  const code = codeOf(attempt);
  if (!code.trim()) return nothing;
  const title = plainName(attempt.fileName ?? '') || attemptName(t, attempt);
  const shown =
    code.length > LONGEST_LISTING ? `${code.slice(0, LONGEST_LISTING)}…` : code.trimEnd();
  const listing =
    attempt.kind === 'program'
      ? html`<sea-battle-code .syntax=${LANGUAGES[attempt.source.coding]} .label=${title} .scriptUrl=${scriptUrl} .value=${shown}></sea-battle-code>`
      : html`<pre class="plain-source" tabindex="0" role="group" aria-label=${title}>${shown}</pre>`;
  return html`<div class="card-title">
      <h3>${title}</h3>
      ${iconButton('copy', t.text('class.copy'), () => onCopy(code))}
    </div>
    ${keyed(`${attempt.file.id} ${attempt.place}`, listing)}`;
}

export const attemptView = (t: Translator, props: AttemptProps) =>
  html`${resultView(t, props)} ${failureView(t, props)} ${listingView(t, props)}`;
