// A problem's board or figure, and its controls.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { boardView } from '../../ui/board/board-view.js';
import {
  clearButton,
  controlBar,
  historyButtons,
  presetSelect,
  randomButton,
} from '../../ui/board/controls.js';
import { figure } from '../../ui/board/figure.js';
import { replayBar } from '../../ui/board/replay-bar.js';
import { sizeButton } from '../../ui/board/size-form.js';
import { button } from '../../ui/widgets/controls.js';
import './texts.js';

interface PictureProps {
  editable: boolean;
  /** Whether to say what a tap does. */
  invites?: boolean;
  /** On a board that has shots too, whether a tap changes the ships. */
  editsShips: boolean;
}

function invitationOf(t: Translator, problem: ProblemState, { invites, editsShips }: PictureProps) {
  if (problem.state.subject === 'sketch') return t.text('hint.sketch');
  if (problem.info.shotBrush && editsShips) return t.text('hint.ships');
  return invites ? t.problem(problem.id, 'invitation') : undefined;
}

export function pictureView(t: Translator, problem: ProblemState, props: PictureProps) {
  const { scene, replay, isSceneStale: isStale } = problem;
  const { subject, error, isTracing: isTrace } = problem.state;
  if (!scene) return nothing;
  if (!scene.board) {
    const isOld = isStale || error !== undefined;
    return html`${figure(t, scene, isOld)}${isOld ? nothing : replayBar(t, { scene, replay, isTrace })}`;
  }
  const editor = subject === 'sketch' ? 'cells' : scene.editor;
  // Drawing on the last good board would overwrite the text that is being fixed.
  const isOfOtherText = error || problem.isSceneOfOtherInput;
  const isLocked = !props.editable || isOfOtherText || editor === 'text' || scene.board.overview;
  return boardView(t, {
    model: problem,
    tool: isLocked ? undefined : editor,
    shotBrush: props.editsShips ? undefined : problem.info.shotBrush,
    invitation: invitationOf(t, problem, props),
    isTrace,
    isStale,
    isUnanswered: problem.pending.isLong,
  });
}

interface ControlsProps {
  editsShips: boolean;
  onEditShips(isOn: boolean): void;
  onResize(): void;
  /** Present where the student may draw an output. */
  onSketch: ((isOn: boolean) => void) | undefined;
}

export function controlsView(
  t: Translator,
  problem: ProblemState,
  { editsShips, onEditShips, onResize, onSketch }: ControlsProps,
) {
  const { scene } = problem;
  const { presets, drawableOutput, resizable, shotBrush } = problem.info;
  const isDrawn = scene?.editor === 'cells' || scene?.editor === 'rectangles';
  const sketching = problem.state.subject === 'sketch';
  const sketchButton = button('ship', t.text('control.sketch'), () => onSketch?.(!sketching), {
    pressed: sketching,
    compact: sketching || resizable,
  });
  const size = sizeButton(t, { scene, resizable }, onResize);
  // The switch takes one of the five places, so the size is offered only with the ships.
  if (shotBrush) {
    const state = { pressed: editsShips, compact: true };
    return controlBar(t, [
      historyButtons(t, problem),
      editsShips ? size : randomButton(t, problem),
      clearButton(t, problem),
      button('ship', t.text('control.ships'), () => onEditShips(!editsShips), state),
    ]);
  }
  // The sketch's switch takes a place too, so the sketch is cleared and the input is resized.
  const canClear = sketching || (isDrawn && !(drawableOutput && onSketch));
  return controlBar(t, [
    historyButtons(t, problem),
    presets.length > 0 ? presetSelect(t, problem, presets) : randomButton(t, problem),
    canClear ? clearButton(t, problem) : nothing,
    sketching ? nothing : size,
    drawableOutput && onSketch ? sketchButton : nothing,
  ]);
}
