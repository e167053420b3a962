import { readFileSync } from 'node:fs';
import { App, expect, fragmentOf, test } from './support/app.js';

const sample = (name) =>
  readFileSync(new URL(`../formats/${name}`, import.meta.url), 'utf8').trim();

test('a draft of each problem survives a reload', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.open('?problem=equation');
  await app.input.fill('x+1=');
  await page.reload();
  await expect(app.input).toHaveValue('x+1=');
  await app.open('?problem=last-boat');
  await expect(app.input).toHaveValue('1 3\n...');
  await expect(app.notices).toBeEmpty();
});

test('a link carries the whole state to another browser', async ({ app, page, browser }) => {
  await app.open('?problem=l-ships');
  await app.enter('2 1 1 * 2 2 .* *.', 'YES');
  await app.openAttempt();
  await app.attempt.fill('YES 1 YES «&#%»');
  await expect(app.badge).toHaveText('WA');
  await app.fromMenu('Share a link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expect(page).toHaveURL(new RegExp(`${new URL(link).hash}$`));

  const other = new App(await browser.newPage());
  await other.page.goto(link);
  await expect(other.attempt).toHaveValue('YES 1 YES «&#%»');
  await expect(other.input).toHaveValue('2 1 1 * 2 2 .* *.');
  await expect(other.findings).toHaveText([/touch at a corner/]);
  await other.page.close();
});

test('opening a link, and editing it, leaves the draft alone', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.open(fragmentOf({ problem: 'last-boat', input: '1 5\n.....' }));
  await expect(app.badge).toHaveText('5');
  await app.enter('1 6\n......', '6');
  await app.expectInAddress('1 6\n......');
  await page.reload();
  await expect(app.badge).toHaveText('6');
  await app.button('Back to my draft').click();
  await expect(app.input).toHaveValue('1 3\n...');
});

test('a link can be made the draft', async ({ app }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.open(fragmentOf({ problem: 'last-boat', input: '1 5\n.....' }));
  await app.button('Make this my draft').click();
  await app.open('?problem=last-boat&lang=en');
  await expect(app.badge).toHaveText('5');
});

test('two tabs on one problem keep both pieces of work', async ({ app, page, context, site }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('1 3');
  const other = new App(await context.newPage());
  await other.page.goto(site.url);
  await other.enter('1 5\n.....', '5');
  await expect(app.notices).toContainText('changed in another tab');
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);

  await app.openTab('My program');
  await page.reload();
  await expect(app.input).toHaveValue('1 3\n...');
  await other.page.reload();
  await expect(other.input).toHaveValue('1 5\n.....');
  await app.button('Back to my draft').click();
  await expect(app.input).toHaveValue('1 5\n.....');
});

test('a link that is cut says so', async ({ app }) => {
  await app.open(fragmentOf({ problem: 'last-boat', input: '1 5\n.....' }).slice(0, -5));
  await expect(app.notices).toContainText('link is broken');
});

test('a draft that cannot be stored is said to be so', async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  });
  await app.open();
  await app.enter('1 3\n...', '3');
  await expect(app.notices).toContainText('would not store this draft');
});

test('a link of version 1 opens whole', async ({ app, page }) => {
  await app.open(sample('link-v1.txt'));
  await expect(app.badge).toHaveText('50');
  await expect(page.getByRole('slider')).toHaveValue('7');
  await app.openTab('My program');
  await expect(app.attempt).toHaveValue('вывод');
});

test('storage of version 1 opens whole', async ({ app, page }) => {
  await page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored))
        localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample('storage-v1.json')),
  );
  await app.open();
  await expect(app.answer).toContainText('Принято');
  await expect(app.input).toHaveValue('2 1 1 * 2 2 .* *.');
  await expect(app.findings).toHaveCount(1);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
