type Value = string | number;

/**
 * A spreadsheet reads a cell as a formula, a number or a date by its first character, even in
 * quotes. A leading apostrophe keeps it text.
 */
function cell(value: Value): string {
  if (typeof value === 'number' || value === '') return String(value);
  const text = /^[\p{L}?]/u.test(value) ? value : `'${value}`;
  return `"${text.replaceAll('"', '""')}"`;
}

/** The byte order mark tells Excel that the text is UTF-8. */
export const toCsv = (rows: Value[][], separator: ',' | ';') =>
  new Blob(['\ufeff', ...rows.map((row) => `${row.map(cell).join(separator)}\r\n`)], {
    type: 'text/csv',
  });
