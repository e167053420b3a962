// The buttons beside the boards, which differ before, during and after a game.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../../ui/board/coordinates.js';
import { button, labelled, select } from '../../ui/widgets/controls.js';
import { LEVELS, type Level, type Match } from './game.js';
import type { Hint } from './hint-state.js';

/** More best cells than these are only marked on the board. */
const BEST_CELLS_NAMED = 2;

export interface ControlsProps {
  match: Match;
  isPlacing: boolean;
  /** Present while the hint is on. */
  hint: Hint | undefined;
  onPlacing(isPlacing: boolean): void;
  onLevel(level: Level): unknown;
  onShuffle(): unknown;
  onRules(): void;
  onHint(): void;
  onNewGame(): unknown;
  onReview(): void;
  /** Undefined where the site's address is not known. */
  onShare: (() => void) | undefined;
}

function setupControls(t: Translator, props: ControlsProps) {
  const { match, isPlacing } = props;
  const levels = labelled(LEVELS, (level) => t.text(`level.${level}`));
  const placing = isPlacing
    ? button('target', t.text('play.place.done'), () => props.onPlacing(false), {
        primary: true,
        disabled: match.view.conflict !== undefined,
      })
    : button('move', t.text('play.place'), () => props.onPlacing(true));
  return html`<span class="to-level">${select(t.text('play.level'), levels, match.game.level, props.onLevel)}</span>
    <span class="to-shuffle">${button('dice', t.text('play.shuffle'), props.onShuffle)}</span>
    <span class="to-place">${placing}</span>
    <span class="to-rules">${button('sliders', t.text('play.rules'), props.onRules)}</span>`;
}

function hintText(t: Translator, { odds, isStale, error }: Hint): string {
  if (error) return t.remark(error);
  if (!odds || isStale) return '';
  if (odds.bestCells.length === 0) return t.text('play.hint.none');
  const names = odds.bestCells.slice(0, BEST_CELLS_NAMED).map((cell) => cellName(t, cell));
  const cells = names.join(', ') + (odds.bestCells.length > names.length ? '…' : '');
  const key = odds.isEstimate ? 'play.hint.estimate' : 'play.hint.best';
  return t.text(key, { cells, percent: odds.best.percent });
}

function battleControls(t: Translator, { hint, match, onHint, onNewGame }: ControlsProps) {
  const isWaiting = hint?.isStale && !hint.error && match.view.turn === 'player';
  return html`${button('bulb', t.text('play.hint'), onHint, { pressed: hint !== undefined })}
    ${button('flag', t.text('play.new'), onNewGame)}
    <p class="hint-line">
      <span role="status">${hint ? hintText(t, hint) : nothing}</span>
      ${isWaiting ? html`<span class="waiting">${t.text('play.hint.working')}</span>` : nothing}
    </p>`;
}

const resultControls = (t: Translator, { onReview, onNewGame, onShare }: ControlsProps) =>
  html`${button('bulb', t.text('play.review'), onReview, { primary: true })}
    ${button('redo', t.text('play.new'), onNewGame)}
    ${onShare ? button('link', t.text('play.share'), onShare) : nothing}`;

export function controlsView(t: Translator, props: ControlsProps) {
  const { isOver, shots } = props.match.view;
  const controls = isOver ? resultControls : shots.length > 0 ? battleControls : setupControls;
  return html`<div class="game-controls">${controls(t, props)}</div>`;
}
