// Reads a paragraph such as `[field: .#./... | o../##. : caption]` into boards to draw.
import { type Board, type Cell, Link, Look, type Mark } from '../../../wasm/types.js';

export const CELL_NAMES = {
  '.': 'water',
  '#': 'ship',
  o: 'marked',
  x: 'hit',
  '+': 'highlighted',
  '~': 'shaded',
} as const;

type CellSymbol = keyof typeof CELL_NAMES;

/** Its rows, all of one length. */
export type Field = CellSymbol[][];

export interface Picture {
  fields: Field[];
  caption: string;
}

const isField = (rows: string[][]): rows is Field =>
  rows.every(
    (row) =>
      row.length > 0 && row.length === rows[0]?.length && row.every((cell) => cell in CELL_NAMES),
  );

/** Undefined for a paragraph that is not a well-formed picture. */
export function parsePicture(paragraph: string): Picture | undefined {
  const [, notation, caption] = paragraph.match(/^\[field: ([^:]+) : (.+)\]$/) ?? [];
  if (!notation || !caption) return undefined;
  const fields = notation.split('|').map((field) => field.split('/').map((row) => [...row.trim()]));
  return fields.every(isField) ? { fields, caption } : undefined;
}

export function drawingOf(field: Field): { board: Board; marks: Mark[] } {
  const cells = field.flatMap((line, row) => line.map((_, column): Cell => [row, column]));
  const symbols = field.flat();
  // Where ships are drawn, a hit is a part of one.
  const hit = symbols.includes('#') ? Look.hitShip : Look.hit;
  const looks = {
    '.': Look.water,
    '#': Look.ship,
    o: Look.missed,
    x: hit,
    '+': Look.water,
    '~': Look.zone,
  };
  const linkTo = (row: number, column: number, link: number) =>
    ['#', 'x'].includes(field[row]?.[column] ?? '') ? link : 0;
  const linksOf = ([row, column]: Cell) =>
    linkTo(row - 1, column, Link.up) |
    linkTo(row, column + 1, Link.right) |
    linkTo(row + 1, column, Link.down) |
    linkTo(row, column - 1, Link.left);
  const board: Board = {
    rows: field.length,
    columns: cells.length / field.length,
    strip: false,
    looks: Uint8Array.from(symbols, (symbol) => looks[symbol]),
    links: Uint8Array.from(cells, linksOf),
    sizes: new Uint8Array(),
    numbers: new Int32Array(),
    labels: new Int32Array(),
    heat: new Float32Array(),
  };
  const highlighted = cells.filter((_, i) => symbols[i] === '+');
  const message = { key: '', args: {}, english: '' };
  return { board, marks: [{ kind: 'focus', cells: highlighted, message }] };
}
