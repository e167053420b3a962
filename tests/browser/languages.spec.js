import { expect, test } from './support/app.js';

for (const [locale, language, title] of [
  ['ru-RU', 'ru', 'Последний катер'],
  ['kk-KZ', 'kk', 'Соңғы қайық'],
  ['de-DE', 'en', 'The last boat'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the page opens in ${language}`, async ({ app, page }) => {
      await app.open();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page.locator('.statement h2')).toHaveText(title);
    });
  });
}

test('a switch translates errors too, and is remembered', async ({ app, page }) => {
  await app.open();
  await app.input.fill('2 2\n..\n.');
  await page.getByLabel('Language').selectOption('kk');
  await expect(page.locator('.text-error')).toContainText('2-қатар тым қысқа');
  await page.reload();
  await expect(page.locator('.text-error')).toContainText('3-жол, 2-таңба');
});
