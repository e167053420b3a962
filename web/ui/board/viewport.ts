import type { Cell } from '../../../wasm/types.js';

const LARGEST_CELL = 56;
/** A strip is cut into lines of one of these lengths, where its cells would otherwise be too small. */
const LINE_LENGTHS = [50, 25, 20, 10];
const SMALLEST_STRIP_CELL = 24;
const LINE_GAP = 6;

export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  rows: number;
  columns: number;
  strip?: boolean;
  overview?: { rows: string };
  /** If present, room is left for its sums and its fleet. */
  puzzle?: object;
}

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Which part of a board is on the canvas, and how large. All lengths are CSS pixels. */
export class Viewport {
  rows = 1;
  columns = 1;
  /** The margins that hold the coordinates. */
  left = 0;
  top = 0;
  /** The margins that hold a puzzle's sums, and its fleet under them. */
  right = 0;
  bottom = 0;
  /** The room for cells. */
  width = 0;
  height = 0;
  cellSize = 1;
  fittedCellSize = 1;
  labelSize = 12;
  /** How many of a strip's cells stand on one line. Such a board neither zooms nor scrolls. */
  perLine: number | undefined;
  /** How far the board is scrolled. */
  #scroll: Point = { x: 0, y: 0 };

  get isZoomed(): boolean {
    return this.cellSize > this.fittedCellSize;
  }

  /** Lays the board out in the given room. The zoom is kept while the board's size is. */
  layOut(
    { rows, columns, strip, overview, puzzle }: Extent,
    room: Point,
    largestCell: number,
  ): void {
    const keepZoom = this.isZoomed && rows === this.rows && columns === this.columns;
    this.rows = rows;
    this.columns = columns;
    this.perLine = undefined;
    this.right = this.bottom = 0;
    if (strip) {
      this.#layOutStrip(room, largestCell);
      return;
    }
    const roughCell = Math.min(room.x / columns, room.y / rows, largestCell);
    this.labelSize = Math.round(clamp(roughCell * 0.26, 11, 26));
    this.left = Math.ceil(this.labelSize * (0.6 * String(overview?.rows ?? rows).length + 0.7));
    this.top = Math.ceil(this.labelSize * 1.7);
    if (puzzle) {
      this.right = Math.round(clamp(roughCell * 0.65, 15, 72));
      this.bottom = 2 * this.right;
    }

    const free = {
      x: Math.max(room.x - this.left - this.right - 2, 1),
      y: Math.max(room.y - this.top - this.bottom - 2, 1),
    };
    const fitted = Math.min(free.x / columns, free.y / rows, largestCell);
    // Whole pixels keep the grid's lines even.
    this.fittedCellSize = fitted >= 12 ? Math.floor(fitted) : fitted;
    this.cellSize = keepZoom ? Math.max(this.cellSize, this.fittedCellSize) : this.fittedCellSize;
    // A board that is a thin strip when fitted still needs room to be zoomed in.
    const least = (cells: number) => (fitted < 12 ? Math.min(cells * LARGEST_CELL, 160) : 0);
    this.width = Math.min(Math.max(columns * this.fittedCellSize, least(columns)), free.x);
    this.height = Math.min(Math.max(rows * this.fittedCellSize, least(rows)), free.y);
    this.pan({ x: 0, y: 0 });
  }

  #layOutStrip(room: Point, largestCell: number): void {
    const { columns } = this;
    Object.assign(this, { labelSize: largestCell > 100 ? 20 : 12, left: 2 });
    this.top = Math.ceil(this.labelSize * 1.7);
    const cellFor = (perLine: number) => {
      const height = room.y / Math.ceil(columns / perLine) - this.top - LINE_GAP;
      return Math.max(Math.floor(Math.min((room.x - 4) / perLine, height, largestCell)), 1);
    };
    const lengths = [columns, ...LINE_LENGTHS.filter((length) => length < columns)];
    const wanted = Math.min(Math.max(...lengths.map(cellFor)), SMALLEST_STRIP_CELL);
    this.perLine = lengths.find((length) => cellFor(length) >= wanted) ?? columns;
    this.cellSize = this.fittedCellSize = cellFor(this.perLine);
    this.width = this.perLine * this.cellSize;
    this.height = Math.ceil(columns / this.perLine) * this.#pitch - this.top - LINE_GAP;
    this.#scroll = { x: 0, y: 0 };
  }

  /** From the top of one line of a strip to the top of the next. */
  get #pitch(): number {
    return this.cellSize + this.top + LINE_GAP;
  }

  /** What is drawn: the board, or each line of a strip as a view of its own. */
  get panes(): Viewport[] {
    const { perLine, columns, cellSize } = this;
    if (!perLine) return [this];
    return Array.from({ length: Math.ceil(columns / perLine) }, (_, line) => {
      const pane: Viewport = Object.assign(new Viewport(), this, {
        perLine: undefined,
        top: this.top + line * this.#pitch,
        width: Math.min(perLine, columns - line * perLine) * cellSize,
        height: cellSize,
      });
      pane.#scroll = { x: line * perLine * cellSize, y: 0 };
      return pane;
    });
  }

  xOf(column: number): number {
    return this.left + column * this.cellSize - this.#scroll.x;
  }

  yOf(row: number): number {
    return this.top + row * this.cellSize - this.#scroll.y;
  }

  centreOf([row, column]: Cell): Point {
    const { perLine = Number.POSITIVE_INFINITY } = this;
    const lines = Math.max(Math.floor(column / perLine), 0);
    return { x: this.xOf((column % perLine) + 0.5), y: this.yOf(row + 0.5) + lines * this.#pitch };
  }

  cellAt({ x, y }: Point): Cell | undefined {
    if (this.perLine) return this.panes.map((pane) => pane.cellAt({ x, y })).find(Boolean);
    const [across, down] = [x - this.left, y - this.top];
    if (across < 0 || down < 0 || across >= this.width || down >= this.height) return undefined;
    const row = Math.floor((down + this.#scroll.y) / this.cellSize);
    const column = Math.floor((across + this.#scroll.x) / this.cellSize);
    return row < this.rows && column < this.columns ? [row, column] : undefined;
  }

  /** The cells in view; the ends are exclusive. */
  get visible() {
    const { x, y } = this.#scroll;
    return {
      firstRow: Math.floor(y / this.cellSize),
      firstColumn: Math.floor(x / this.cellSize),
      endRow: Math.min(this.rows, Math.ceil((y + this.height) / this.cellSize)),
      endColumn: Math.min(this.columns, Math.ceil((x + this.width) / this.cellSize)),
    };
  }

  pan(by: Point): void {
    if (this.perLine) return;
    const limit = (cells: number, room: number) => Math.max(cells * this.cellSize - room, 0);
    this.#scroll = {
      x: clamp(this.#scroll.x - by.x, 0, limit(this.columns, this.width)),
      y: clamp(this.#scroll.y - by.y, 0, limit(this.rows, this.height)),
    };
  }

  /** Keeps what is under `anchor`, the middle by default, where it is. */
  zoom(factor: number, anchor?: Point): void {
    const { x, y } = anchor ?? { x: this.left + this.width / 2, y: this.top + this.height / 2 };
    const column = (x - this.xOf(0)) / this.cellSize;
    const row = (y - this.yOf(0)) / this.cellSize;
    const largest = Math.max(LARGEST_CELL, this.fittedCellSize);
    this.cellSize = clamp(this.cellSize * factor, this.fittedCellSize, largest);
    this.pan({ x: x - this.xOf(column), y: y - this.yOf(row) });
  }

  reveal([row, column]: Cell): void {
    const overflow = (start: number, low: number, room: number) =>
      clamp(start, low, low + room - this.cellSize) - start;
    this.pan({
      x: overflow(this.xOf(column), this.left, this.width),
      y: overflow(this.yOf(row), this.top, this.height),
    });
  }
}
