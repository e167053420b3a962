// A puzzle while it is being entered.
import * as v from 'valibot';
import type { FullPuzzle } from '../../../../wasm/solitaire-types.js';
import type { Cell } from '../../../../wasm/types.js';
import type { Axis } from '../../../ui/board/coordinates.js';
import { FLEETS } from '../recipes.js';

export const MAX_SIDE = 20;
export const NO_CLUE = '.';
/** In the order of the palette and of the digit keys. */
export const CLUES = [...'o@<>^v+#'];

const { 6: SMALL_FLEET, 10: CLASSIC_FLEET, 12: LARGE_FLEET } = FLEETS;
export const FLEET_PRESETS = [
  SMALL_FLEET,
  FLEETS[7],
  FLEETS[8],
  CLASSIC_FLEET,
  '5 4 3 3 2',
  FLEETS[11],
  LARGE_FLEET,
];

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));
const sums = v.array(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))));

/** The sums and the board may reach past the size, so that a smaller size loses none of them. */
export const draftSchema = v.object({
  rows: side,
  columns: side,
  fleet: v.string(),
  rowSums: sums,
  columnSums: sums,
  board: v.array(v.string()),
  /** What stands in the box for pasting. */
  text: v.string(),
});

export type Draft = v.InferOutput<typeof draftSchema>;

export const BLANK_DRAFT: Draft = {
  rows: 10,
  columns: 10,
  fleet: CLASSIC_FLEET,
  rowSums: [],
  columnSums: [],
  board: [],
  text: '',
};

const listOf = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));

const sumsKey = (axis: Axis) => (axis === 'rows' ? 'rowSums' : 'columnSums');

export const sumAt = (draft: Draft, axis: Axis, index: number) =>
  draft[sumsKey(axis)][index] ?? undefined;

export const clueAt = ({ board }: Draft, [row, column]: Cell) => board[row]?.[column] ?? NO_CLUE;

/** What lies within the size. */
export const visiblePart = (draft: Draft) => ({
  rowSums: listOf(draft.rows, (row) => sumAt(draft, 'rows', row)),
  columnSums: listOf(draft.columns, (column) => sumAt(draft, 'columns', column)),
  fleet: draft.fleet,
  board: listOf(draft.rows, (row) =>
    listOf(draft.columns, (column) => clueAt(draft, [row, column])).join(''),
  ),
});

export function missingSums(draft: Draft): number {
  const { rowSums, columnSums } = visiblePart(draft);
  return [...rowSums, ...columnSums].filter((sum) => sum === undefined).length;
}

/** Undefined until every sum is there. */
export const puzzleOf = (draft: Draft) =>
  missingSums(draft) === 0 ? (visiblePart(draft) as FullPuzzle) : undefined;

export const isBlank = ({ rowSums, columnSums, board }: Draft) =>
  [...rowSums, ...columnSums].every((sum) => sum === null) &&
  [...board.join('')].every((clue) => clue === NO_CLUE);

export function withSum(draft: Draft, axis: Axis, index: number, sum: number | undefined): Draft {
  const changed = listOf(MAX_SIDE, (i) => (i === index ? sum : sumAt(draft, axis, i)) ?? null);
  return { ...draft, [sumsKey(axis)]: changed };
}

export function withClue(draft: Draft, [row, column]: Cell, clue: string): Draft {
  const line = listOf(MAX_SIDE, (i) => (i === column ? clue : clueAt(draft, [row, i]))).join('');
  return { ...draft, board: listOf(MAX_SIDE, (i) => (i === row ? line : (draft.board[i] ?? ''))) };
}

function usualFleet({ rows, columns }: Draft): string {
  if (rows * columns < 64) return SMALL_FLEET;
  return rows * columns < 144 ? CLASSIC_FLEET : LARGE_FLEET;
}

/** Until something is entered, a square stays square as its rows change, and gets its usual fleet. */
export function withSide(draft: Draft, axis: Axis, length: number): Draft {
  const resized = { ...draft, [axis]: length };
  if (!isBlank(draft)) return resized;
  if (axis === 'rows' && draft.rows === draft.columns) resized.columns = length;
  if (draft.fleet === usualFleet(draft)) resized.fleet = usualFleet(resized);
  return resized;
}
