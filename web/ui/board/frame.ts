import { type Board, type Cell, Look, type Mark } from '../../../wasm/types.js';
import { type Range, rangeOf } from './heat.js';
import { mix, type Palette, type Rgb, toRgb } from './palette.js';
import type { Viewport } from './viewport.js';

export const FONT = 'system-ui, "Segoe UI", Roboto, Arial, sans-serif';

const SHOTS: Record<number, Mark['kind']> = {
  [Look.missed]: 'miss',
  [Look.hit]: 'hit',
  [Look.hitShip]: 'hit',
  [Look.sunk]: 'sunk',
};

const LIT: number[] = [Look.place, Look.target, Look.newShip];

/** What to draw. */
export interface Drawing {
  board: Board;
  marks: Mark[];
  /** The steps of a replay that have been played. */
  steps: Mark[];
  /** Labels the columns in place of their numbers. */
  nameColumn?: ((column: number) => string) | undefined;
  cursor?: Cell | undefined;
  /** The first cell of a swap or, with `drawsRectangle`, of a rectangle. */
  held?: Cell | undefined;
  drawsRectangle?: boolean | undefined;
}

/** One pass of drawing, with what its layers share. */
export class Frame {
  readonly board: Board;
  /** What the replay has done to a cell, by the cell's index. */
  readonly #replayed = new Map<number, Mark['kind']>();
  readonly #heat: Range | undefined;
  readonly #rounds: Range | undefined;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly palette: Palette,
    readonly drawing: Drawing,
  ) {
    this.board = drawing.board;
    this.#heat = rangeOf(this.board.heat);
    this.#rounds = rangeOf(this.board.numbers);
    for (const { kind, cells } of drawing.steps) {
      if (!Object.values(SHOTS).includes(kind)) continue;
      for (const [row, column] of cells)
        this.#replayed.set(row * this.board.columns + column, kind);
    }
  }

  get hasNumbers(): boolean {
    return this.board.numbers.length > 0;
  }

  get hasHeat(): boolean {
    return this.board.heat.length > 0;
  }

  hasClue(index: number): boolean {
    return (this.board.puzzle?.clues[index] ?? '.') !== '.';
  }

  /** What a shot has done to the cell, on the board itself or in the replay. */
  shotAt(index: number): Mark['kind'] | undefined {
    return SHOTS[this.board.looks[index] ?? 0] ?? this.#replayed.get(index);
  }

  /** Whether cells of one look can differ in colour. */
  get isShaded(): boolean {
    return this.hasNumbers || this.hasHeat || this.#replayed.size > 0 || !!this.board.puzzle;
  }

  forEachVisible(visit: (index: number, row: number, column: number) => void): void {
    const { firstRow, endRow, firstColumn, endColumn } = this.view.visible;
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * this.board.columns + column, row, column);
      }
    }
  }

  /** Undefined where there is no ship. */
  shipColour(index: number): string | undefined {
    const { palette } = this;
    const look = this.board.looks[index];
    if (look === Look.misfit) return palette.fault;
    if (look === Look.newShip) return palette['place-mark'];
    if (look !== Look.ship && look !== Look.hitShip && look !== Look.sunk) return undefined;
    if (this.shotAt(index) === 'sunk') return palette.wreck;
    if (this.hasNumbers) return palette.ship;
    // Sizes 1 to 4 differ in colour, and so do 1, 3, 5 and 7.
    const size = this.board.sizes[index] ?? 1;
    if (size === 3) return palette['ship-3'];
    if (size === 2 || size === 5) return palette['ship-2'];
    return size === 1 ? palette.ship : palette['ship-4'];
  }

  backgroundColour(index: number): Rgb {
    const { palette, board } = this;
    const chance = board.heat[index];
    if (this.shotAt(index) || this.hasClue(index)) return toRgb(palette.surface);
    if (this.#heat && chance) {
      const { least, most } = this.#heat;
      return mix(
        palette['heat-start'],
        palette['heat-end'],
        most > least ? (chance - least) / (most - least) : 1,
      );
    }
    const round = board.numbers[index];
    if (this.#rounds && round)
      return mix(palette['ramp-start'], palette['ramp-end'], round / this.#rounds.most);
    const look = board.looks[index] ?? Look.water;
    if (look === Look.zone) return mix(palette.water, palette.grid, 0.55);
    if (look === Look.land) return toRgb(palette.surface);
    return toRgb(LIT.includes(look) ? palette.place : palette.water);
  }

  write(text: string, cell: Cell, colour: string, scale: number, weight = 600): void {
    const { x, y } = this.view.centreOf(cell);
    const size = Math.round(this.view.cellSize * scale);
    this.context.font = `${weight} ${size}px ${FONT}`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.06);
  }
}
