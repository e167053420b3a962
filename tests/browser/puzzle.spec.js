// The puzzle's place in the page: opened, solved, kept, shared and embedded.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App, expect, PHONE } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { test } from './support/host.js';
import { SITE, serve } from './support/server.js';
import { fromTeacherPage } from './support/teacher.js';

const LINK = readFileSync(new URL('../formats/puzzle-link-v1.txt', import.meta.url), 'utf8').trim();
/** The cells of that puzzle's ships that are not clues. */
const SHIPS = ['B1', 'C1', 'F1', 'A3', 'A4', 'D4'];
const SUNDAY = new Date('2027-01-10T12:00');
const MONDAY = new Date('2027-01-11T12:00');

const title = ({ scope }) => scope.locator('.puzzle-screen h2');
const status = ({ scope }) => scope.locator('.puzzle-status');
const cell = (app, name) => app.button(new RegExp(`^${name},`));
const freeCell = ({ scope }) => scope.locator('[data-cell]:not([aria-disabled])').first();

async function markWater(app) {
  await freeCell(app).click();
  await expect(freeCell(app)).toHaveAccessibleName(/water/);
}

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the day’s grid, a hint and its button are in view together', async ({ app, page }) => {
    await page.clock.setFixedTime(SUNDAY);
    await app.open('?lang=ru');
    await app.openTab('Игра');
    await app.button('Головоломка').tap();
    await expect(title(app)).toHaveText('Головоломка дня 10×10 · Трудная');
    await app.button('Подсказка').tap();
    for (const part of [app.button('Применить'), status(app), page.getByRole('grid')])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect([await overflow(page), await violations(page)]).toEqual([0, []]);
    await app.button('Применить').tap();
    await expect(app.button('Отменить')).toBeEnabled();
  });
});

test('a puzzle is solved past a mistake, and leads to the next and to the course', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}?puzzle=${LINK}`);
  await cell(app, 'A5').press('s');
  await app.button('Hint').click();
  await expect(status(app)).toContainText('A5');
  await app.button('Erase it').click();
  await expect(app.button('A5, unknown')).toBeVisible();
  for (const name of SHIPS) await cell(app, name).press('s');
  await expect(status(app)).toContainText('Solved!');
  await page.keyboard.press('Control+z');
  await expect(status(app)).toBeEmpty();
  await page.keyboard.press('Control+y');

  await app.button('Write a program that solves these').click();
  await expect(page).toHaveURL(/problem=solitaire/);
  await page.goBack();
  await app.button('Next puzzle').click();
  await expect(title(app)).toHaveText('Random puzzle 6×6 · Easy');
  await expect(page).not.toHaveURL(/puzzle=/);
});

test('marks outlast Back, a reload, a new puzzle and midnight, but not a new student', async ({
  app,
  page,
}) => {
  await page.clock.install({ time: MONDAY });
  await app.open();
  await app.openTab('Play');
  await app.button('Puzzle').click();
  await markWater(app);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Play');
  await page.goBack();
  await expect(app.button('Game')).toHaveAttribute('aria-pressed', 'true');
  await page.goForward();
  await expect(title(app)).toContainText('Puzzle of the day');

  await page.clock.fastForward('13:00:00');
  await expect(title(app)).toContainText('Puzzle of Jan 11, 2027');
  await page.reload();
  await expect(freeCell(app)).toHaveAccessibleName(/water/);
  await app.button('Open today’s puzzle').click();
  await expect(title(app)).toHaveText('Puzzle of the day 7×7 · Easy');
  await app.button('New puzzle').click();
  for (const name of ['9', 'Medium', 'Make a puzzle']) await app.button(name).click();
  await expect(title(app)).toHaveText('Random puzzle 9×9 · Medium');
  await app.button('New puzzle').click();
  expect(await violations(page)).toEqual([]);
  await app.button(/Jan 11.*In progress/).click();
  await expect(freeCell(app)).toHaveAccessibleName(/water/);

  await app.openTab('Course');
  await app.button('New student').click();
  await Promise.all([page.waitForEvent('load'), app.button('Erase everything').click()]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('puzzle');
});

test('erased marks and a deleted puzzle come back, and a damaged one is deleted', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}?puzzle=${LINK}`);
  await markWater(app);
  await app.button('Start again').click();
  await expect(app.button('Bring back the erased marks')).toBeFocused();
  await page.evaluate(() => localStorage.setItem('seabattle:puzzle:cut', '{'));
  await page.reload();
  for (const name of ['Bring back the erased marks', 'Delete…', 'Delete'])
    await app.button(name).click();
  await expect(app.button('Delete…')).toHaveCount(0);

  for (const name of ['New puzzle', 'Make a puzzle', 'New puzzle', 'Delete “Puzzle”'])
    await app.button(name).click();
  await expect(app.button(/Deleted/)).toBeDisabled();
  await page.keyboard.press('Enter');
  await app.button(/In progress/).click();
  await expect(app.button('B1, water')).toBeVisible();
});

test('a link holds the puzzle without the marks, and says when it is cut', async ({
  app,
  page,
  site,
  browser,
}) => {
  await page.goto(`${site.url}?tab=puzzle`);
  await markWater(app);
  await freeCell(app).press('Delete');
  await expect(freeCell(app)).toHaveAccessibleName(/unknown/);
  const unmarked = await page.getByRole('grid').ariaSnapshot();
  await markWater(app);
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const reader = new App(await browser.newPage());
  await reader.page.goto(link);
  await expect.poll(() => reader.page.getByRole('grid').ariaSnapshot()).toBe(unmarked);
  await markWater(reader);
  await reader.page.goto(link.slice(0, -10));
  await expect(reader.scope.locator('.alert-notice')).toContainText('This link is broken');
  await reader.button('Open another puzzle').click();
  await expect(freeCell(reader)).toHaveAccessibleName(/water/);
  await reader.page.close();
});

test('a puzzle is made and kept with the server gone, and from one file', async ({ app, page }) => {
  const server = await serve({ folder: SITE });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  for (const address of [server.url, pathToFileURL(join(SITE, 'seabattle.html'))]) {
    await page.goto(`${address}?tab=puzzle`);
    await markWater(app);
    await page.reload();
    await expect(freeCell(app)).toHaveAccessibleName(/water/);
  }
});

test('embeds show the puzzle only where it is named', async ({ host, page }) => {
  await host.show(
    `${host.iframe(`?puzzle=${LINK}`, 'sandbox="allow-scripts"')}${host.script}
    <sea-battle tab="puzzle"></sea-battle><sea-battle panels="puzzle" puzzle="${LINK}" readonly remember></sea-battle>
    <sea-battle tab="play"></sea-battle><sea-battle panels="play puzzle"></sea-battle>`,
  );
  await markWater(host.framed());
  await expect(host.framed().refusal).toContainText('would not store');

  const [daily, figure, game, both] = [0, 1, 2, 3].map(host.element);
  await daily.scope.scrollIntoViewIfNeeded();
  await markWater(daily);
  await expect(daily.scope.getByRole('tab')).toHaveText(['Problem', 'My program', 'Puzzle', 'Lab']);
  await figure.scope.scrollIntoViewIfNeeded();
  await expect(cell(figure, 'B1')).toBeDisabled();
  await expect(figure.button('Hint')).toHaveCount(0);
  await expect(figure.scope.locator('.puzzle-side')).toContainText(/even at a corner\.\s*$/);
  await game.scope.scrollIntoViewIfNeeded();
  await expect(game.button('Rules')).toBeVisible();
  await expect(game.button('Puzzle')).toHaveCount(0);
  await both.scope.scrollIntoViewIfNeeded();
  await both.button('Puzzle').click();
  await markWater(both);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a teacher embeds the puzzle that was in view', async ({ app, page, site, host }) => {
  await page.goto(`${site.url}?puzzle=${LINK}`);
  await markWater(app);
  await fromTeacherPage(app, 'Embed in a site');
  await expect(app.button('B1, unknown')).toBeVisible();
  const code = await page.getByLabel('HTML code').inputValue();
  // A student's browser does not have the teacher's saved marks.
  await page.evaluate(() => localStorage.clear());
  await host.show(code);
  await expect(title(host.framed())).toHaveText('Puzzle 6×6 · Easy');
  await expect(host.framed().button('B1, unknown')).toBeVisible();
});
