// What of a board is the input's, and where its squares lie.
import { type Board, type Cell, Look, type Scene } from '../../../wasm/types.js';

const GIVEN: Record<number, number> = {
  [Look.ship]: Look.ship,
  [Look.misfit]: Look.ship,
  [Look.missed]: Look.missed,
  [Look.hitShip]: Look.hitShip,
  [Look.sunk]: Look.hitShip,
  [Look.land]: Look.land,
};

/** A problem's look, less what the answer has added to it. */
export const givenLook = (look: number): number => GIVEN[look] ?? Look.water;

export const lookAt = (board: Board | undefined, [row, column]: Cell): number =>
  board?.looks[row * board.columns + column] ?? Look.water;

export const hasShip = (board: Board | undefined, cell: Cell) =>
  givenLook(lookAt(board, cell)) === Look.ship;

/** What the input has on a cell. A shot that is drawn as its number counts as a miss. */
export function givenAt({ board, editor }: Scene, cell: Cell): number {
  const isShot = editor === 'cells' && board?.numbers[cell[0] * board.columns + cell[1]];
  return isShot ? Look.missed : givenLook(lookAt(board, cell));
}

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
