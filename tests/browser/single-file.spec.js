import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { App, expect, SOLVED, test } from './support/app.js';
import { SITE, serve } from './support/server.js';

test('the downloaded file is the whole app, from file://', async ({ app, page, browser }, info) => {
  await app.open();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download as one file' }).click();
  const path = info.outputPath('USB stick', 'морской бой.html');
  await (await download).saveAs(path);
  const file = String(pathToFileURL(path));

  const requests = new Set();
  page.on('request', (request) => requests.add(request.url().split('?')[0]));
  for (const [problem, input, answer] of SOLVED) {
    await app.open(`?problem=${problem}`, file);
    await app.enter(input, answer);
  }
  await expect(page).toHaveURL(/problem=equation#v1\./);
  await page.reload();
  await expect(app.input).toHaveValue('x+1=9');
  expect([...requests].filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);

  await app.openTab('My program');
  for (const language of ['C++', 'C', 'Python']) {
    await app.button(language).click();
    await expect(app.outcome).toContainText(`This file has no ${language}.`);
    await expect(app.button('Submit')).toBeDisabled();
  }
  await expect(app.outcome).toContainText('“runtimes” folder beside');
  await expect(page.getByText('first run downloads')).toHaveCount(0);
  await app.openTab('Problem');

  await app.fromMenu('Share a link');
  const other = new App(await browser.newPage());
  await other.page.goto(await app.copied('Copy the link'));
  await expect(other.badge).toHaveText('8');
  await other.page.close();
});

test('with the runtimes beside it, the file runs Python', async ({ app, page }, info) => {
  const path = info.outputPath('seabattle.html');
  copyFileSync(join(SITE, 'seabattle.html'), path);
  symlinkSync(join(SITE, 'runtimes'), info.outputPath('runtimes'));
  await app.open('?problem=equation&tab=program', String(pathToFileURL(path)));
  await app.input.fill('3-x=9');
  await app.write('print(-6)');
  await expect(page.getByText(/first run downloads|has no Python/)).toHaveCount(0);
  await app.press('Run', 'OK');
});

test('the file alone on a server says that it has no Python', async ({ app }) => {
  const server = await serve({ folder: SITE });
  server.refuses = (path) => path.includes('runtimes/');
  await app.open('?tab=program', `${server.url}seabattle.html`);
  await expect(app.outcome).toContainText('This file has no Python.');
  await server.close();
});
