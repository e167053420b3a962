// What pressing and dragging on cells does.
import type { BoardEdit } from '../../../wasm/page-types.js';
import type { Cell } from '../../../wasm/types.js';

export interface Tool {
  /** The cell picked up and not yet put down. */
  readonly held?: Cell | undefined;
  /** Whether it makes a rectangle, from that cell to the cursor. */
  readonly drawsRectangle?: boolean;
  press(cell: Cell): void;
  drag?(from: Cell, to: Cell): void;
  release?(cell: Cell): void;
  cancel?(): void;
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined) =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** A pointer skips cells when it moves fast. */
function cellsBetween([row, column]: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - row, to[1] - column];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => [
    row + Math.round((down * (i + 1)) / length),
    column + Math.round((across * (i + 1)) / length),
  ]);
}

/** Reports taps. Those of one stroke share a group, so that the first decides what all paint. */
export class PaintTool implements Tool {
  #stroke: object | undefined;

  constructor(private readonly edit: (edit: BoardEdit, stroke: object) => unknown) {}

  press(cell: Cell): void {
    this.#stroke = {};
    this.edit({ kind: 'tap', cells: [cell] }, this.#stroke);
  }

  drag(from: Cell, to: Cell): void {
    if (this.#stroke) this.edit({ kind: 'tap', cells: cellsBetween(from, to) }, this.#stroke);
  }

  release(): void {
    this.cancel();
  }

  cancel(): void {
    this.#stroke = undefined;
  }
}

/** Reports single presses. A drag does nothing, as it would fire a shot at every cell on its way. */
export const shotTool = (fire: (cell: Cell) => unknown): Tool => ({ press: fire });

/** Swaps two cells: press one and then the other, or drag one onto the other. */
export class SwapTool implements Tool {
  held: Cell | undefined;

  constructor(private readonly swap: (cells: [Cell, Cell]) => unknown) {}

  press(cell: Cell): void {
    if (!this.held) this.held = cell;
    else if (sameCell(cell, this.held)) this.cancel();
    else this.release(cell);
  }

  release(cell: Cell): void {
    if (!this.held || sameCell(cell, this.held)) return;
    this.swap([this.held, cell]);
    this.cancel();
  }

  cancel(): void {
    this.held = undefined;
  }
}

/** Adds a ship from one corner to the other, by a drag or two presses. A press on a ship removes it. */
export class RectangleTool implements Tool {
  readonly drawsRectangle = true;
  held: Cell | undefined;

  constructor(
    private readonly hasShip: (cell: Cell) => boolean,
    private readonly edit: (edit: BoardEdit) => unknown,
  ) {}

  press(cell: Cell): void {
    if (this.held) this.release(cell);
    else if (this.hasShip(cell)) this.edit({ kind: 'erase', cells: [cell] });
    else this.held = cell;
  }

  release(cell: Cell): void {
    if (this.held) this.edit({ kind: 'rectangle', cells: [this.held, cell] });
    this.cancel();
  }

  cancel(): void {
    this.held = undefined;
  }
}
