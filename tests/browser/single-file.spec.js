import { pathToFileURL } from 'node:url';
import { App, expect, SOLVED, test } from './support/app.js';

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
  await app.button('Run').click();
  await expect(page.locator('.code')).toContainText('has no Python');
  await app.openTab('Problem');

  await app.fromMenu('Share a link');
  const other = new App(await browser.newPage());
  await other.page.goto(await app.copied('Copy the link'));
  await expect(other.badge).toHaveText('8');
  await other.page.close();
});
