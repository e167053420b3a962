import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from './support/app.js';
import { test } from './support/host.js';
import { SITE, serve } from './support/server.js';

const notices = () => readFileSync(join(SITE, 'NOTICES.txt'), 'utf8').trim();

async function textBehindLink(page) {
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Licences' }).click();
  const tab = await opened;
  await tab.waitForLoadState();
  return (await tab.locator('pre').textContent()).trim();
}

test('the footer leads to the licences, with the server gone', async ({ app, page }) => {
  const server = await serve({ folder: SITE, base: '/battle/' });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  expect(await textBehindLink(page)).toBe(notices());
});

test('the single file holds the licences itself', async ({ app, page }) => {
  await app.open('', String(pathToFileURL(join(SITE, 'seabattle.html'))));
  await expect(page.getByRole('link', { name: 'Licences' })).toHaveAttribute('href', /^blob:/);
  expect(await textBehindLink(page)).toBe(notices());
});

async function expectInMenu(app) {
  await app.fromMenu('Licences');
  const text = app.scope.locator('.licenses').contentFrame().locator('pre');
  await expect(text).toContainText('Mozilla Public License Version 2.0');
}

test('the menu shows the licences in an embed by script', async ({ host }) => {
  await host.show(`${host.script}<sea-battle panels="header,board"></sea-battle>`);
  await expectInMenu(host.element());
});

test('the menu shows the licences in a sandboxed frame', async ({ host }) => {
  await host.show(host.iframe('?panels=header,board', 'sandbox="allow-scripts"'));
  await expectInMenu(host.framed());
});
