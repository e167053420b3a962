import { App, expect, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';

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
      await app.fromMenu('Embed in a site');
      await expect(page.locator('.preview canvas')).toBeVisible();
      await expectClean();
      const dialog = page.locator('dialog');
      expect(await dialog.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    });
  });
}
