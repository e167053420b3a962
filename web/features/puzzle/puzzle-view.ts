// The puzzle's screen: the grid with its fleet, the controls, and what is said beside them.
import { html, nothing } from 'lit';
import type { PuzzleHint } from '../../../wasm/puzzle-hint-types.js';
import type { PuzzleView } from '../../../wasm/puzzle-view-types.js';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import { hintText } from '../../ui/puzzle/hint-text.js';
import { puzzleFleet, puzzleGrid, puzzleHelp } from '../../ui/puzzle/index.js';
import type { PuzzleGridProps, PuzzleHighlight } from '../../ui/puzzle/props.js';
import { button, iconButton, linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { activity } from '../../ui/widgets/status.js';
import type { PuzzleInfo } from './formats.js';
import { hasMarks } from './marks.js';
import { detailsOf, titleOf } from './names.js';

export interface PuzzleControls {
  hint: PuzzleHint | undefined;
  isSeekingHint: boolean;
  canApplyHint: boolean;
  canUndo: boolean;
  canRedo: boolean;
  failure: Reason | undefined;
  isUnsaved: boolean;
  unreadableCount: number;
  onEdit: PuzzleGridProps['onEdit'];
  /** Shows a hint, or applies the one that is shown. */
  onHint(): unknown;
  onStopHint(): void;
  onUndo(): unknown;
  onRedo(): unknown;
  onStartAgain(): unknown;
  /** Present while the marks that Start again removed can be brought back. */
  onRestore: (() => unknown) | undefined;
  onRemoveUnreadable(): void;
  onChoose(): void;
  onNext(): unknown;
  /** Present while the day has a puzzle that the user has not seen. */
  onDaily: (() => unknown) | undefined;
  /** Undefined where the site's address is not known. */
  onShare: (() => void) | undefined;
  /** Undefined where the problem of writing a solver is not on offer. */
  onWriteSolver: (() => unknown) | undefined;
}

export interface PuzzleProps {
  info: PuzzleInfo;
  view: PuzzleView;
  today: string;
  /** Undefined for a figure, which is only looked at. */
  controls: PuzzleControls | undefined;
}

const isMistake = ({ wrong, kind }: PuzzleHint) => wrong.length > 0 || kind === 'no-solution';

const highlightOf = (hint: PuzzleHint): PuzzleHighlight =>
  isMistake(hint)
    ? { ...hint, kind: 'mistake', causes: [...hint.wrong, ...hint.causes] }
    : { ...hint, kind: 'deduction' };

/** One button in every state, so that it keeps the focus. */
function mainButton(t: Translator, view: PuzzleView, controls: PuzzleControls) {
  if (view.isSolved)
    return button('next', t.text('puzzle.next'), controls.onNext, { primary: true });
  if (controls.canApplyHint) {
    const label = t.text(controls.hint?.wrong.length ? 'puzzle.hint.erase' : 'puzzle.hint.apply');
    return button('check', label, controls.onHint, { primary: true });
  }
  return button('bulb', t.text('puzzle.hint'), controls.onHint, {
    disabled: controls.isSeekingHint,
  });
}

function controlsView(t: Translator, view: PuzzleView, controls: PuzzleControls) {
  const { onShare } = controls;
  return html`<div class="puzzle-controls">
    ${mainButton(t, view, controls)}
    ${iconButton('undo', t.text('control.undo'), controls.onUndo, { disabled: !controls.canUndo })}
    ${iconButton('redo', t.text('control.redo'), controls.onRedo, { disabled: !controls.canRedo })}
    ${button('dice', t.text('puzzle.new'), controls.onChoose, { compact: true })}
    ${onShare ? iconButton('link', t.text('puzzle.share'), onShare) : nothing}
  </div>`;
}

function statusView(t: Translator, view: PuzzleView, controls: PuzzleControls) {
  const { hint, isSeekingHint, onWriteSolver } = controls;
  if (view.isSolved) {
    return html`<div class="puzzle-solved">
      <p>${icon('star')}<b>${t.text('puzzle.solved')}</b></p>
      ${onWriteSolver ? linkButton(t.text('puzzle.write-solver'), onWriteSolver) : nothing}
    </div>`;
  }
  if (hint)
    return html`<p class="puzzle-hint ${isMistake(hint) ? 'mistake' : ''}">${hintText(t, hint)}</p>`;
  if (!isSeekingHint) return nothing;
  return html`<div class="waiting">
    ${activity(t.text('puzzle.hint.working'))} ${button('stop', t.text('stop'), controls.onStopHint)}
  </div>`;
}

/** A list, so that the link that takes the place of a pressed one keeps the focus. */
const restartLinks = (
  t: Translator,
  view: PuzzleView,
  { onStartAgain, onRestore }: PuzzleControls,
) =>
  [
    hasMarks(view.marks) && linkButton(t.text('puzzle.start-again'), onStartAgain),
    onRestore && !view.isSolved && linkButton(t.text('puzzle.restore'), onRestore),
  ].filter(Boolean);

function notesView(t: Translator, view: PuzzleView, controls: PuzzleControls) {
  const { onDaily, isUnsaved, unreadableCount: count } = controls;
  return html`${refusalView(t, isUnsaved ? { key: 'puzzle.unsaved' } : undefined)}
    ${onDaily ? linkButton(t.text('puzzle.to-daily'), onDaily) : nothing}
    <p class="help">${t.text('puzzle.rules')} ${t.text('puzzle.tap')}</p>
    ${restartLinks(t, view, controls)}
    <details><summary>${t.text('puzzle.how')}</summary>${puzzleHelp(t)}</details>
    ${count > 0 ? html`<p class="field-error">${t.text('puzzle.unreadable', { count })} ${linkButton(t.text('puzzle.unreadable.remove'), controls.onRemoveUnreadable)}</p>` : nothing}`;
}

export function puzzleView(t: Translator, { info, view, today, controls }: PuzzleProps) {
  const highlight = controls?.hint && highlightOf(controls.hint);
  return html`<div class="puzzle-screen">
    <h2 tabindex="-1">${titleOf(t, info, today)} <small>${detailsOf(t, info)}</small></h2>
    <div class="puzzle-board">
      ${puzzleGrid(t, { puzzle: info.puzzle, view, highlight, onEdit: controls?.onEdit })}
      ${puzzleFleet(t, view.fleet)}
    </div>
    <div class="puzzle-side">
      ${
        controls
          ? html`${controlsView(t, view, controls)} ${refusalView(t, controls.failure)}
            <div class="puzzle-status" role="status">${statusView(t, view, controls)}</div>
            ${notesView(t, view, controls)}`
          : html`<p class="help">${t.text('puzzle.rules')}</p>`
      }
    </div>
  </div>`;
}
