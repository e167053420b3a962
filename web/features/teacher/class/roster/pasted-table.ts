// Cuts a pasted text into rows, and finds its header.
import { dsvFormat } from 'd3-dsv';
import { isEmail, isHeading } from './columns.js';

/** A spreadsheet copies with tabs. A name may hold a comma, so that comes last. */
const DELIMITERS = ['\t', ';', ','];

/** A title may stand above the header. */
const LAST_HEADER_ROW = 10;

export interface Row {
  /** Counted from 1, as in the text. */
  line: number;
  cells: string[];
}

export interface PastedTable {
  header: Row | undefined;
  /** Those under the header that are not blank. */
  rows: Row[];
  /** How many cells a row should have. */
  width: number;
}

/** The first that half of the lines have outside quotes. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, 'x')
    .split(/[\r\n]+/)
    .filter(Boolean);
  const isUsual = (delimiter: string) =>
    lines.filter((line) => line.includes(delimiter)).length * 2 >= lines.length;
  return DELIMITERS.find(isUsual) ?? '\t';
}

function parseRows(text: string, delimiter: string): Row[] {
  let next = 1;
  const rows = dsvFormat(delimiter).parseRows(text, (cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map((cell) => cell.replace(/\p{Cf}/gu, '').trim()) };
  });
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The first of the commonest. */
function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** -1 if there is none. Headings in another language show by having no address over the addresses. */
function headerIndex(rows: Row[]): number {
  const width = usualWidth(rows);
  const isData = ({ cells }: Row) => cells.some((cell) => isEmail(cell) || /^\d+$/.test(cell));
  const known = rows
    .slice(0, LAST_HEADER_ROW)
    .findIndex((row) => row.cells.some(isHeading) && !row.cells.some(isEmail));
  const [first, ...rest] = rows;
  // A student called "Student" must not turn the students above into a title.
  const isTitle = ({ cells }: Row) => width === 1 || cells.filter(Boolean).length < width;
  if (known >= 0 && rows.slice(0, known).every(isTitle)) return known;
  const isFull = first?.cells.length === width && first.cells.every(Boolean);
  return first && isFull && !isData(first) && rest.length > 0 && rest.every(isData) ? 0 : -1;
}

/** `hasHeader` is the teacher's correction. */
export function readTable(text: string, hasHeader?: boolean): PastedTable {
  const all = parseRows(text.replace(/^\ufeff/, ''), delimiterOf(text));
  const index = hasHeader === false ? -1 : Math.max(headerIndex(all), hasHeader ? 0 : -1);
  const [header, rows] = [all[index], all.slice(index + 1)];
  return { header, rows, width: header?.cells.length ?? usualWidth(rows) };
}
