// The teacher's page, and which embeds have the optional tabs.
import { readFileSync } from 'node:fs';
import { expect, PHONE } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { drop } from './support/drop.js';
import { test } from './support/host.js';
import { fromTeacherPage, openTeacherPage } from './support/teacher.js';

const sample = (name) => readFileSync(new URL(`../formats/${name}`, import.meta.url), 'utf8');
const choice = (page) => page.locator('.teacher-choice select');

test('the tools work on the chosen problem, and choosing adds no entry', async ({ app, page }) => {
  await app.open('?problem=l-ships');
  await openTeacherPage(app);
  await expect(choice(page)).toHaveValue('l-ships');
  await choice(page).selectOption('equation');
  await app.button('For your own judge').click();
  await page.getByText('Only the tests').click();
  expect((await app.take('ejudge')).name).toBe('equation-ejudge.zip');
  await app.closeDialog();
  await app.button('Embed in a site').click();
  await expect(page.getByLabel('HTML code')).toHaveValue(/problem=equation/);
  await page.goBack();
  await expect(page).toHaveTitle('L-shaped ships · Sea Battle');
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('the projector shows the field that the teacher has made', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await fromTeacherPage(app, 'Projector view');
  await expect(page.locator('dialog').getByLabel('Board: 1 by 3')).toBeVisible();
});

test('the Lab can be projected and embedded, and has no tests or statement', async ({
  app,
  page,
}) => {
  await app.open();
  await openTeacherPage(app);
  await choice(page).selectOption('lab');
  await expect(page.locator('.teacher-tools button')).toHaveText([
    'Projector view',
    'Embed in a site',
  ]);
  await app.button('Projector view').click();
  await expect(page.locator('dialog').getByLabel('Board: 10 by 10')).toBeVisible();
});

test('the statement is on the page by the time it is printed', async ({ app, page }) => {
  await app.open();
  await openTeacherPage(app);
  await choice(page).selectOption('l-ships');
  await page.evaluate(() => {
    const { shadowRoot } = document.querySelector('sea-battle');
    window.print = () => {
      window.printed = shadowRoot.querySelector('.statement')?.textContent;
    };
  });
  await app.button('Print the statement').click();
  await expect.poll(() => page.evaluate(() => window.printed)).toMatch(/L-shaped ships.*YES/s);
});

test('any file dropped on the teacher’s page goes to the class', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await openTeacherPage(app);
  await drop(page, { 'input.txt': '1 1 .' });
  await expect(page.locator('.teacher-class')).toContainText('“input.txt” is not a hand-in');
  await drop(page, { 'progress.json': sample('progress-v1.json') });
  await expect(page.locator('tbody th')).toHaveText('progress');
  await app.openTab('Course');
  await drop(page, { 'input.txt': '1 1 .' });
  await expect(page.locator('.toast')).toContainText('on the Problem tab');
  await app.openTab('Problem');
  await expect(app.input).toHaveValue('1 3\n...');
});

test('an exercise has no teacher’s page', async ({ app, page }) => {
  await app.open('?problem=row-fleet&exercise=answer&input=777&tab=teacher');
  await expect(app.badge).toHaveText('?');
  await app.button('Menu').click();
  await expect(page.locator('dialog')).not.toContainText('For teachers');
});

test('an embed has the optional tabs only where it names them', async ({ host, page }) => {
  const show = (options) => host.show(`${host.script}<sea-battle ${options}></sea-battle>`);
  const tabs = page.getByRole('tab');
  await show('');
  await expect(tabs).toHaveText(['Problem', 'My program', 'Lab']);
  await drop(page, { 'alia.json': sample('homework-v1.json') });
  await expect(page.locator('dialog tbody th')).toHaveText('Әлия Серікова');
  await host.element().closeDialog();
  await host.element().button('Menu').click();
  await expect(page.locator('dialog')).not.toContainText('For teachers');

  await show('tab="course"');
  await expect(tabs).toHaveText(['Problem', 'My program', 'Course', 'Lab']);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Course');

  await show('tab="by-hand" problem="last-boat" input="1 3 ..."');
  await expect(page.locator('.tab-by-hand canvas')).toBeVisible();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Problem');

  await show('panels="header answer board course teacher"');
  await expect(tabs).toHaveText(['Problem', 'Course']);
  await expect(host.element().notices).toBeEmpty();
  await openTeacherPage(host.element());
  await expect(choice(page)).toHaveValue('last-boat');
});

test.describe('on a dark phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('the page passes axe and fits, with a class on it', async ({ app, page }) => {
    await app.open('?lang=kk');
    await drop(page, { 'alia.json': sample('homework-v1.json') });
    await expect(page.locator('tbody th')).toBeInViewport();
    expect([await violations(page), await overflow(page)]).toEqual([[], 0]);
  });
});
