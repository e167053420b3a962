// Pascal, from the tests' download to the hand-in.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { BOAT, compileBoat, makeFolder, writeFiles } from '../pascal/folder.js';
import { modelOf } from '../problem-programs.js';
import { expect, fragmentOf, RUN_TIMEOUT, test } from './support/app.js';
import { drop } from './support/drop.js';

const RESULTS = 'results-last-boat.txt';

test.describe.configure({ timeout: RUN_TIMEOUT });

test('a Pascal program earns points, and its source is handed in', async ({ app, page, site }) => {
  await page.goto(`${site.url}?problem=last-boat&tab=program&coding=other`);
  const zip = await app.take('Download the tests');
  const files = unzipSync(zip.bytes);
  expect(Object.keys(files).filter((path) => !/^tests\/\d+\.txt$/.test(path))).toEqual([
    'readme.txt',
    'run.bat',
    'run.sh',
    'tests/header.txt',
  ]);
  const folder = makeFolder();
  writeFiles(folder, Object.entries(files));
  const resultsOf = (symbol, hasSource) => {
    compileBoat(join(folder, 'boat.pas'), [`-d${symbol}`]);
    if (!hasSource) rmSync(join(folder, 'boat.pas'));
    execFileSync('sh', ['run.sh', './boat'], { cwd: folder });
    return readFileSync(join(folder, RESULTS), 'utf8');
  };
  const [narrow, right] = [resultsOf('narrow', true), resultsOf('right', false)];
  rmSync(folder, { recursive: true });

  await app.give('Choose the file', { [RESULTS]: narrow });
  await expect(app.badge).toHaveText('WA');
  await expect(app.outcome).toContainText('70 of 100 points');
  await expect(page.locator('.origin')).toContainText('smallest failing input');
  await expect(app.results).toContainText('Tests passed');
  await expect(page.getByText('Source: boat.pas')).toBeVisible();

  await drop(page, { [RESULTS]: right.slice(0, -100) });
  await expect(app.refusal).toContainText('cut short');
  await app.open('?problem=equation&tab=problem');
  await drop(page, { [RESULTS]: right });
  await expect(app.refusal).toContainText('is for another problem');

  await app.openTab('Course');
  await drop(page, { [RESULTS]: right });
  await expect(app.badge).toHaveText('OK');
  await expect(app.outcome).toContainText('100 of 100 points');
  await app.give('Add the source', { 'mine.pas': readFileSync(BOAT) });
  await expect(page.getByText('Source: mine.pas')).toBeVisible();

  await page.reload();
  await expect(app.outcome).toContainText('Your best: 100 of 100');
  await app.fromMenu('Hand in');
  await page.getByLabel('Your name').fill('Аня');
  const { programs } = JSON.parse((await app.take('Save the file')).bytes);
  expect(programs['last-boat'].submission).toEqual({
    coding: 'other',
    code: readFileSync(BOAT, 'utf8'),
    verdict: 'OK',
    points: 100,
    outputFile: { sourceName: 'mine.pas' },
  });
});

test('in a personal assignment, a results file reaches its problem by any way in', async ({
  app,
  page,
  site,
}) => {
  const problems = ['equation', 'row-fleet'];
  const assignment = {
    id: 'a',
    title: '',
    problems,
    hints: true,
    editorials: true,
    personal: true,
  };
  const link = `${site.url}?assignment=${fragmentOf(assignment).slice(1)}`;
  const openProgram = async (index) => {
    await app.openTab('Assignment');
    await page.locator('.assignment li').nth(index).click();
    await app.openTab('My program');
  };
  await page.goto(`${link}&student=Anna`);
  await openProgram(1);
  await app.button('Other').click();
  const folder = makeFolder();
  const tests = Object.entries(unzipSync((await app.take('Download the tests')).bytes));
  // With this name, the script does not take it for a source.
  writeFiles(folder, [...tests, ['model', modelOf('row-fleet', 'python')]]);
  execFileSync('sh', ['run.sh', 'python3', 'model'], { cwd: folder });
  const results = { 'results.txt': readFileSync(join(folder, 'results-row-fleet.txt'), 'utf8') };
  rmSync(folder, { recursive: true });

  await app.choosePasting();
  await app.give('Open an output file', results);
  await expect(app.outcome).toContainText('100 of 100 points');
  await drop(page, { 'first.py': '# first' });
  await expect(page.getByText('Source: first.py')).toBeVisible();
  await app.give('Change', { 'second.pas': '{ second }' });
  await expect(page.getByText('Source: second.pas')).toBeVisible();
  await app.fromMenu('Earlier versions');
  await expect(page.locator('dialog li')).toHaveText([/Another language.*OK.*# first/s]);
  await expect(page.locator('dialog li').getByRole('button')).toHaveCount(1);
  await app.closeDialog();

  await app.choosePasting();
  await openProgram(0);
  await app.button('Python').click();
  await app.give('Open a program’s file', results);
  await expect(app.refusal).toContainText('is for another problem: B. ');
  await app.openTab('Assignment');
  await drop(page, results);
  await expect(app.outcome).toContainText('100 of 100 points');

  await page.goto(`${link}&student=Boris`);
  await openProgram(0);
  await drop(page, results);
  await expect(app.refusal).toContainText('not in your assignment');
  await openProgram(1);
  await drop(page, results);
  await expect(app.refusal).toContainText('for another variant');
  await app.openTab('Assignment');
  await expect(page.locator('.assignment-score')).toContainText('Points: 0 of 200');
});
