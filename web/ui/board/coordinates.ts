// Where a board's squares lie.
import type { Board, Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';

export type Axis = 'rows' | 'columns';

/** The board's true size, which an overview does not draw. */
export const sizeOf = (board: Board, axis: Axis) => BigInt(board.overview?.[axis] ?? board[axis]);

/** The first and last row or column that a square stands for, counted from 1. */
export function spanOf(board: Board, axis: Axis, index: number): [first: bigint, last: bigint] {
  const scale = BigInt(board.overview?.scale ?? 1);
  const [before, size] = [BigInt(index) * scale, sizeOf(board, axis)];
  return [before + 1n, before + scale < size ? before + scale : size];
}

/** All the cells of a mark that gives only two corners. */
export function cellsInBox([[top, left] = [0, 0], [bottom, right] = [0, 0]]: Cell[]): Cell[] {
  const width = right - left + 1;
  return Array.from({ length: (bottom - top + 1) * width }, (_, i) => [
    top + Math.floor(i / width),
    left + (i % width),
  ]);
}

/** Where a square lies, in words, or by its name on a `lettered` board. */
export function describePlace(
  t: Translator,
  board: Board | undefined,
  cell: Cell,
  lettered = false,
): string {
  if (lettered) return `${cellName(t, cell)}.`;
  const along = (axis: Axis, index: number) =>
    board ? [...new Set(spanOf(board, axis, index))].join('–') : index + 1;
  const place = { row: along('rows', cell[0]), column: along('columns', cell[1]) };
  const kind = board?.overview ? 'cells' : 'cell';
  return t.text(board?.strip ? `${kind}.in-strip` : `${kind}.place`, place);
}

/** A column as players call it: A to Z and then AA, or the same in the Russian game's letters. */
export function columnName(t: Translator, column: number): string {
  const letters = t.text('cell.letters');
  const before =
    column < letters.length ? '' : columnName(t, Math.floor(column / letters.length) - 1);
  return before + letters.charAt(column % letters.length);
}

/** A cell as players call it, such as B7. The Cyrillic З and О look like digits, and take a hyphen. */
export const cellName = (t: Translator, [row, column]: Cell) =>
  `${columnName(t, column).replace(/[ЗО]$/, '$&-')}${row + 1}`;
