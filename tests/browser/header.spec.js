// The header and the menu.
import { randomBytes } from 'node:crypto';
import { expect, PHONE, test } from './support/app.js';
import { overflow } from './support/axe.js';

const store = (page, submission) =>
  page.addInitScript(
    (entry) => localStorage.setItem('seabattle:program:largest-ship', entry),
    JSON.stringify({ version: 1, submission: { coding: 'python', code: 'pass', ...submission } }),
  );

test.use(PHONE);

for (const [submission, words, stars] of [
  [{ verdict: 'OK' }, 'Solved · 100 points', 0],
  [{ verdict: 'OK', points: 100, star: true }, 'Solved · 100 points', 1],
  [{ verdict: 'TLE', points: 40 }, '40 points', 0],
  [{ verdict: 'OK', coding: 'other', code: '' }, 'Outputs right', 0],
]) {
  test(`the header shows ${JSON.stringify(submission)}`, async ({ app, page }) => {
    await store(page, submission);
    await app.open('?problem=largest-ship');
    await expect(page.locator('.header .earned')).toHaveText(words);
    await expect(page.getByRole('img', { name: 'With a star' })).toHaveCount(stars);
    await app.open('?problem=equation');
    await expect(page.locator('.problem-name')).toHaveText('An equation');
  });
}

for (const lang of ['ru', 'kk', 'en']) {
  test(`${lang}: the header fits in 96 px, with its five tabs`, async ({ app, page }) => {
    await store(page, { verdict: 'OK', star: true });
    await app.open(`?problem=largest-ship&lang=${lang}`);
    await expect(page.getByRole('tab')).toHaveCount(5);
    const { y, height } = await page.locator('.header').boundingBox();
    expect(y + height).toBeLessThanOrEqual(96);
    const cut = await page.locator('.tabs').evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth);
    expect([cut, await overflow(page)]).toEqual([0, 0]);
  });
}

test('the menu holds a student’s items', async ({ app, page }) => {
  await app.open();
  await app.button('Menu').click();
  await expect(page.locator('.menu-items .button')).toHaveText([
    'Share a link',
    'Save the board as a picture',
    'My progress',
    'Hand in',
    'Prepare for offline',
    'For teachers',
    'About',
  ]);
});

test('a link to the course names the place, and holds no draft', async ({ app, page }) => {
  await app.open();
  await app.openTab('Course');
  await app.fromMenu('Share a link');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/&tab=course$/);
});

test('work that is too large for a link is refused in view', async ({ app, page }) => {
  await app.open('?problem=equation');
  await app.showInput();
  // Random bytes do not compress.
  await app.give('Open an input file', { 'large.txt': randomBytes(1_100_000).toString('base64') });
  await expect(app.answer).toContainText('error');
  await app.fromMenu('Share a link');
  await expect(page.locator('dialog .refusal')).toContainText('too large for a link');
  await expect(page.locator('dialog .refusal')).toBeInViewport();
  await expect(app.notices).not.toContainText('too large');
});
