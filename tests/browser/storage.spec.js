import { readFileSync } from 'node:fs';
import { App, expect, fragmentOf, test } from './support/app.js';
import { violations } from './support/axe.js';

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
  await app.expectInAddress('YES 1 YES «&#%»');

  const other = new App(await browser.newPage());
  await other.page.goto(link);
  await expect(other.attempt).toHaveValue('YES 1 YES «&#%»');
  await expect(other.input).toHaveValue('2 1 1 * 2 2 .* *.');
  await expect(other.findings).toHaveText([/touch at a corner/]);
  await other.page.close();
});

test('an edited link and the draft both outlive a change of problem', async ({ app, page }) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.open(fragmentOf({ problem: 'last-boat', input: '1 5\n.....' }));
  await expect(app.badge).toHaveText('5');
  await app.enter('1 5\n....*', '3');
  await page.locator('.problem-name').click();
  await app.button(/An equation/).click();
  await expect(app.notices).toBeEmpty();
  await app.open('?problem=last-boat');
  await expect(app.input).toHaveValue('1 5\n....*');
  await app.button('Back to my draft').click();
  await expect(app.input).toHaveValue('1 3\n...');
  await app.fromMenu('Earlier versions');
  await app.button('Restore').first().click();
  await expect(app.input).toHaveValue('1 5\n....*');
});

test('a bookmark opens the latest draft, and elsewhere is a link', async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.enter('1 3\n...', '3');
  await app.expectInAddress('1 3\n...');
  const bookmark = page.url();
  await app.enter('1 4\n....', '4');
  await page.goto('about:blank');
  await page.goto(bookmark);
  await expect(app.input).toHaveValue('1 4\n....');
  await app.button('Show the older one').click();
  await expect(app.input).toHaveValue('1 3\n...');

  const other = new App(await browser.newPage());
  await other.page.goto(bookmark);
  await expect(other.input).toHaveValue('1 3\n...');
  await other.page.close();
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
  await expect.poll(() => page.evaluate(() => history.state.isOwnDraft)).toBe(false);

  await app.openTab('My program');
  await other.page.reload();
  await expect(other.input).toHaveValue('1 5\n.....');
  await app.input.fill('1 3\n..*');
  await other.button('Show that one').click();
  await expect(other.input).toHaveValue('1 3\n..*');
  await other.fromMenu('Earlier versions');
  await expect(other.page.locator('dialog pre').first()).toHaveText('1 5\n.....');
});

test('two tabs keep each other’s pasted outputs', async ({ app, page, context, site }) => {
  const address = '?problem=equation&tab=program&coding=other';
  const other = new App(await context.newPage());
  for (const tab of [app, other]) await tab.page.goto(site.url + address);
  for (const tab of [app, other]) await tab.choosePasting();
  const outputs = ['11', '22', '33'];
  const turnTo = (tab, i) => tab.button(new RegExp(`^Input ${i + 1}`)).click();
  for (const [i, tab] of [app, other, app].entries()) {
    await turnTo(tab, i);
    await tab.attempt.fill(outputs[i]);
  }
  await page.reload();
  for (const tab of [app, other]) {
    for (const [i, output] of outputs.entries()) {
      await turnTo(tab, i);
      await expect(tab.attempt).toHaveValue(output);
    }
  }
});

test('a replaced program is in the history after a reload', async ({ app, page }) => {
  await app.open('?problem=equation&tab=program');
  await app.write('print("<b>first")');
  await app.give('Open a program’s file', { 'second.py': 'print(2)' });
  await expect(app.editor).toHaveText('print(2)');
  await app.write('x = 3');
  await page.reload();
  await app.fromMenu('Earlier versions');
  await expect(page.locator('dialog pre')).toHaveText(['print(2)', 'print("<b>first")']);
  expect(await violations(page)).toEqual([]);
  await app.button('Restore').last().click();
  await expect(app.editor).toHaveText('print("<b>first")');
});

test('a link to an unknown problem says so', async ({ app }) => {
  await app.open(fragmentOf({ problem: 'kraken', input: '1' }));
  await expect(app.notices).toContainText('no problem called “kraken”');
});

test('a link that is cut says so', async ({ app }) => {
  await app.open(fragmentOf({ problem: 'last-boat', input: '1 5\n.....' }).slice(0, -5));
  await expect(app.notices).toContainText('link is broken');
});

test('with storage blocked, work is said to be unsaved, and goes into a file and back', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    });
  });
  await app.open();
  await app.enter('1 3\n...', '3');
  await expect(app.notices).toContainText('would not store some of your work');
  await app.openTab('Course');
  await app.button('New student').click();
  const { bytes } = await app.take('Save my work first');
  await app.open('?problem=equation');
  await app.fromMenu('My progress');
  await app.give('Import', { 'saved.json': bytes });
  await expect(app.notices).toContainText('Keep the file');
  await page.locator('.problem-name').click();
  await app
    .button(/The last boat/)
    .first()
    .click();
  await app.openTab('Problem');
  await expect(app.input).toHaveValue('1 3\n...');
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
