// Outputs that the student pastes: for our tricky inputs, for their own, or for an exercise's.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { chooseFile } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { textBox } from '../../ui/widgets/text-cards.js';
import type { PastedOutputs } from './pasted-outputs.js';

interface AttemptProps {
  /** The input that is in view. */
  problem: ProblemState;
  isExercise: boolean;
  onInput(text: string, group: unknown): void;
  onOpenFile(file: File): unknown;
}

interface PasteProps {
  attempt: AttemptProps;
  /** The student's own input. */
  own: ProblemState;
  pasted: PastedOutputs;
  codingChoices: unknown;
  isUnsaved: boolean;
  onCopy(text: string): unknown;
}

function attemptBox(t: Translator, title: string, props: AttemptProps) {
  const { problem, isExercise, onInput, onOpenFile } = props;
  const { judgement } = problem.state;
  const malformed = judgement?.verdict === 'PE' ? judgement.reason : undefined;
  return html`<div class="card-title">
      <h2>${title}</h2>
      ${iconButton('open', t.text('attempt.open'), () => chooseFile(onOpenFile))}
    </div>
    ${keyed(problem, html`<sea-battle-text .t=${t} .label=${title} .value=${problem.work.attempt} .error=${malformed} .onInput=${onInput}></sea-battle-text>`)}
    ${isExercise ? button('check', t.text('attempt.submit'), () => problem.submitAttempt(), { primary: true }) : nothing}`;
}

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

/** The box for the answer to an exercise's one input. */
export const questionView = (t: Translator, props: AttemptProps) =>
  html`<div class="attempt card">${attemptBox(t, t.text('exercise.title'), props)}</div>`;

export function pasteView(t: Translator, props: PasteProps) {
  const { attempt, own, pasted, onCopy } = props;
  const { problem } = attempt;
  const isLoaded = pasted.state.inputs.length > 0;
  const next = pasted.firstUnsolved;
  const copyButton = iconButton('copy', t.text('paste.copy'), () => onCopy(problem.input));
  const canGoOn = next && next !== problem && problem.state.judgement?.verdict === 'OK';
  return html`<div class="attempt card">
    <div class="card-title">${props.codingChoices}</div>
    <p class="help">${t.text('paste.help')}</p>
    ${inputChips(t, props)}
    ${isLoaded ? html`${textBox(t, t.text('input'), problem.input, copyButton)} ${attemptBox(t, t.text('attempt.label'), attempt)}` : nothing}
    ${props.isUnsaved ? html`<p class="note">${t.text('code.unsaved')}</p>` : nothing}
    ${canGoOn ? button('next', t.text('paste.next'), () => own.showPreview(next)) : nothing}
    ${isLoaded && !next ? html`<p class="note good">${t.text('paste.passed')} ${t.text('paste.further')} <code>seabattle judge ${own.id} -- ./program</code></p>` : nothing}
  </div>`;
}
