// From Moodle's zip and a pasted roster to the file that Moodle imports.
import { dsvFormat } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { modelOf } from '../problem-programs.js';
import { expect, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { openTeacherPage } from './support/teacher.js';

test.use(PHONE);
test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const MODEL = strToU8(modelOf('row-fleet', 'python'));
const SUBMISSIONS = zipSync({
  'Алия Касымова_11_assignsubmission_file/Флот в одну линию.py': MODEL,
  'Алия Касымова_11_assignsubmission_file/notes.pdf': strToU8('%PDF'),
  'Пётр Иванов_12_assignsubmission_file_/row-fleet.py': strToU8('print("no")'),
  'Bob <b>Kim_13_assignsubmission_file_row_fleet.py': MODEL,
});
const ROSTER = `ФИО\tИндивидуальный номер
Қасымова Әлия Серікқызы\t00123
Иванов Пётр Ильич\t00124
Иванов Пётр Олегович\t00125
=Ли Анна\t00126`;

test('Moodle’s zip and a roster give a CSV with IDs and points', async ({ app, page }) => {
  await app.open();
  await openTeacherPage(app);
  const chooser = page.waitForEvent('filechooser');
  await app.button('Add files').click();
  const file = { name: 'all.zip', mimeType: 'application/zip', buffer: Buffer.from(SUBMISSIONS) };
  await (await chooser).setFiles(file);
  await expect(page.locator('.class-messages')).toContainText('_file/notes.pdf” is not a hand-in');

  await app.button('Roster').click();
  const text = page.getByLabel('Paste rows');
  await text.fill(`${ROSTER}\nКим Ер\t00123`);
  await expect(page.getByRole('dialog')).toContainText('Lines 2 and 6 both have “00123”');
  await expect(page.getByLabel('Индивидуальный номер')).toHaveValue('id');
  expect(await violations(page)).toEqual([]);
  await text.fill(ROSTER);
  await app.button('Use 4 students').click();

  await page.getByText('2 works are not matched').click();
  await expect(page.locator('.roster-matches')).toContainText('The name fits 2 students');
  await page.getByLabel('Who is “Пётр Иванов”?').selectOption('Иванов Пётр Олегович (00125)');
  expect(await overflow(page)).toBe(0);

  await app.button('Export marks').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Not fully judged, so the grade is empty (2)',
  );
  await expect(page.getByRole('dialog')).toContainText('Left out, with no ID (1): Bob <b>Kim');
  await app.button('Semicolon').click();
  expect(await violations(page)).toEqual([]);
  await app.closeDialog();
  await app.button('Judge all').click();
  await expect(page.locator('.marks-sheet .mark', { hasText: '…' })).toHaveCount(0, {
    timeout: RUN_TIMEOUT,
  });

  await page.reload();
  await app.button('Export marks').click();
  const csv = (await app.take('Download CSV: 4 rows')).bytes.toString();
  expect(csv).toMatch(/^\ufeffStudent;ID;/);
  const rows = dsvFormat(';').parse(csv.slice(1));
  expect(rows.map((row) => [row.ID, row.Student, row['Grade (0–100)'], row.Basis]).sort()).toEqual([
    ['00123', 'Қасымова Әлия Серікқызы', '100', 'verified'],
    ['00124', 'Иванов Пётр Ильич', '', ''],
    ['00125', 'Иванов Пётр Олегович', '0', 'verified'],
    ['00126', "'=Ли Анна", '', ''],
  ]);
});
