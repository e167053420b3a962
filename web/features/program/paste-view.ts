// Outputs that the student pastes: for our tricky inputs, for their own, or for an exercise's.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import type { Refusal } from '../../services/state/refusal.js';
import { button, iconButton, linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import { openFileButton } from './open-file-view.js';
import { outcomeBox } from './outcome-view.js';
import type { PastedOutputs } from './pasted-outputs.js';

interface AttemptProps {
  /** The input that is in view. */
  problem: ProblemState;
  isExercise: boolean;
  verdict: unknown;
  fileRefusal: Refusal;
  onInput(text: string, group: unknown): void;
  onOpenFile(file: File): unknown;
  onCheck(): void;
}

interface PasteProps {
  attempt: AttemptProps;
  /** The student's own input. */
  own: ProblemState;
  pasted: PastedOutputs;
  /** Why the inputs did not load. */
  refusal: Reason | undefined;
  codingChoices: unknown;
  /** Undefined until the problem is solved. */
  nextStep: unknown;
  onCopy(text: string): unknown;
  onLeave(): unknown;
}

function attemptBox(t: Translator, title: string, props: AttemptProps) {
  const { problem, fileRefusal, onInput, onOpenFile } = props;
  return html`<div class="card-title">
      <h2>${title}</h2>
      ${openFileButton(t, t.text('attempt.open'), fileRefusal, onOpenFile)}
    </div>
    ${keyed(problem, html`<sea-battle-text .t=${t} .label=${title} .value=${problem.work.attempt} .onInput=${onInput}></sea-battle-text>`)}`;
}

/** The box does not show the error itself, as that would push the verdict and Check down. */
function verdictView(t: Translator, { problem, verdict }: AttemptProps) {
  const { judgement } = problem.state;
  const { line, column } = judgement?.verdict === 'PE' ? judgement.reason : {};
  return html`<div class="attempt-verdict">
    ${verdict}
    ${line && column ? html`<p class="help">${t.text('attempt.place', { line, column })}</p>` : nothing}
  </div>`;
}

const checkButton = (t: Translator, { onCheck }: AttemptProps) =>
  button('check', t.text('attempt.submit'), onCheck, { primary: true });

function inputChips(t: Translator, { attempt, own, pasted }: PasteProps) {
  const chip = (input: ProblemState, name: unknown) => {
    const verdict = input.state.judgement?.verdict;
    return html`<button
      type="button"
      class="chip ${verdict === 'OK' ? 'yes' : 'no'}"
      aria-pressed=${input === attempt.problem}
      @click=${() => own.showPreview(input === own ? undefined : input)}
    >${name}${verdict ? html`${icon(verdict === 'OK' ? 'check' : 'close')}<b class="visually-hidden">${verdict}</b>` : nothing}</button>`;
  };
  const numbered = (i: number) =>
    html`<span class="visually-hidden">${t.text('input')} </span>${i + 1}`;
  return html`<div class="parts" role="group" aria-label=${t.text('paste.inputs')}>
    ${pasted.state.inputs.map((each, i) => chip(each, numbered(i)))}
    ${attempt.isExercise ? nothing : chip(own, t.text('paste.own'))}
  </div>`;
}

/** The answer to an exercise's one input. The verdict is above Check, so it is in view when that is. */
export const exerciseView = (t: Translator, props: AttemptProps) =>
  html`<div class="attempt card">
    ${attemptBox(t, t.text('exercise.title'), props)} ${verdictView(t, props)} ${checkButton(t, props)}
  </div>`;

/** What to do after a right output. */
function wayOn(t: Translator, { attempt: { problem }, own, pasted, nextStep }: PasteProps) {
  const next = pasted.firstUnsolved;
  if (problem.state.judgement?.verdict !== 'OK' || next === problem) return nothing;
  return next
    ? button('next', t.text('paste.next'), () => own.showPreview(next))
    : html`<p class="all-right">${t.text('paste.passed')}</p>${nextStep}`;
}

export function pasteView(t: Translator, props: PasteProps) {
  const { attempt, pasted, refusal, onCopy } = props;
  const { problem } = attempt;
  const copyButton = iconButton('copy', t.text('paste.copy'), () => onCopy(problem.input));
  const boxes = () => [
    textBox(t, t.text('input'), problem.input, copyButton),
    attemptBox(t, t.text('attempt.label'), attempt),
    attempt.isExercise ? checkButton(t, attempt) : nothing,
    outcomeBox(t, [verdictView(t, attempt), wayOn(t, props)]),
  ];
  return html`<div class="attempt card">
    <div class="card-title">${props.codingChoices}</div>
    <p class="help">${t.text('paste.help')}</p>
    ${inputChips(t, props)} ${pasted.state.inputs.length > 0 ? boxes() : refusalView(t, refusal)}
    ${linkButton(t.text('paste.leave'), props.onLeave)}
  </div>`;
}
