import type { PuzzleEdit, PuzzleView } from '../../../wasm/puzzle-view-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Axis } from '../board/coordinates.js';

/** A hint, a mistake or a contradiction, as it is drawn. */
export interface PuzzleHighlight {
  /** A `deduction` is drawn in the colour of hints, and a `mistake` in that of faults. */
  kind: 'deduction' | 'mistake';
  /** Outlined: the causes of a deduction, or the cells at fault. */
  causes?: readonly Cell[];
  /** The cells that a deduction settles, drawn as ghosts. */
  ships?: readonly Cell[];
  water?: readonly Cell[];
  /** A refuted supposition and what would follow from it, drawn faint. */
  supposedShips?: readonly Cell[];
  supposedWater?: readonly Cell[];
  /** Lit with their labels and sums. */
  rows?: readonly number[];
  columns?: readonly number[];
}

/** Makes the grid an editor of the puzzle itself. */
export interface PuzzleEditor {
  /** A tap, a click, Space or Enter. */
  onPress(cell: Cell): void;
  /** Any other key that does not move the focus. */
  onKey?(cell: Cell, event: KeyboardEvent): void;
  /** Takes the place of a sum. An `input` is sized to the cell, and keeps its own keys. */
  sumView?(axis: Axis, index: number): unknown;
  selected?: Cell | undefined;
}

export interface PuzzleGridProps {
  /** The sums give the size. */
  puzzle: {
    rowSums: readonly (number | undefined)[];
    columnSums: readonly (number | undefined)[];
    board?: readonly string[] | undefined;
  };
  /** Without it, only the clues are drawn. */
  view?: PuzzleView | undefined;
  highlight?: PuzzleHighlight | undefined;
  /**
   * Edits must be applied in order. Those with the same `stroke` are one drag: each holds all of it
   * so far, and applies to the marks as they were before the first.
   * With neither this nor `editor`, the grid is read-only.
   */
  onEdit?: ((edit: PuzzleEdit, stroke?: object) => unknown) | undefined;
  editor?: PuzzleEditor | undefined;
}

export const sizeOf = ({ puzzle }: PuzzleGridProps) => ({
  rows: puzzle.rowSums.length,
  columns: puzzle.columnSums.length,
});
