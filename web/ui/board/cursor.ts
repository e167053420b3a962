import type { Cell } from '../../../wasm/types.js';
import type { GestureTarget } from './gestures.js';
import { sameCell, type Tool } from './tools.js';
import type { Point, Viewport } from './viewport.js';

/** A finger cannot aim at a smaller cell, so its tap zooms in. */
const SMALLEST_TAPPED_CELL = 14;
const SMALLEST_COMFORTABLE_CELL = 20;

export interface CursorHost {
  readonly view: Viewport;
  readonly tool: Tool | undefined;
  readonly panning: boolean;
  onPoint(cell: Cell | undefined): void;
  redraw(): void;
}

/** The cell under the pointer or the keyboard's cursor, and what is done to it. */
export class Cursor implements GestureTarget {
  cell: Cell | undefined;
  #lastCell: Cell = [0, 0];
  #dragFrom: Point | undefined;

  constructor(private readonly host: CursorHost) {}

  isZoomable(): boolean {
    const { perLine, fittedCellSize } = this.host.view;
    return !perLine && fittedCellSize < SMALLEST_COMFORTABLE_CELL;
  }

  isPanning(): boolean {
    return this.host.panning && this.isZoomable();
  }

  hover(at: Point | undefined): void {
    this.moveTo(at && this.host.view.cellAt(at));
  }

  tap(at: Point): void {
    if (this.isZoomable() && this.host.view.cellSize < SMALLEST_TAPPED_CELL) {
      this.zoom(4, at);
      return;
    }
    this.dragStart(at);
    this.dragEnd();
  }

  dragStart(at: Point): void {
    this.#dragFrom = at;
    this.hover(at);
    if (this.cell) this.host.tool?.press(this.cell);
    this.host.redraw();
  }

  dragMove(to: Point): void {
    const { tool, view } = this.host;
    if (!tool && this.#dragFrom)
      this.pan({ x: to.x - this.#dragFrom.x, y: to.y - this.#dragFrom.y });
    this.#dragFrom = to;
    const [from, cell] = [this.cell, view.cellAt(to)];
    if (cell && !sameCell(from, cell)) tool?.drag?.(from ?? cell, cell);
    this.moveTo(cell);
  }

  dragEnd(): void {
    if (this.cell) this.host.tool?.release?.(this.cell);
    else this.host.tool?.cancel?.();
    this.host.redraw();
  }

  pan(by: Point): void {
    this.host.view.pan(by);
    this.host.redraw();
  }

  zoom(factor: number, at?: Point): void {
    if (this.isZoomable()) this.host.view.zoom(factor, at);
    this.host.redraw();
  }

  moveTo(cell: Cell | undefined): void {
    if (sameCell(cell, this.cell)) return;
    this.cell = cell;
    this.#lastCell = cell ?? this.#lastCell;
    this.host.onPoint(cell);
    this.host.redraw();
  }

  /** Moves from where the cursor last was, as far as the board allows, and returns where to. */
  step(down: number, across: number): Cell {
    const { view } = this.host;
    const within = (value: number, count: number) => Math.min(Math.max(value, 0), count - 1);
    const [row, column] = this.#lastCell;
    const along = across + down * (view.perLine ?? 0);
    const cell: Cell = [within(row + down, view.rows), within(column + along, view.columns)];
    view.reveal(cell);
    this.moveTo(cell);
    return cell;
  }

  /** Says whether the key was the board's. Goes by `code`, which no keyboard layout changes. */
  pressKey({ code, shiftKey }: KeyboardEvent): boolean {
    const { tool, view } = this.host;
    const moves: Record<string, Cell> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-10, 0],
      PageDown: [10, 0],
      Home: [0, -view.columns],
      End: [0, view.columns],
    };
    const move = moves[code];
    if (move) {
      const from = this.step(0, 0);
      const to = this.step(...move);
      // Shift carries on the stroke that Space began.
      if (shiftKey) tool?.drag?.(from, to);
    } else if (['Space', 'Enter', 'NumpadEnter'].includes(code)) {
      tool?.press(this.step(0, 0));
    } else if (code === 'Escape' && tool?.held) {
      tool.cancel?.();
    } else if (['Equal', 'NumpadAdd', 'Minus', 'NumpadSubtract'].includes(code)) {
      const factor = code === 'Equal' || code === 'NumpadAdd' ? 2 : 0.5;
      this.zoom(factor, view.centreOf(this.step(0, 0)));
    } else {
      return false;
    }
    this.host.redraw();
    return true;
  }
}
