// The CSV file for Moodle's grade import.
import { dsvFormat } from 'd3-dsv';
import { expect, test } from 'vitest';
import {
  gradebookCsv,
  keyFields,
  sortRows,
} from '../../web/features/teacher/class/gradebook/gradebook-csv.js';
import { toCsv } from '../../web/lib/csv.js';
import { Translator } from '../../web/lib/translator.js';

const grade = (points, more) => ({
  points,
  basis: 'verified',
  verified: points,
  hints: 0,
  editorial: false,
  ...more,
});
const handedIn = '2026-03-01T12:00:00Z';
const SHEET = {
  problems: ['One', 'Two'],
  rows: [
    {
      name: 'Lee, "Ann"',
      id: '00123',
      email: 'a@x.kz',
      handedIn,
      isLate: true,
      grades: [
        grade(100, { hints: 2 }),
        grade(75, { basis: 'self-reported', verified: 0, editorial: true }),
      ],
    },
    { name: '=1+1', id: '7', email: '1@x.kz', grades: [grade(0), undefined] },
    {
      name: 'Ким; Ер',
      email: 'k@x.kz',
      grades: [grade(50, { basis: 'entered' }), grade(undefined)],
    },
    { name: 'Absent', id: '9', email: 'n@x.kz', grades: [undefined, undefined] },
    { name: 'Stranger', grades: [grade(100), grade(100)] },
  ],
};

async function readBack(sheet, field, separator = 'comma', locale = 'en') {
  const text = await gradebookCsv(Translator.for(locale), sheet, { field, separator }).text();
  return dsvFormat({ comma: ',', semicolon: ';', tab: '\t' }[separator]).parseRows(text);
}

test.each(['comma', 'semicolon', 'tab'])('the file, with a %s', async (separator) => {
  const [header, ...rows] = await readBack(SHEET, 'email', separator);
  expect(header.slice(0, 8).join('|')).toBe(
    'Student|E-mail|ID|One (0–100)|Two (0–100)|Sum (0–200)|Grade (0–100)|Verified only (0–100)',
  );
  const late = `late: ${Translator.for('en').dateTime(handedIn)}`;
  expect(rows.map((row) => row.join('|'))).toEqual([
    `Lee, "Ann"|a@x.kz|00123|100|75|175|88|50|verified: One; self-reported: Two|${late}|hints: One; editorial: Two`,
    "'=1+1|1@x.kz|7|0||0|0|0|verified||",
    'Ким; Ер|k@x.kz||50|||||entered by the teacher: One; not judged: Two||',
    'Absent|n@x.kz|9||||||||',
  ]);
});

test('a row that would fail the import is left out, unless the file is not for Moodle', async () => {
  const names = (rows) => rows.map(({ name }) => name);
  const sheet = { ...SHEET, rows: [...SHEET.rows, { ...SHEET.rows[3], name: 'Twice' }] };
  const { written, keyless, repeated } = sortRows(sheet, 'id');
  expect(names(written)).toEqual(['Lee, "Ann"', '=1+1']);
  expect(names(keyless)).toEqual(['Ким; Ер', 'Stranger']);
  expect(names(repeated)).toEqual(['Absent', 'Twice']);
  expect(await readBack(sheet, undefined)).toHaveLength(7);
});

test('with no roster the file has names and points', async () => {
  const sheet = { ...SHEET, rows: SHEET.rows.slice(-1) };
  expect(keyFields(sheet)).toEqual([]);
  const [header, row] = await readBack(sheet, undefined, 'semicolon', 'ru');
  expect([header[0], header[4]]).toEqual(['Ученик', 'Оценка (0–100)']);
  expect(row.slice(0, 5)).toEqual(['Stranger', '100', '100', '200', '100']);
});

test('no text becomes a formula, whichever separator a spreadsheet splits at', async () => {
  const texts = ['=A1', '+1', '-1', '@A', '\t=A1', 'a;=A1', 'a,=A1', 'a\n=A1', 'a;"=A1', 'a\t-1'];
  const rows = texts.map((text) => [text, { code: text }]);
  for (const written of ',;\t') {
    const csv = await toCsv(rows, written).text();
    const cells = [...',;\t'].flatMap((read) => dsvFormat(read).parseRows(csv).flat());
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
  }
});
