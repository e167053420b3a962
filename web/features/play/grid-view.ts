// One side's board: a grid of buttons, with the ships and the marks drawn over it.
import { html, nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { BoardSize, GameBoard, GameMark, GameShot } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName, columnName } from '../../ui/board/coordinates.js';
import { heatLabel, rangeOf } from '../../ui/board/heat.js';
import { keepTabStop, moveFocus } from '../../ui/widgets/grid-focus.js';
import type { Hint } from './hint-state.js';
import { boxStyle, shipView } from './ship-view.js';

export interface GridProps {
  label: string;
  size: BoardSize;
  board: GameBoard;
  /** The latest run of shots at this board, which stay highlighted. The last is animated. */
  volley: readonly GameShot[];
  /** What a screen reader says of an unmarked cell with no ship in view. */
  blank: 'unknown' | 'water';
  hint?: Hint | undefined;
  /** Takes the place of the board's ships, while they can be moved. */
  movableShips?: unknown;
  /** If undefined, a press does nothing. */
  onPress: ((cell: Cell) => unknown) | undefined;
}

const FLAME =
  'M12 2c1 4 7 6.5 7 13a7 7 0 0 1-14 0c0-2.5 1.2-4.3 2.6-5.6.3 1.6 1 2.4 1.9 2.6C9 8.5 9.8 4.5 12 2z';
const FLAME_CORE = 'M12 12c.6 2 3.2 2.8 3.2 5.6a3.2 3.2 0 0 1-6.4 0c0-2.3 2.4-3 3.2-5.6z';

const DRAWINGS: Record<Exclude<GameMark, 'unknown'>, unknown> = {
  miss: svg`<circle cx="12" cy="12" r="3.6" />`,
  cleared: svg`<circle cx="12" cy="12" r="2" />`,
  hit: svg`<path d=${FLAME} /><path class="core" d=${FLAME_CORE} />`,
  sunk: svg`<path d="m7 7 10 10M17 7 7 17" />`,
};

const indices = (length: number) => Array.from({ length }, (_, i) => i);

const isAt = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

/** A cell's part of the hint. Stale odds keep their colours, so that the board does not flicker. */
function oddsAt(hint: Hint | undefined, cell: Cell, index: number) {
  if (!hint?.odds) return undefined;
  const { board, bestCells } = hint.odds;
  const chance = board.heat[index] ?? 0;
  const { least, most } = rangeOf(board.heat) ?? { least: 0, most: 0 };
  return {
    warmth: chance > 0 ? (most > least ? (chance - least) / (most - least) : 1) : undefined,
    percent: hint.isStale ? undefined : heatLabel(chance),
    isBest: !hint.isStale && bestCells.some((best) => isAt(best, cell)),
  };
}

function cellView(t: Translator, props: GridProps, cell: Cell) {
  const { size, board, volley, onPress } = props;
  const index = cell[0] * size.columns + cell[1];
  const mark = board.marks[index] ?? 'unknown';
  const odds = mark === 'unknown' ? oddsAt(props.hint, cell, index) : undefined;
  const hasShip = board.ships.some(({ cells }) => cells.some((part) => isAt(part, cell)));
  const state = mark === 'unknown' ? (hasShip ? 'ship' : props.blank) : mark;
  const words = [
    cellName(t, cell),
    odds?.percent ? `${odds.percent}%` : t.text(`play.cell.${state}`),
    odds?.isBest && t.text('play.cell.best'),
  ];
  const classes = {
    [mark]: true,
    recent: volley.some((shot) => isAt(shot.cell, cell)),
    warm: odds?.warmth !== undefined,
    best: odds?.isBest ?? false,
  };
  return html`<div role="gridcell"><button
    type="button"
    class="sea-cell ${classMap(classes)}"
    style=${styleMap({ '--warmth': odds?.warmth?.toFixed(2) })}
    tabindex=${index === 0 ? 0 : -1}
    aria-label=${words.filter(Boolean).join(', ')}
    aria-disabled=${onPress ? nothing : 'true'}
    @click=${() => onPress?.(cell)}
  >${
    mark === 'unknown'
      ? html`<span>${odds?.percent}</span>`
      : keyed(mark, html`<svg viewBox="0 0 24 24" aria-hidden="true">${DRAWINGS[mark]}</svg>`)
  }</button></div>`;
}

/** The splash or the blast of a shot, with the reply over it. */
function impactView(t: Translator, { cell, reply }: GameShot, { columns }: BoardSize) {
  const classes = { [reply]: true, 'at-left': cell[1] === 0, 'at-right': cell[1] >= columns - 2 };
  return keyed(
    cell.join(),
    html`<div class="impact ${classMap(classes)}" style=${styleMap(boxStyle([cell]))} aria-hidden="true">
      <b>${t.text(`play.reply.${reply}`)}</b>
    </div>`,
  );
}

const shipsView = ({ ships }: GameBoard) =>
  repeat(
    ships,
    ({ cells }) => cells.join(),
    ({ cells, isSunk }) =>
      html`<div class="vessel ${isSunk ? 'wreck' : ''}" style=${styleMap(boxStyle(cells))}>${shipView(cells)}</div>`,
  );

export function gridView(t: Translator, props: GridProps) {
  const { size, label } = props;
  const [rows, columns] = [indices(size.rows), indices(size.columns)];
  const last = props.volley.at(-1);
  const grid = html`<div
    role="grid"
    aria-label=${label}
    @focusin=${keepTabStop}
    @keydown=${(event: KeyboardEvent) => moveFocus(event, size)}
  >${rows.map((row) => html`<div role="row">${columns.map((column) => cellView(t, props, [row, column]))}</div>`)}</div>`;
  return html`<div class="sea">
    <div class="sea-letters" aria-hidden="true">${columns.map((column) => html`<span>${columnName(t, column)}</span>`)}</div>
    <div class="sea-numbers" aria-hidden="true">${rows.map((row) => html`<span>${row + 1}</span>`)}</div>
    <div class="waters">
      ${keyed(`${size.rows} ${size.columns}`, grid)} ${props.movableShips ?? shipsView(props.board)}
      ${last ? impactView(t, last, size) : nothing}
    </div>
  </div>`;
}
