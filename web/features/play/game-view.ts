// The game's screen: the status, the two boards and the controls.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { GameShip } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../../ui/board/coordinates.js';
import { type ControlsProps, controlsView } from './controls-view.js';
import { gridView } from './grid-view.js';
import { describeShip, type ShipControlsProps, shipControls } from './ship-controls.js';
import { boxStyle, shipView } from './ship-view.js';
import { logView, statusView, volleyOf } from './status-view.js';

export interface GameProps extends ControlsProps {
  refusedCell: Cell | undefined;
  placing: Omit<ShipControlsProps, 'size' | 'ships'>;
  onShoot(cell: Cell): unknown;
}

function targetsView(t: Translator, targets: readonly GameShip[]) {
  const afloat = targets.filter(({ isSunk }) => !isSunk).map(({ cells }) => cells.length);
  const label = t.text('play.targets', { sizes: afloat.join(', ') || '0' });
  return html`<div class="targets" role="img" aria-label=${label} title=${label}>
    ${targets.map(
      ({ cells, isSunk }) =>
        html`<span class="vessel ${isSunk ? 'wreck' : ''}" style=${styleMap(boxStyle(cells))}>${shipView(cells)}</span>`,
    )}
  </div>`;
}

function computerBoard(t: Translator, { match: { game, view }, hint, onShoot }: GameProps) {
  const label = t.text('play.board.computer');
  const isOpen = view.turn === 'player' && !view.isOver && !view.conflict;
  return html`<div class="side computer ${isOpen ? 'active' : ''}">
    <h3>${label} <small>${t.text(`level.${game.level}`)}</small></h3>
    ${gridView(t, {
      label,
      size: game,
      board: view.computer,
      volley: volleyOf(view, 'player').slice(-1),
      blank: view.isOver ? 'water' : 'unknown',
      hint,
      onPress: isOpen ? onShoot : undefined,
    })}
  </div>`;
}

function playerBoard(t: Translator, { match: { game, view }, placing, onPlacing }: GameProps) {
  const label = t.text('play.board.player');
  const isSetup = view.shots.length === 0;
  const { selected } = placing;
  const canMove = isSetup && selected !== undefined;
  // A phone shows this board small, and a tap then brings it to the front.
  const enlarge = html`<div class="enlarge" @click=${() => onPlacing(true)}></div>`;
  return html`<div class="side player ${view.turn === 'computer' && !view.isOver ? 'active' : ''}">
    <h3>${label}</h3>
    ${gridView(t, {
      label,
      size: game,
      board: view.player,
      volley: volleyOf(view, 'computer'),
      blank: 'water',
      movableShips: isSetup
        ? shipControls(t, { ...placing, size: game, ships: view.player.ships })
        : undefined,
      onPress: canMove ? (cell) => placing.onMove(selected, () => cell) : undefined,
    })}
    ${isSetup ? enlarge : nothing}
  </div>`;
}

/** For a screen reader: where the ship in hand now is, or why a shot was not taken. */
function announcement(t: Translator, { match: { view }, placing, refusedCell }: GameProps): string {
  if (refusedCell) return t.text('play.known', { cell: cellName(t, refusedCell) });
  const ship = view.shots.length === 0 && view.player.ships[placing.selected ?? -1];
  if (!ship) return '';
  return `${describeShip(t, ship)}. ${view.conflict ? t.message(view.conflict) : ''}`;
}

export function gameView(t: Translator, props: GameProps) {
  const { game, view } = props.match;
  const phase = view.isOver ? 'over' : view.shots.length > 0 ? 'battle' : 'setup';
  const size = { '--rows': String(game.rows), '--columns': String(game.columns) };
  return html`<div class="game ${phase} ${props.isPlacing ? 'placing' : ''}" style=${styleMap(size)}>
    ${statusView(t, { ...props, view })} ${computerBoard(t, props)} ${targetsView(t, view.targets)}
    ${playerBoard(t, props)}
    ${phase === 'setup' ? html`<p class="placing-help help">${t.text('play.place.help')}</p>` : nothing}
    ${controlsView(t, props)} ${logView(t, view)}
    <p class="visually-hidden" role="status">${announcement(t, props)}</p>
  </div>`;
}
