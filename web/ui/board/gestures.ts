// Turns pointers into taps, drags and zooms.
//
// A finger that starts moving up or down scrolls the page (CSS: touch-action: pan-y). One that starts moving
// sideways, or is held for a moment first, drags on the board, and may then go any way.
import type { Point } from './viewport.js';

const HOLD_MS = 320;
const SLOP = 8;

export interface GestureTarget {
  /** Whether a drag moves the view and leaves the cells alone. */
  isPanning(): boolean;
  isZoomable(): boolean;
  hover(at: Point | undefined): void;
  tap(at: Point): void;
  dragStart(at: Point): void;
  dragMove(to: Point): void;
  dragEnd(): void;
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
}

type Phase = 'idle' | 'touched' | 'held' | 'dragging' | 'panning';

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #phase: Phase = 'idle';
  #start: Point = { x: 0, y: 0 };
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly target: GestureTarget,
  ) {
    surface.addEventListener('pointerdown', (event) => this.#down(event));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#up(event));
    surface.addEventListener('pointercancel', (event) => this.#up(event));
    surface.addEventListener('pointerleave', (event) => {
      if (event.pointerType === 'mouse' && this.#phase === 'idle') target.hover(undefined);
    });
    surface.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    const keepFromPage = (event: Event) => {
      if (event.cancelable && !['idle', 'touched'].includes(this.#phase)) event.preventDefault();
    };
    surface.addEventListener('touchmove', keepFromPage, { passive: false });
    surface.addEventListener('contextmenu', keepFromPage);
  }

  #locate(event: MouseEvent): Point {
    const box = this.surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  #down(event: PointerEvent): void {
    if (event.button > 1) return;
    const at = this.#locate(event);
    this.#pointers.set(event.pointerId, at);
    this.surface.setPointerCapture(event.pointerId);
    clearTimeout(this.#holdTimer);
    this.#start = at;

    if (this.#pointers.size > 1) {
      this.#phase = this.target.isZoomable() ? 'panning' : 'idle';
    } else if (event.button === 1 || event.shiftKey || this.target.isPanning()) {
      this.#phase = 'panning';
      this.target.hover(at);
      event.preventDefault();
    } else if (event.pointerType === 'mouse') {
      this.#phase = 'dragging';
      this.target.dragStart(at);
    } else {
      this.#phase = 'touched';
      this.#holdTimer = setTimeout(() => {
        this.#phase = 'held';
        this.target.hover(at);
      }, HOLD_MS);
    }
  }

  #move(event: PointerEvent): void {
    const at = this.#locate(event);
    const previous = this.#pointers.get(event.pointerId);
    if (!previous) {
      this.target.hover(at);
      return;
    }
    this.#pointers.set(event.pointerId, at);
    if (this.#phase === 'panning') this.#panOrPinch(event.pointerId, previous, at);
    else if (this.#phase === 'dragging') this.target.dragMove(at);
    else if (this.#phase !== 'idle' && distance(at, this.#start) > SLOP) this.#startMoving(at);
  }

  #startMoving(at: Point): void {
    clearTimeout(this.#holdTimer);
    const isSideways = Math.abs(at.x - this.#start.x) > Math.abs(at.y - this.#start.y);
    this.#phase = isSideways || this.#phase === 'held' ? 'dragging' : 'idle';
    if (this.#phase === 'idle') return;
    this.target.dragStart(this.#start);
    this.target.dragMove(at);
  }

  #panOrPinch(pointerId: number, from: Point, to: Point): void {
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const share = other ? 0.5 : 1;
    this.target.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    if (!other) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.target.zoom(distance(to, other) / Math.max(distance(from, other), 1), middle);
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    clearTimeout(this.#holdTimer);
    if (this.#phase === 'dragging') this.target.dragEnd();
    if (this.#phase === 'touched' && event.type === 'pointerup') this.target.tap(this.#start);
    this.#phase = 'idle';
  }

  // The plain wheel is left to the page. A pinch on a touchpad comes as Ctrl and the wheel.
  #wheel(event: WheelEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !this.target.isZoomable()) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, -event.deltaY / 40));
    this.target.zoom(1.4 ** notches, this.#locate(event));
  }
}
