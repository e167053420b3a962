import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';

const PROGRESS = readFileSync(new URL('../formats/progress-v1-points.json', import.meta.url));

const cardOf = (page, title) => page.locator('.problems > li', { hasText: title });

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the course is a place that shows the main problems and a way to start', async ({
    app,
    page,
  }) => {
    await app.open('?lang=ru');
    await app.openTab('Курс');
    await expect(page.locator('dialog')).toHaveCount(0);
    const tiles = page.locator('.main-problems button');
    await expect(tiles).toHaveText([/Посчитать/, /Проверить/, /Расставить/]);
    for (const tile of await tiles.all()) await expect(tile).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.problems .main-mark')).toHaveCount(3);
    await expect(page.locator('.course h2').last()).toContainText('по желанию');
    expect(await violations(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
    await app.button(/^Начать/).click();
    await expect(page).toHaveURL(/tab=by-hand/);
  });
});

test('the technique and the aliases are behind a tap', async ({ page, site }) => {
  await page.goto(`${site.url}?tab=course`);
  const card = cardOf(page, 'The damage report');
  await expect(card.getByRole('img', { name: 'Difficulty 2 of 5' })).toBeVisible();
  await expect(card.getByText('Flood fill')).toBeHidden();
  await expect(card.getByText('Морской бой - 3')).toBeHidden();
  await card.locator('summary').click();
  await expect(card.getByText('Flood fill')).toBeVisible();
  await expect(card.getByText('Морской бой - 3')).toBeVisible();
});

test('a search narrows the list, an unknown word leaves it, and Enter opens', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?tab=course`);
  const [titles, search] = [page.locator('.problems b'), page.getByRole('searchbox')];
  await search.fill('<b>zzz');
  await expect(page.locator('.search-status')).toContainText('“zzz”');
  await search.fill('zzz');
  await expect(titles).toHaveCount(18);
  await search.fill('задача 909');
  await expect(titles).toHaveText([/The damage report/]);
  await search.press('Enter');
  await expect(page.locator('.problem-name')).toContainText('The damage report');
});

test('points, stars and boards solved by hand are shown, and survive an export', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}?tab=course`);
  await app.button('My progress').click();
  await app.give('Import', { 'progress.json': PROGRESS });
  await expect(page.getByText('Imported')).toBeVisible();
  await page.reload();
  await expect(cardOf(page, 'The last boat')).toContainText(/30 of 100 points.*By hand: 2 of 3/s);
  await expect(cardOf(page, 'The largest ship').getByRole('img', { name: /star/ })).toBeVisible();
  await expect(page.locator('.course-head')).toContainText('Problems solved: 1 of 16');
  await expect(app.button('Continue: The last boat')).toBeVisible();
  await app.button('My progress').click();
  const { bytes } = await app.take('Export');
  expect(JSON.parse(bytes).programs).toEqual(JSON.parse(PROGRESS).programs);
});
