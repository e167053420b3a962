// Turns a press on a puzzle's cell into a tap, or a drag along its row or column.
//
// As on the problems' board, a finger that starts up or down scrolls the page, unless it is held for a
// moment first. One that starts on a ship always drags. grid.css sets `touch-action` to match.
import type { BoardSize } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { PuzzleGridProps } from './props.js';

const HOLD_MS = 250;
/** A pointer that strays less than this, in pixels, has no direction yet. */
const SLOP = 8;
/** A click that comes this soon after a press has ended belongs to that press. */
const CLICK_DELAY_MS = 700;

const releaseTimes = new WeakMap<EventTarget, number>();

export interface PressTarget {
  cell: Cell;
  size: BoardSize;
  isShip: boolean;
  /** Whether a hint shows a ship here, which a tap then puts at once. */
  isHintedShip: boolean;
  onEdit: NonNullable<PuzzleGridProps['onEdit']>;
}

/** Taps are taken from the pointer, as a slow or two-fingered one gives no click. Keys and screen readers do. */
export const isClickHandled = ({ detail, currentTarget, timeStamp }: MouseEvent) =>
  detail > 0 &&
  timeStamp - (releaseTimes.get(currentTarget as Element) ?? -Infinity) < CLICK_DELAY_MS;

/** For `touchmove`. It must be in place before the finger lands, or the browser will not wait for it. */
export const scrollGuard = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if (event.cancelable && (event.target as Element).closest('[data-dragging]'))
      event.preventDefault();
  },
};

function cellUnder(
  event: PointerEvent,
  box: DOMRect,
  target: PressTarget,
  isSideways: boolean,
): Cell {
  const [row, column] = target.cell;
  const within = (index: number, count: number) =>
    Math.max(0, Math.min(count - 1, Math.floor(index)));
  return isSideways
    ? [row, within(column + (event.clientX - box.left) / box.width, target.size.columns)]
    : [within(row + (event.clientY - box.top) / box.height, target.size.rows), column];
}

/** Follows one press to its end. The right button puts a ship where the left would put water. */
export function followPress(down: PointerEvent, target: PressTarget): void {
  if (down.button !== 0 && down.button !== 2) return;
  const { cell, onEdit } = target;
  const button = down.currentTarget as HTMLElement;
  // On a Mac, Ctrl with a click is the right button.
  const isReversed = down.button === 2 || down.ctrlKey || target.isHintedShip;
  const frame = button.closest('.solitaire') as Element;
  const scrollsSideways = frame.scrollWidth > frame.clientWidth;
  const press = new AbortController();
  let phase: 'undecided' | 'dragging' | 'scrolling' = 'undecided';
  let end: Cell | undefined;

  const startDragging = () => {
    if (phase !== 'undecided') return;
    phase = 'dragging';
    button.toggleAttribute('data-dragging', true);
  };
  const holdTimer = setTimeout(startDragging, HOLD_MS);
  if (down.pointerType === 'mouse' || target.isShip) startDragging();

  const move = (event: PointerEvent) => {
    const dx = Math.abs(event.clientX - down.clientX);
    const dy = Math.abs(event.clientY - down.clientY);
    if (phase === 'undecided' && Math.hypot(dx, dy) > SLOP) {
      if (dx > dy && !scrollsSideways) startDragging();
      else phase = 'scrolling';
    }
    const box = button.getBoundingClientRect();
    // A tap near a cell's edge may slip over it, and is still a tap.
    if (phase !== 'dragging' || (!end && Math.max(dx, dy) < box.width / 2)) return;
    const to = cellUnder(event, box, target, dx > dy);
    if (to.join() === (end ?? cell).join()) return;
    end = to;
    onEdit({ kind: isReversed ? 'drag-ship' : 'drag', from: cell, to }, press);
  };
  const release = (event: PointerEvent) => {
    press.abort();
    clearTimeout(holdTimer);
    button.toggleAttribute('data-dragging', false);
    if (event.type !== 'pointerup') return;
    releaseTimes.set(button, event.timeStamp);
    if (!end) onEdit({ kind: isReversed ? 'cycle-back' : 'cycle', from: cell, to: cell });
  };

  const handlers = { pointermove: move, pointerup: release, pointercancel: release };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    const listener = (event: PointerEvent) =>
      event.pointerId === down.pointerId && handlers[type](event);
    button.addEventListener(type, listener, { signal: press.signal });
  }
  button.setPointerCapture(down.pointerId);
}
