import { readFileSync } from 'node:fs';
import { createSeaBattle } from 'seabattle';
import { modelOf } from '../problem-programs.js';
import { expect, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { drop } from './support/drop.js';
import { SITE, serve } from './support/server.js';
import { openTeacherPage } from './support/teacher.js';

test.describe.configure({ timeout: 2 * RUN_TIMEOUT });

const SAMPLE = readFileSync(new URL('../formats/homework-v1.json', import.meta.url), 'utf8');

const fileOf = (student, programs) =>
  JSON.stringify({ format: 'seabattle-progress', version: 1, student, programs });
const claimingOk = (coding, code) => ({ submission: { coding, code, verdict: 'OK' } });
const stored = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':program:')));
const rows = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

async function judgeAll(app) {
  await app.button('Judge all').click();
  await expect(app.button('Judge all')).toBeVisible({ timeout: RUN_TIMEOUT });
}

test('from a student’s program to the coach’s table', async ({ app, page }) => {
  await app.open('?problem=row-fleet&tab=program');
  await app.write(modelOf('row-fleet', 'python'));
  await app.press('Submit', 'OK');
  await app.fromMenu('Hand in');
  await expect(app.button('Save the file')).toBeDisabled();
  await page.getByLabel('Your name').fill(' ../Иван "<b>" ');
  const handed = await app.take('Save the file');
  expect(handed.name).toBe('seabattle-Иван-b.json');
  await app.closeDialog();

  await app.write('# the coach’s own');
  const before = await stored(page);
  const tricky = (await (await createSeaBattle()).tests('equation')).filter((each) => each.tricky);
  const outputs = Object.fromEntries(tricky.map(({ input, answer }) => [input, answer]));
  await drop(page, {
    'ivan.json': handed.bytes.toString(),
    'ivan (1).json': handed.bytes.toString(),
    'alia.json': SAMPLE,
    'forged.json': fileOf('=1+1', {
      'row-fleet': claimingOk('python', 'def cells_needed(): return -1\nprint(cells_needed())'),
      equation: claimingOk('python', 'if'),
    }),
    'pascal.json': fileOf('007', {
      equation: { outputs },
      'row-fleet': { code: { cpp: modelOf('row-fleet', 'cpp') } },
    }),
    'cut.json': SAMPLE.slice(0, 200),
  });
  await expect(page.locator('.teacher-class')).toContainText('“cut.json” is damaged');
  await judgeAll(app);
  expect(await rows(page)).toEqual([
    ['../Иван "<b>"', '100', '1', '100', ''],
    ['=1+1', '0', '0', '0', '0'],
    ['007', '≥100', '1', '100', '?'],
    ['Әлия Серікова', '100', '1', '', '100'],
  ]);
  await page.locator('tr', { hasText: '=1+1' }).locator('.mark').first().click();
  await expect(page.locator('.mark-details')).toContainText(
    /own page gave 100.*The answer is \d+, not.*Failed test.*def cells_needed/s,
  );
  expect(await violations(page)).toEqual([]);

  await app.closeDialog();

  const table = await rows(page);
  await app.button('Clear the table').click();
  await app.button('Undo').click();
  await expect.poll(() => rows(page)).toEqual(table);
  expect(await stored(page)).toEqual(before);
  await page.goBack();
  await expect(app.editor).toHaveText('# the coach’s own');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('judging survives a lost connection, a stop and a reload', async ({ app, page }) => {
    const server = await serve({ folder: SITE });
    server.refuses = (path) => path.includes('runtimes/');
    await app.open('', server.url);
    await openTeacherPage(app);
    const endless = { equation: claimingOk('python', 'while True: pass') };
    await app.give('Add files', { 'a.json': SAMPLE, 'b.json': fileOf('Яна', endless) });
    await judgeAll(app);
    expect(await rows(page)).toEqual([
      ['Әлия Серікова', '…', '…', '…'],
      ['Яна', '…', '…', '…'],
    ]);
    await expect(page.locator('.class-messages')).toContainText('Python did not download');

    server.refuses = undefined;
    await app.button('Judge all').click();
    await expect(page.locator('.activity')).toContainText('Яна', { timeout: RUN_TIMEOUT });
    await app.button('Stop').click();
    await page.reload();
    await expect(page.locator('.mark')).toHaveText(['100', '…']);
    await judgeAll(app);
    expect(await rows(page)).toEqual([
      ['Әлия Серікова', '100', '1', '100'],
      ['Яна', '0', '0', '0'],
    ]);
    expect(await overflow(page)).toBe(0);
    await server.close();
  });
});

test('a class of forty keeps its names as text, and opens a self-reported result', async ({
  app,
  page,
}) => {
  const problems = [
    'last-boat',
    'equation',
    'row-fleet',
    'two-circles',
    'l-ships',
    'count-ships',
    'classic-fleet',
    'referee',
    'hardest-fleet',
    'damage-report',
  ];
  const assignment = {
    id: 'a',
    title: '<i>Autumn</i>',
    problems,
    due: 0,
    hints: true,
    editorials: true,
    personal: true,
  };
  const outputFile = { sourceName: 'a.pas', failure: { test: 1, output: '-7' } };
  const submission = { coding: 'other', code: 'begin end.', verdict: 'WA', points: 30, outputFile };
  const sb = await createSeaBattle();
  const hostile = '<img src=x onerror=alert(1)>';
  const names = [
    hostile,
    '__proto__',
    `\u202E${'W'.repeat(99)}`,
    ...Array.from({ length: 37 }, (_, i) => `Pupil ${i}`),
  ];
  const equation = await sb.variant('equation', { seed: 'proto' });
  const files = names.map((student, i) => {
    const programs = Object.fromEntries(
      problems.map((id) => [id, claimingOk('python', `print(${i})`)]),
    );
    if (student === '__proto__') programs[equation] = { submission, hints: 1 };
    const handedIn = new Date(3 * 3_600_000).toISOString();
    return [
      `${i}.json`,
      JSON.stringify({ ...JSON.parse(fileOf(student, programs)), assignment, handedIn }),
    ];
  });
  await app.open();
  await openTeacherPage(app);
  await drop(page, Object.fromEntries(files));
  await expect(page.locator('.mark')).toHaveCount(400, { timeout: RUN_TIMEOUT });
  await expect(page.locator('.class-sheet b')).toHaveText('<i>Autumn</i>');
  await expect(page.locator('tbody th', { hasText: hostile })).toContainText('3 h late');
  expect(await overflow(page)).toBe(0);
  await page.locator('.mark.reported').click();
  await expect(page.locator('.mark-details')).toContainText(
    /__proto__.*30 of 100\s+self-reported.*Hints opened: 1.*Failed test 1.*-7.*begin end/s,
  );
});

test('a new student finds nothing, and the last one can get it all back', async ({ app, page }) => {
  await app.open('?problem=equation&tab=program');
  await page.evaluate(() => localStorage.setItem('another-app', 'stays'));
  await app.write('replaced = 1');
  await app.write('print("mine")');
  await app.input.fill('x+1=2');
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.locator('.cm-content')).toHaveText('print("mine")');
  await drop(page, { 'alia.json': SAMPLE });
  await expect(page.locator('tbody th')).toHaveText('Әлия Серікова');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('Әлия');
  await app.openTab('Course');
  await app.button('New student').click();
  const { bytes } = await app.take('Save my work first');
  await Promise.all([page.waitForEvent('load'), app.button('Erase everything').click()]);
  await expect(page.locator('.problem-name')).toContainText('The last boat');
  await expect(otherTab.locator('.problem-name')).toContainText('The last boat');
  await otherTab.close();
  const left = await page.evaluate(() => JSON.stringify(localStorage));
  expect(left).not.toMatch(/mine|replaced|x\+1=2|Әлия|:class:/);
  expect(left).toContain('stays');

  await drop(page, { 'saved.json': bytes.toString() });
  await expect(page.getByText('Imported')).toBeVisible();
  await app.open('?problem=equation&tab=program');
  await expect(app.editor).toHaveText('print("mine")');
  await expect(app.input).toHaveValue('x+1=2');
  await app.button('the earlier draft').click();
  await expect(app.editor).toHaveText('replaced = 1');
});

test('a new student gets the same exercise', async ({ app, page }) => {
  await app.open('?problem=row-fleet&exercise=answer&input=777');
  await app.submit('1', 'WA');
  await app.openTab('Course');
  await app.button('New student').click();
  await Promise.all([page.waitForEvent('load'), app.button('Erase everything').click()]);
  await expect(app.input).toHaveValue('777');
  await expect(app.attempt).toHaveValue('');
});
