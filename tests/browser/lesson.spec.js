import { App, expect, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { SITE, serve } from './support/server.js';
import { fromTeacherPage, openTeacherPage } from './support/teacher.js';

async function openLesson(page, site) {
  await page.goto(`${site.url}lesson.html`);
  for (const part of await page.locator('sea-battle').all()) {
    await part.scrollIntoViewIfNeeded();
    await expect(part.locator('canvas')).toBeVisible();
  }
  await page.locator('iframe').scrollIntoViewIfNeeded();
  const framed = new App(page, page.frameLocator('iframe'));
  await expect(framed.canvas).toBeVisible();
  return [new App(page, page.locator('#count')), framed];
}

test('the lesson counts each exercise once, by both routes', async ({ page, site }) => {
  const [element, framed] = await openLesson(page, site);
  const score = page.locator('#score');
  await element.submit('1', 'WA');
  await expect(score).toHaveText('0');
  await element.submit('8', 'OK');
  await element.submit('8 ', 'OK');
  await expect(score).toHaveText('1');
  await framed.submit('YES\n1 3 5', 'OK');
  await expect(score).toHaveText('2');
});

test('the switch changes the lesson and both exercises, and keeps the score', async ({
  page,
  site,
}) => {
  const [element, framed] = await openLesson(page, site);
  await element.submit('8', 'OK');
  await page.locator('#language').selectOption('kk');
  await expect(page).toHaveTitle('Көрші торкөздер');
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Көрші торкөздер');
  for (const { scope } of [element, framed])
    await expect(scope.locator('.app')).toHaveAttribute('lang', 'kk');
  await expect(page.locator('#score')).toHaveText('1');
  await page.reload();
  await expect(page).toHaveTitle('Көрші торкөздер');
});

test('the lesson follows the page’s language, with the server gone', async ({ app, page }) => {
  const server = await serve({ folder: SITE });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  await page.getByLabel('Language').selectOption('ru');
  await openTeacherPage(app);
  await page.getByRole('link', { name: 'Пример урока' }).click();
  await expect(page).toHaveTitle('Соседние клетки');
  const [, framed] = await openLesson(page, server);
  await expect(page).toHaveTitle('Соседние клетки');
  await expect(framed.scope.locator('.app')).toHaveAttribute('lang', 'ru');
});

for (const [name, options] of [
  ['a light desktop', { colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
]) {
  test.describe(name, () => {
    test.use(options);

    test('the lesson, embed.html and the dialog pass axe and fit', async ({ app, page, site }) => {
      const expectClean = async () =>
        expect([await violations(page), await overflow(page)]).toEqual([[], 0]);
      await openLesson(page, site);
      await expectClean();
      for (const query of ['', '?exercise&lang=kk', '?panels=answer,board&readonly']) {
        await app.open(`embed.html${query}`);
        await expectClean();
      }
      await app.open();
      await fromTeacherPage(app, 'Embed in a site');
      await expect(page.locator('.preview canvas')).toBeVisible();
      await expectClean();
      const dialog = page.locator('dialog');
      expect(await dialog.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    });
  });
}
