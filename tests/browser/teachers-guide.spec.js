// docs/teachers.md, from the assignment to the gradebook's file. Each student has a browser of their own.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dsvFormat } from 'd3-dsv';
import { unzipSync, zipSync } from 'fflate';
import { compileBoat, makeFolder, writeFiles } from '../pascal/folder.js';
import { modelOf } from '../problem-programs.js';
import { App, expect, RUN_TIMEOUT, test } from './support/app.js';
import { fillAssignment, saveAssignment } from './support/teacher.js';

const MODEL = modelOf('last-boat', 'python');

/** Its count wraps, which only the largest fields show. */
const HONEST = `n, m = map(int, input().split())
f = ['.' * (m + 2)] + ['.' + input() + '.' for _ in range(n)] + ['.' * (m + 2)]
print(sum('*' not in f[r][c - 1:c + 2] + f[r - 1][c] + f[r + 1][c]
          for r in range(1, n + 1) for c in range(1, m + 1)) % 4096)
`;

const inPython = (code, verdict) => async (student) => {
  await student.write(code);
  await student.press('Submit', verdict);
};

async function inPascal(student) {
  await student.button('Other').click();
  const folder = makeFolder();
  writeFiles(folder, Object.entries(unzipSync((await student.take('Download the tests')).bytes)));
  compileBoat(join(folder, 'boat.pas'));
  execFileSync('sh', ['run.sh', './boat'], { cwd: folder });
  const results = readFileSync(join(folder, 'results-last-boat.txt'));
  rmSync(folder, { recursive: true });
  await student.give('Choose the file', { 'results-last-boat.txt': results });
  await expect(student.badge).toHaveText('OK');
}

const CLASS = [
  { name: 'Ann Lee', solve: inPython(MODEL, 'OK'), solved: 1 },
  { name: 'Bob Kim', solve: inPython(HONEST, 'WA'), solved: 0 },
  { name: 'Eve Pak', solve: inPascal, solved: 1 },
];

async function handIn(browser, link, { name, solve, solved }) {
  const page = await browser.newPage();
  const student = new App(page);
  await page.goto(link);
  await page.locator('.assignment li').click();
  await student.openTab('My program');
  await solve(student);
  await student.openTab('Assignment');
  await expect(page.locator('.assignment-score')).toContainText(`solved: ${solved} of 1`);
  await student.button('Hand in').click();
  await page.getByLabel('Your name').fill(name);
  const file = await student.take('Save the file');
  await page.close();
  return file;
}

test('from nothing to marks', async ({ app, page, browser }) => {
  test.setTimeout(2 * RUN_TIMEOUT);
  await app.open();
  await fillAssignment(app, { title: 'Week 1', problems: ['The last boat'] });
  await page.getByLabel('Due date').fill('2020-01-01');
  const link = await saveAssignment(app);
  await app.closeDialog();

  const submissions = {};
  for (const [index, student] of CLASS.entries()) {
    const { name, bytes } = await handIn(browser, link, student);
    submissions[`${student.name}_${index + 1}_assignsubmission_file/${name}`] = bytes;
  }

  await app.give('Add files', { 'submissions.zip': zipSync(submissions) });
  await app.button('Judge all').click();
  const marks = page.locator('.marks-sheet .mark');
  await expect(marks).toHaveText(['100', '70', '100*'], { timeout: RUN_TIMEOUT });
  const rows = page.locator('.marks-sheet tbody tr');
  for (const [index, { solved }] of CLASS.entries()) {
    await expect(rows.nth(index).getByRole('cell').nth(1)).toHaveText(String(solved));
    await expect(rows.nth(index)).toContainText('days late');
  }
  await expect(marks.and(page.getByTitle('Matches another program'))).toHaveText(['100']);
  await marks.nth(1).click();
  await expect(page.locator('.mark-details')).toContainText(/Failed test \d+/);
  await expect(page.locator('.mark-details')).toContainText('% 4096');
  await app.closeDialog();

  await app.button('Roster').click();
  await page
    .getByLabel('Paste rows')
    .fill('Lee Ann\ta@example.org\nKim Bob\tb@example.org\nPak Eve\te@example.org');
  await app.button('Use 3 students').click();
  await app.button('Export marks').click();
  await app.button('Semicolon').click();
  const csv = dsvFormat(';').parse(
    (await app.take('Download CSV: 3 rows')).bytes.toString().slice(1),
  );
  const grades = csv.map((row) => [
    row['E-mail'],
    row['Grade (0–100)'],
    row['Verified only (0–100)'],
    row.Basis,
  ]);
  expect(grades.sort()).toEqual([
    ['a@example.org', '100', '100', 'verified'],
    ['b@example.org', '70', '70', 'verified'],
    ['e@example.org', '100', '0', 'self-reported'],
  ]);
});
