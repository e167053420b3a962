// Callers in plain JavaScript have no compiler to stop a wrong argument. These check its type and
// turn it into what the core takes; the core validates the content.
import { wrapperError } from './error.js';
import type { Puzzle } from './solitaire-types.js';
import type { CallOptions, Text } from './types.js';

export const badArgument = (message: string) => wrapperError('bad-argument', message);

export function text(name: string, value: unknown): Text {
  const isBytes = Object.prototype.toString.call(value) === '[object Uint8Array]';
  if (typeof value === 'string' || isBytes) return value as Text;
  throw badArgument(`${name} must be a string or a Uint8Array.`);
}

export function string(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw badArgument(`${name} must be a string.`);
}

export function index(name: string, value: unknown): number {
  if (Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 31)
    return Number(value);
  throw badArgument(`${name} must be a whole number, 0 or more.`);
}

export function positiveInteger(name: string, value: unknown): number {
  if (Number.isSafeInteger(value) && Number(value) >= 1) return Number(value);
  throw badArgument(`${name} must be a whole number from 1 to 2^53 - 1.`);
}

const randomSeed = () => Math.floor(Math.random() * 2 ** 53);

/** Any whole number, taken modulo 2^64. With none, a random one. */
export function seed(value: unknown = randomSeed()): bigint {
  if (typeof value === 'bigint' || Number.isInteger(value)) {
    return BigInt.asUintN(64, BigInt(value as number | bigint));
  }
  throw badArgument('seed must be a whole number.');
}

/** A text, or a number as JavaScript writes it. With none, a random one. */
export function seedText(value: unknown = randomSeed()): string {
  if (typeof value === 'string' || typeof value === 'bigint' || Number.isFinite(value)) {
    return String(value);
  }
  throw badArgument('seed must be a number or a string.');
}

const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || ArrayBuffer.isView(value);

const cellText = (cell: unknown) => String(typeof cell === 'boolean' ? Number(cell) : cell);

/** A blank row or cell would be skipped, and a line break would make two rows of one. */
const isOneLine = (piece: unknown): piece is string =>
  typeof piece === 'string' && /^[^\n\r]+$/.test(piece.trim());

function rowText(name: string, row: unknown): string {
  if (isOneLine(row)) return row.trimEnd();
  const cells = isList(row) ? Array.from(row, cellText) : [];
  if (cells.length > 0 && cells.every(isOneLine)) return cells.join(' ').trimEnd();
  throw badArgument(`${name} must be one line of text, or a list of cells, and not blank.`);
}

/** A text, or a list of rows that becomes a text with a row on each line. */
export function grid(name: string, value: unknown): Text {
  if (!Array.isArray(value)) return text(`${name}, unless it is a list of rows,`, value);
  const rows = Array.from(value, (row, i) => rowText(`${name}[${i}]`, row));
  return rows.join('\n');
}

/** A whole number from 1, or Infinity. */
export function limit(value: unknown): number {
  const isWhole = typeof value === 'bigint' || Number.isInteger(value) || value === Infinity;
  if (isWhole && Number(value) >= 1) return Number(value);
  throw badArgument('limit must be a whole number from 1, or Infinity.');
}

function list<Item>(name: string, value: unknown, item: (name: string, value: unknown) => Item) {
  if (!isList(value)) throw badArgument(`${name} must be a list.`);
  return Array.from(value).map((each, i) => item(`${name}[${i}]`, each));
}

export function puzzle(value: unknown): Puzzle {
  const { rowSums, columnSums, fleet, board } = Object(value);
  return {
    rowSums: list('rowSums', rowSums, index),
    columnSums: list('columnSums', columnSums, index),
    fleet: string('fleet', fleet),
    // The core joins the rows, so a whole text can go as one.
    board:
      typeof board === 'string'
        ? [board]
        : board === undefined
          ? board
          : list('board', board, rowText),
  };
}

export function callOptions(options: CallOptions | null | undefined): CallOptions {
  const { signal, onProgress } = options ?? {};
  if (signal && typeof signal.addEventListener !== 'function') {
    throw badArgument('signal must be an AbortSignal.');
  }
  if (onProgress && typeof onProgress !== 'function') {
    throw badArgument('onProgress must be a function.');
  }
  return { signal, onProgress };
}
