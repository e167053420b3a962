import { html, nothing } from 'lit';
import type { Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { button } from '../../ui/widgets/controls.js';
import { answerView } from './answer-view.js';
import { pictureView } from './board-view.js';
import { questionView } from './lead-view.js';
import { partsView } from './parts-view.js';

export interface ProjectionProps {
  editable: boolean;
  editsShips: boolean;
  /** Absent in an unsolved exercise, whose answer may not be shown. */
  onToggleAnswer: (() => void) | undefined;
}

const LONGEST_SHOWN_INPUT = 200;

/** What the class needs to find the answer, and the picture does not show. */
function givenView(t: Translator, { scene, input, isTextOnly }: ProblemState) {
  if (isTextOnly)
    return html`<pre class="projection-given">${input.trim().slice(0, LONGEST_SHOWN_INPUT)}</pre>`;
  if (!scene?.settings.length) return nothing;
  const setting = ({ label, value }: Scene['settings'][number]) =>
    html`<li>${t.message(label)}: <b>${t.number(value)}</b></li>`;
  return html`<ul class="projection-given">${scene.settings.map(setting)}</ul>`;
}

export function projectionView(t: Translator, problem: ProblemState, props: ProjectionProps) {
  const { onToggleAnswer } = props;
  const primary = problem.isAnswerHidden;
  const label = t.text(primary ? 'projection.reveal' : 'projection.hide');
  return html`<div class="projection ${problem.scene?.board?.strip ? 'one-row' : ''}">
    <div class="projection-text">
      ${questionView(t, problem.id)} ${givenView(t, problem)} ${answerView(t, problem)}
      ${partsView(t, problem, false)}
      ${onToggleAnswer ? button(undefined, label, onToggleAnswer, { primary }) : nothing}
    </div>
    <div class="projection-picture">${pictureView(t, problem, props)}</div>
  </div>`;
}
