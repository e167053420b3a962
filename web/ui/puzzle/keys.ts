// The keys that mark a puzzle's cells.
import type { BoardSize } from '../../../wasm/play-types.js';
import type { PuzzleEdit } from '../../../wasm/puzzle-view-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Axis } from '../board/coordinates.js';
import { ARROW_STEPS } from '../widgets/grid-focus.js';

const MARK_KEYS: Record<string, PuzzleEdit['kind']> = {
  w: 'water',
  1: 'water',
  s: 'ship',
  2: 'ship',
  0: 'clear',
  delete: 'clear',
  backspace: 'clear',
};

/** Fills the rest of a line with water. */
export const fillEdit = (size: BoardSize, axis: Axis, index: number): PuzzleEdit =>
  axis === 'rows'
    ? { kind: 'fill', from: [index, 0], to: [index, size.columns - 1] }
    : { kind: 'fill', from: [0, index], to: [size.rows - 1, index] };

/** A key that types no Latin letter or digit, as on a Russian or Kazakh layout, counts by its place. */
const keyName = ({ key, code }: KeyboardEvent) =>
  (/^\w+$/.test(key) ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase();

export function editOfKey(
  event: KeyboardEvent,
  size: BoardSize,
  cell: Cell,
): PuzzleEdit | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const step = ARROW_STEPS[event.key];
  if (step && event.shiftKey)
    return { kind: 'drag', from: cell, to: [cell[0] + step[0], cell[1] + step[1]] };
  const name = keyName(event);
  if (name === 'r') return fillEdit(size, 'rows', cell[0]);
  if (name === 'c') return fillEdit(size, 'columns', cell[1]);
  const kind = MARK_KEYS[name];
  return kind && { kind, from: cell, to: cell };
}
