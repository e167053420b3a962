import { dsvFormat } from 'd3-dsv';

/** `code` is an ID or an address, which another program must read exactly as it is. */
export type CsvCell = string | number | { code: string };

/** Where a formula would start, if a spreadsheet split the line at another separator. */
const INNER_FORMULA = /([,;\t\r\n])(?=[\s"]*[=+@-])/g;

/**
 * A spreadsheet reads a cell as a formula, a number or a date by its first character, even in
 * quotes. A leading apostrophe keeps it text. A code gets one only if it could be a formula.
 */
function cellText(cell: CsvCell): string {
  if (typeof cell === 'number') return String(cell);
  const [text, safeStart] =
    typeof cell === 'string' ? [cell, /^(?:\p{L}|$)/u] : [cell.code, /^(?:[\p{L}\p{N}_]|$)/u];
  return (safeStart.test(text) ? '' : "'") + text.replace(INNER_FORMULA, "$1'");
}

/** The byte order mark tells Excel that the text is UTF-8. */
export function toCsv(rows: CsvCell[][], delimiter: string): Blob {
  const { formatRow } = dsvFormat(delimiter);
  const lines = rows.map((row) => `${formatRow(row.map(cellText))}\r\n`);
  return new Blob(['\ufeff', ...lines], { type: 'text/csv' });
}
