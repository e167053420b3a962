// The whole tab: which board is open, the question, the board, the answer and the ways out.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { paragraphs, withCode } from '../../ui/widgets/prose.js';
import { loading } from '../../ui/widgets/status.js';
import { answerControls, exploreView, verdictView, type WayOn } from './answer-view.js';
import { boardView, settingsView } from './board-view.js';
import type { HandState } from './hand-state.js';

export interface CardProps {
  onStatement(): unknown;
  onLiveBoard(): unknown;
  /** Absent where programs are not offered. */
  onProgram: (() => unknown) | undefined;
}

function stepsView(t: Translator, hand: HandState) {
  const { attempts, index } = hand.state;
  const step = (_: unknown, i: number) => {
    const isSolved = hand.isSolved(i);
    return html`<button
      type="button"
      class=${isSolved ? 'solved' : ''}
      aria-label=${t.text(isSolved ? 'hand.board-solved' : 'hand.board', { board: i + 1 })}
      aria-current=${i === index ? 'step' : nothing}
      @click=${() => hand.open(i)}
    >${isSolved ? icon('check') : i + 1}</button>`;
  };
  const title = t.text('hand.board-of', { board: index + 1, boards: attempts.length });
  return html`<h2 aria-live="polite">${title}</h2>
    <div class="hand-steps">${attempts.map(step)}</div>`;
}

export const statementView = (t: Translator, id: string) =>
  html`<div class="statement">
    ${paragraphs(t.problem(id, 'statement'))}
    <h3>${t.text('input')}</h3>
    ${paragraphs(t.problem(id, 'input'))}
    <h3>${t.text('output')}</h3>
    ${paragraphs(t.problem(id, 'output'))}
  </div>`;

export function cardView(t: Translator, hand: HandState, props: CardProps) {
  const { onStatement, onLiveBoard, onProgram } = props;
  const { problem, view, state } = hand;
  const exits = html`<p class="hand-exits">
    ${linkButton(t.text('hand.live-board'), onLiveBoard)}
    ${onProgram ? linkButton(t.text('hand.skip'), onProgram) : nothing}
  </p>`;
  if (!view) {
    if (!state.error) return loading(t);
    return html`<p class="placeholder" role="alert">${t.remark(state.error)}</p>${exits}`;
  }
  const wayOn: WayOn = onProgram
    ? { label: 'hand.program', go: onProgram }
    : { label: 'hand.live-board', go: onLiveBoard };
  return html`<section class="hand card" aria-label=${t.text('hand.title')}>
    <div class="hand-top">
      ${stepsView(t, hand)} ${linkButton(t.text('hand.statement'), onStatement)}
    </div>
    <div class="hand-task">
      <p class="problem-question">${t.problem(problem, 'question')}</p>
      <p class="help">${withCode(t.problem(problem, 'by-hand') || t.problem(problem, 'output'))}</p>
      ${settingsView(t, view.scene)}
    </div>
    ${boardView(t, hand, view.scene)} ${answerControls(t, hand, wayOn)} <div>${verdictView(t, hand)} ${exploreView(t, hand)}</div>
    ${exits}
  </section>`;
}
