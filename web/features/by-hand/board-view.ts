// The board, with the numbers of the input that it does not draw.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Board, type Cell, Look, type Scene } from '../../../wasm/types.js';
import type { Key, Translator } from '../../lib/translator.js';
import { describePlace } from '../../ui/board/coordinates.js';
import { afterSteps } from '../../ui/board/steps.js';
import { PaintTool, sameCell } from '../../ui/board/tools.js';
import type { HandState } from './hand-state.js';

/** The room that a puzzle's sums and fleet take under the board. */
const PUZZLE_MARGIN_ROWS = 2;

const LOOK_NAMES: Record<number, Key> = {
  [Look.ship]: 'cell.ship',
  [Look.misfit]: 'cell.ship',
  [Look.hitShip]: 'cell.hit',
  [Look.missed]: 'cell.marked',
};

/** What a screen reader says of a cell that is not yet explained. */
function describeCell(t: Translator, hand: HandState, board: Board, cell: Cell): string {
  const index = cell[0] * board.columns + cell[1];
  const shot = board.numbers[index];
  const clue = board.puzzle?.clues[index] ?? '.';
  const isTapped = hand.attempt.entry.cells.some((each) => sameCell(each, cell));
  return [
    clue === '.'
      ? t.text(LOOK_NAMES[board.looks[index] ?? Look.water] ?? 'cell.water')
      : t.text('hand.clue', { clue }),
    shot ? t.text('hand.shot', { shot }) : '',
    isTapped ? t.text('hand.marked') : '',
  ].join(' ');
}

function cellCaption(t: Translator, hand: HandState, board: Board): string {
  const { pointed } = hand.state;
  if (!pointed) return '';
  const { cell, mark } = pointed;
  const about = hand.isExplained
    ? mark && t.message(mark.message)
    : describeCell(t, hand, board, cell);
  return about ? `${describePlace(t, board, cell)} ${about}` : '';
}

export function settingsView(t: Translator, { settings }: Scene) {
  if (settings.length === 0) return nothing;
  return html`<ul class="hand-settings">
    ${settings.map(({ label, value }) => html`<li>${t.message(label)}: <b>${value}</b></li>`)}
  </ul>`;
}

export function boardView(t: Translator, hand: HandState, scene: Scene) {
  const { board, marks } = scene;
  if (!board) return nothing;
  const steps = scene.steps.slice(0, hand.replay.state.step);
  const { isExplained, state } = hand;
  const pointedMark = isExplained ? state.pointed?.mark : undefined;
  const tool = new PaintTool((edit, stroke) => edit.kind === 'tap' && hand.tap(edit.cells, stroke));
  // The element measures its room only when it is new or resized.
  const element = keyed(
    `${hand.problem} ${state.shown?.index}`,
    html`<sea-battle-board
      style="--rows: ${board.rows + (board.puzzle ? PUZZLE_MARGIN_ROWS : 0)}"
      .t=${t}
      .drawing=${{ board: afterSteps(board, steps), marks: marks.concat(pointedMark ?? []), steps }}
      .tool=${guard([isExplained], () => (isExplained ? undefined : tool))}
      .onPoint=${(cell: Cell | undefined) => hand.point(cell)}
    ></sea-battle-board>`,
  );
  return html`<div class="hand-board">
    ${element}
    <p class="visually-hidden" aria-live="polite">${cellCaption(t, hand, board)}</p>
  </div>`;
}
