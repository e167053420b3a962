// The player's ships before the first shot: buttons that are dragged, tapped or moved by keys.
import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { BoardSize, GameShip } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../../ui/board/coordinates.js';
import { ARROW_STEPS } from '../../ui/widgets/grid-focus.js';
import { boxStyle, shipView } from './ship-view.js';

/** A pointer that strays less than this, in pixels, has tapped. */
const TAP_SLOP = 8;

export interface ShipControlsProps {
  size: BoardSize;
  ships: readonly GameShip[];
  /** The ship that a press on the water would move there. */
  selected: number | undefined;
  onSelect(ship: number): void;
  /** `target` gets the ship's first cell, and gives its new place. */
  onMove(ship: number, target: (first: Cell) => Cell): unknown;
  onTurn(ship: number, pivot: number): unknown;
}

const plus = (a: Cell, b: Cell): Cell => [a[0] + b[0], a[1] + b[1]];

/** Follows one press to its end: a drag moves the ship a whole cell at a time, and a tap turns it. */
function followPointer(down: PointerEvent, props: ShipControlsProps, ship: number): void {
  const handle = down.currentTarget as HTMLElement;
  const first = props.ships[ship]?.cells[0];
  if (!first || !down.isPrimary || down.button !== 0) return;
  const pivot = Number((down.target as SVGElement).dataset.part ?? 0);
  const cellSide = (handle.parentElement as Element).clientWidth / props.size.columns;
  const press = new AbortController();
  let step: Cell = [0, 0];
  let isDrag = false;

  const move = (event: PointerEvent) => {
    const [dy, dx] = [event.pageY - down.pageY, event.pageX - down.pageX];
    isDrag ||= Math.hypot(dx, dy) > TAP_SLOP;
    const next: Cell = [Math.round(dy / cellSide), Math.round(dx / cellSide)];
    if (next.join() !== step.join()) props.onMove(ship, () => plus(first, next));
    step = next;
  };
  const listen = (type: `pointer${'move' | 'up' | 'cancel'}`, run: (event: PointerEvent) => void) =>
    handle.addEventListener(type, (event) => event.pointerId === down.pointerId && run(event), {
      signal: press.signal,
    });
  listen('pointermove', move);
  listen('pointercancel', () => press.abort());
  listen('pointerup', () => {
    press.abort();
    if (!isDrag) props.onTurn(ship, pivot);
  });
  handle.setPointerCapture(down.pointerId);
  props.onSelect(ship);
}

export function describeShip(t: Translator, { cells, isMisplaced }: GameShip): string {
  const ends = new Set([cells[0], cells.at(-1)].flatMap((cell) => (cell ? cellName(t, cell) : [])));
  const ship = t.text('play.ship', { size: cells.length, place: [...ends].join('–') });
  return isMisplaced ? `${ship}, ${t.text('play.ship.misplaced')}` : ship;
}

export function shipControls(t: Translator, props: ShipControlsProps) {
  const control = (ship: GameShip, index: number) => {
    const onKey = (event: KeyboardEvent) => {
      const step = ARROW_STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      props.onMove(index, (first) => plus(first, step));
    };
    // A click with no count comes from a key or a screen reader. A pointer's tap is handled above.
    const onClick = ({ detail }: MouseEvent) => detail === 0 && props.onTurn(index, 0);
    return html`<button
      type="button"
      class="vessel ${classMap({ misplaced: ship.isMisplaced, selected: index === props.selected })}"
      style=${styleMap(boxStyle(ship.cells))}
      aria-label=${describeShip(t, ship)}
      @pointerdown=${(event: PointerEvent) => followPointer(event, props, index)}
      @focus=${() => props.onSelect(index)}
      @keydown=${onKey}
      @click=${onClick}
    >${shipView(ship.cells)}</button>`;
  };
  // In an application a screen reader passes the arrow keys on.
  return html`<div class="movable-ships" role="application" aria-label=${t.text('play.place.keys')}>
    ${props.ships.map(control)}
  </div>`;
}
