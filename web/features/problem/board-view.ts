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

interface PictureProps {
  editable: boolean;
  /** Whether to say what a tap does. */
  invites?: boolean;
}

export function pictureView(
  t: Translator,
  problem: ProblemState,
  { editable, invites }: PictureProps,
) {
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
  const isLocked = !editable || isOfOtherText || editor === 'text' || scene.board.overview;
  const invitation = invites ? t.problem(problem.id, 'invitation') : undefined;
  return boardView(t, {
    model: problem,
    tool: isLocked ? undefined : editor,
    invitation: subject === 'sketch' ? t.text('hint.sketch') : invitation,
    isTrace,
    isStale,
    isUnanswered: problem.pending.isLong,
  });
}

interface ControlsProps {
  onResize(): void;
  /** Present where the student may draw an output. */
  onSketch: ((isOn: boolean) => void) | undefined;
}

export function controlsView(
  t: Translator,
  problem: ProblemState,
  { onResize, onSketch }: ControlsProps,
) {
  const { scene } = problem;
  const { presets, drawableOutput, resizable } = problem.info;
  const isDrawn = scene?.editor === 'cells' || scene?.editor === 'rectangles';
  const sketching = problem.state.subject === 'sketch';
  const sketchButton = button('ship', t.text('control.sketch'), () => onSketch?.(!sketching), {
    pressed: sketching,
    compact: sketching,
  });
  return controlBar(t, [
    historyButtons(t, problem),
    presets.length > 0 ? presetSelect(t, problem, presets) : randomButton(t, problem),
    isDrawn || sketching ? clearButton(t, problem) : nothing,
    sizeButton(t, { scene, resizable }, onResize),
    drawableOutput && onSketch ? sketchButton : nothing,
  ]);
}
