// Entering a puzzle from a magazine: by keyboard, by touch and as text.
import { expect, lines, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';

async function openEntry(site, page) {
  await page.goto(`${site.url}?tab=puzzle&lang=en`);
  await reopenEntry(page);
}

async function reopenEntry(page) {
  await page.getByRole('button', { name: 'New puzzle' }).click();
  await page.getByRole('button', { name: 'From a magazine' }).click();
}

const entry = (page) => page.locator('.dialog-entry');
const verdict = (page) => page.locator('.entry-end').getByRole('status');
const cell = (page, name) => entry(page).getByRole('button', { name: new RegExp(`^${name},`) });
const press = (page, name) => entry(page).getByRole('button', { name, exact: true }).click();
const sums = (page) =>
  page
    .locator('.entry-sum')
    .evaluateAll((fields) => fields.map(({ value }) => value || '_').join(' '));

async function readText(page, text) {
  await press(page, 'Paste as text');
  await page.getByLabel('The puzzle as text').fill(text);
  await press(page, 'Read the text');
}

test('a puzzle is typed, kept across a reload, corrected and played', async ({ site, page }) => {
  await openEntry(site, page);
  await entry(page).getByLabel('Rows', { exact: true }).selectOption('3');
  await entry(page).getByLabel('Fleet', { exact: true }).first().selectOption('other');
  await page.getByLabel('The ships’ lengths').fill('2 x');
  await expect(entry(page).getByRole('alert')).toContainText('“x” is not a length');
  await page.getByLabel('The ships’ lengths').fill('1 2');
  await page.getByLabel('Sum of row 1').focus();
  await page.keyboard.type('2 0x1');
  await expect(entry(page)).toContainText('3 to go');
  await expect(verdict(page)).toBeEmpty();

  await page.reload();
  await reopenEntry(page);
  await expect.poll(() => sums(page)).toBe('2 0 1 _ _ _');
  await page.getByLabel('Sum of column A').focus();
  await page.keyboard.type('112');
  await expect(verdict(page)).toContainText('The column sums add up to 4, but the fleet has 3');
  await expect(entry(page).locator('.solitaire-sum.is-lit')).toHaveCount(3);
  await expect(entry(page).getByRole('button', { name: 'Play' })).toBeDisabled();
  await page.getByLabel('Sum of column C').press('1');
  await expect(verdict(page)).toContainText('Several solutions');
  await expect(entry(page).locator('.is-cause')).toHaveCount(4);
  await press(page, 'Count them');
  await expect(verdict(page)).toContainText('2 solutions');

  await cell(page, 'A1').press('>');
  await expect(verdict(page)).toContainText('row 1, column A would run off the board');
  await page.keyboard.press('3');
  await expect(verdict(page)).toContainText('Exactly one solution');
  expect(await violations(page)).toEqual([]);
  await press(page, 'Play');
  await expect(entry(page)).toBeHidden();
  await expect(page.getByRole('grid', { name: 'Puzzle, 3 by 3' })).toBeVisible();
});

test('a text is read or refused with its place, and a long count can be stopped', async ({
  site,
  page,
}) => {
  await openEntry(site, page);
  await page.getByLabel('Sum of row 1', { exact: true }).press('7');
  await readText(page, lines('3 3 2/2 1/2 0 1/1 1 1/<../.x./...'));
  await expect(entry(page).getByRole('alert')).toContainText('Line 6, column 2: “x” is not a cell');
  await press(page, 'Back to the grid');

  const fours = '4 '.repeat(20);
  const fleet = '4 3 3 2 2 2 1 1 1 1 '.repeat(4);
  await readText(
    page,
    lines(`20 20 40/${fleet}/${fours}/${fours}${`/${'.'.repeat(20)}`.repeat(20)}`),
  );
  await press(page, 'Count them');
  await expect(entry(page).getByRole('progressbar')).toBeVisible();
  await press(page, 'Stop');
  await expect(entry(page)).toContainText('The work was stopped.');
  await press(page, 'Try again');
  await expect(entry(page).getByRole('progressbar')).toBeVisible();
  await page.getByLabel('Sum of row 1', { exact: true }).press('5');
  await expect(verdict(page)).toContainText('The row sums add up to 81');

  await press(page, 'Bring back the last one');
  await expect.poll(() => sums(page)).toBe(`7${' _'.repeat(19)}`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('clues are tapped in, and one that rules out every solution is outlined', async ({
    site,
    page,
  }) => {
    await openEntry(site, page);
    expect(await entry(page).evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    expect(await overflow(page)).toBe(0);
    await readText(page, lines('4 4 4/1 1 1 1/1 1 1 1/1 1 1 1/..../..../..../....'));
    await entry(page).getByRole('button', { name: 'water', exact: true }).tap();
    await cell(page, 'B1').tap();
    await expect(verdict(page)).toContainText('Exactly one solution');
    await entry(page).getByRole('button', { name: 'one-cell ship', exact: true }).tap();
    await cell(page, 'D4').tap();
    await expect(verdict(page)).toContainText('The outlined clue does not fit these sums.');
    await expect(entry(page).locator('.is-cause')).toHaveAccessibleName(/^D4,/);
    await cell(page, 'D4').tap();
    await expect(verdict(page)).toContainText('Exactly one solution');
  });
});
