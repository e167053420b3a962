import { html, nothing } from 'lit';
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

export function projectionView(t: Translator, problem: ProblemState, props: ProjectionProps) {
  const { onToggleAnswer } = props;
  const primary = problem.isAnswerHidden;
  const label = t.text(primary ? 'projection.reveal' : 'projection.hide');
  return html`<div class="projection ${problem.scene?.board?.strip ? 'one-row' : ''}">
    <div class="projection-text">
      ${questionView(t, problem.id)} ${answerView(t, problem)} ${partsView(t, problem, false)}
      ${onToggleAnswer ? button(undefined, label, onToggleAnswer, { primary }) : nothing}
    </div>
    <div class="projection-picture">${pictureView(t, problem, props)}</div>
  </div>`;
}
