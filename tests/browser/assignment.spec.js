// The student's side of an assignment.
import { modelOf } from '../problem-programs.js';
import { expect, fragmentOf, PHONE, RUN_TIMEOUT } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { drop } from './support/drop.js';
import { test } from './support/host.js';

const packed = (change) =>
  fragmentOf({
    id: 'week3',
    title: 'Week 3 <b>',
    problems: ['row-fleet', 'equation', 'last-boat'],
    hints: true,
    editorials: true,
    personal: false,
    ...change,
  }).slice(1);

const rows = ({ scope }) => scope.locator('.assignment li');
const tabs = ({ scope }) => scope.getByRole('tab');
const openProgram = async (app, index) => {
  await rows(app).nth(index).click();
  await app.openTab('My program');
};

async function enterName(app, name) {
  await app.scope.getByLabel('First name and surname').fill(name);
  await app.page.keyboard.press('Enter');
  await expect(app.scope.locator('.assignment bdi')).toHaveText(name);
}

test.use({ timezoneId: 'Asia/Tokyo' });

test('from the link to a hand-in that records the assignment', async ({ app, page, site }) => {
  test.setTimeout(RUN_TIMEOUT);
  await app.open('?problem=referee&tab=program');
  await app.write('# not for this assignment');
  await page.goto(`${site.url}?assignment=${packed({ due: Date.UTC(2020, 0, 5, 20) })}`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Week 3 <b>');
  await expect(page.locator('.due')).toContainText(/has passed: Jan 6, 2020, 5:00\sAM/);
  await expect(rows(app)).toHaveText([/A\..*0 \/ 100/s, /B\./, /C\./]);
  await expect(tabs(app)).toHaveText(['Problem', 'My program', 'Assignment']);

  await openProgram(app, 0);
  await app.write(modelOf('row-fleet', 'python'));
  await app.press('Submit', 'OK');
  // The course would skip this warm-up.
  await app.button('Next problem').click();
  await expect(page.locator('.problem-name b')).toHaveText(/^B\. /);
  await app.openTab('My program');
  await app.button('Show the editorial').click();
  await app.openTab('Assignment');
  await expect(page.locator('.assignment-score')).toHaveText(/100 of 300.*solved: 1 of 3/s);

  await app.button('Hand in').click();
  await page.getByLabel('Your name').fill('Иван Петров');
  const { name, bytes } = await app.take('Save the file');
  expect(name).toBe('seabattle-Иван-Петров_Week-3-b.json');
  const file = JSON.parse(bytes);
  expect(file).toMatchObject({
    student: 'Иван Петров',
    assignment: { id: 'week3' },
    programs: { 'row-fleet': { submission: { points: 100 } }, equation: { editorial: true } },
  });
  expect(Object.keys(file.programs)).toEqual(['row-fleet', 'equation']);
  await app.closeDialog();

  await page.getByRole('link', { name: 'Sea Battle without the assignment' }).click();
  await expect(tabs(app)).toHaveCount(5);
  await expect(page).toHaveURL(/problem=referee/);
});

test('the page stays in the assignment', async ({ app, page, site }) => {
  const link = `${site.url}?assignment=${packed({ hints: false, editorials: false })}`;
  await page.goto(link);
  await openProgram(app, 2);
  await expect(page.locator('.guide')).toHaveText(/teacher has closed the hints and the editorial/);
  await expect(page.locator('.guide button')).toHaveCount(0);
  await page.getByLabel('Language', { exact: true }).first().selectOption('ru');
  await expect(page).toHaveURL(/problem=last-boat.*#v1/);
  await page.reload();
  await expect(page.locator('.guide')).toContainText('Учитель закрыл');
  await page.getByLabel('Язык', { exact: true }).first().selectOption('en');
  await page.goBack();
  await page.goBack();
  await expect(rows(app)).toHaveCount(3);

  await app.fromMenu('Share a link');
  expect(await app.copied('Copy the link')).toBe(`${link}&lang=en`);
  await app.closeDialog();

  await page.evaluate(
    (hash) => Object.assign(location, { hash }),
    fragmentOf({ problem: 'referee', input: '' }),
  );
  await expect(app.notices).toHaveText('That problem is not in your assignment.');
  for (const rest of ['problem=referee', 'problem=lab', 'tab=teacher', 'tab=play&game=x']) {
    await page.goto(`${link}&${rest}`);
    await expect(rows(app)).toHaveCount(3);
    await expect(tabs(app)).toHaveCount(3);
  }
});

test('a dropped hand-in is imported, and hints close apart from the editorial', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}?assignment=${packed({ hints: false })}`);
  await expect(rows(app)).toHaveCount(3);
  const programs = {
    equation: { submission: { coding: 'c', code: '//', verdict: 'WA', points: 30 } },
  };
  const file = { format: 'seabattle-progress', version: 1, student: 'Anna', programs };
  await drop(page, { 'anna.json': JSON.stringify(file) });
  await expect(rows(app).nth(1)).toContainText('30 / 100');
  await openProgram(app, 1);
  await expect(page.locator('.guide button')).toHaveText(['Show the editorial']);

  await page.goto(`${site.url}?assignment=${packed({ editorials: false })}`);
  await openProgram(app, 1);
  await expect(page.locator('.guide button')).toHaveText(['Hint 1 of 3']);
  await expect(page.locator('.guide')).toContainText('Your teacher has closed the editorial.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a name gives variants, and another name loses no work', async ({ app, page, site }) => {
    await page.goto(`${site.url}?assignment=${packed({ personal: true })}`);
    await page.getByLabel('First name and surname').fill('?!');
    await expect(app.button('Start')).toBeDisabled();
    await expect(page.getByText('A name needs a letter or a digit.')).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await enterName(app, 'Anna Li');
    await expect(page.locator('.assignment ol')).not.toContainText('anna');
    expect([await violations(page), await overflow(page)]).toEqual([[], 0]);
    await openProgram(app, 0);
    await app.write('# by Anna');
    await app.openTab('Assignment');

    await app.button('Change the name').click();
    await expect(page.locator('dialog')).toContainText('No work is lost');
    await enterName(app, 'Boris');
    await openProgram(app, 0);
    await expect(app.editor).not.toContainText('Anna');
    await app.openTab('Assignment');
    await app.button('Change the name').click();
    await enterName(app, 'LI, Anna');
    await page.reload();
    await app.button('Hand in').click();
    const file = JSON.parse((await app.take('Save the file')).bytes);
    expect(file.student).toBe('LI, Anna');
    expect(file.programs['row-fleet:seed=anna~20li'].code.python).toBe('# by Anna');
    await app.closeDialog();

    const programs = { 'row-fleet:seed=anna~20li': { code: { python: '# at home' } } };
    await drop(page, { 'anna.json': JSON.stringify({ ...file, programs }) });
    await expect(page.locator('dialog h3')).toHaveText(/^A\. [^(]* · Python$/);
    await app.closeDialog();
    await drop(page, { 'boris.json': JSON.stringify({ ...file, student: 'Boris', programs: {} }) });
    await expect(app.notices).toContainText('holds the variants of “Boris”');

    await page.evaluate(() => localStorage.setItem('seabattle:assignment:week3', '{}'));
    await app.button('New student').click();
    await expect(page.locator('dialog')).toContainText('saved assignments are erased too');
    await app.button('Erase everything').click();
    await expect(page.getByLabel('First name and surname')).toHaveValue('');
    expect(page.url()).not.toContain('anna');
  });
});

test('a frame with no storage asks for the name, and an element takes the host’s', async ({
  host,
  page,
}) => {
  const assignment = packed({ personal: true });
  await host.show(host.iframe(`?assignment=${assignment}`, 'sandbox="allow-scripts"'));
  await enterName(host.framed(), 'Anna Li');
  const variant = await rows(host.framed()).last().textContent();

  await host.show(
    `${host.script}<sea-battle assignment="${assignment}" student="Li, Anna"></sea-battle>`,
  );
  const app = host.element();
  await expect(rows(app).last()).toHaveText(variant);
  await expect(app.button('Change the name')).toHaveCount(0);
  await page.locator('sea-battle').evaluate((element) => element.removeAttribute('assignment'));
  await expect(tabs(app)).toHaveText(['Problem', 'My program', 'Lab']);
});

test('a link that cannot be opened names the cause', async ({ page, site }) => {
  for (const [assignment, cause] of [
    [packed().slice(0, -6), 'cut short'],
    [packed({ problems: ['equation', 'chess'] }), /Problem B, “chess”.*no such problem/],
  ]) {
    await page.goto(`${site.url}?assignment=${assignment}`);
    await expect(page.locator('.assignment-entrance')).toContainText(cause);
  }
});
