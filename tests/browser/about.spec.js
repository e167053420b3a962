import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from './support/app.js';
import { violations } from './support/axe.js';
import { test } from './support/host.js';
import { SITE, serve } from './support/server.js';

const notices = () => readFileSync(join(SITE, 'NOTICES.txt'), 'utf8').trim();

async function expectLicenses({ scope }, { isFramed = true } = {}) {
  await scope.locator('dialog').getByText('Licences', { exact: true }).click();
  const box = scope.locator('.licenses');
  const text = isFramed ? box.contentFrame().locator('pre') : box;
  await expect.poll(async () => (await text.textContent()).trim()).toBe(notices());
}

test('About loads when it is opened, and has each disclaimer', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', {}));
  const loaded = [];
  page.on('request', (request) => /about-view|NOTICES/.test(request.url()) && loaded.push(request));
  await app.open();
  expect(loaded).toHaveLength(0);
  await app.fromMenu('About');
  await expect(page.locator('dialog')).toContainText(
    /retold.*not the original judges.*five times.*language model.*nothing leaves this device/s,
  );
  expect(loaded).toHaveLength(1);
  expect(await violations(page)).toEqual([]);
});

test('About says so if it does not load, and the board stays put', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', {}));
  await page.route(/about-view/, (route) => route.abort());
  await app.open();
  await app.fromMenu('About');
  await expect(page.locator('dialog')).toContainText('did not load');
  await expect(app.notices).toBeEmpty();
});

test('the footer leads to the licences, with the server gone', async ({ app, page }) => {
  const server = await serve({ folder: SITE, base: '/battle/' });
  await app.open('', server.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await server.close();
  await app.button('About').click();
  await expectLicenses(app);
});

test('the single file holds the licences itself', async ({ app }) => {
  await app.open('', String(pathToFileURL(join(SITE, 'seabattle.html'))));
  await app.button('About').click();
  await expectLicenses(app, { isFramed: false });
});

test('an embed by script has About, which says what its host can read', async ({ host, page }) => {
  await host.show(`${host.script}<sea-battle panels="header,board"></sea-battle>`);
  await host.element().fromMenu('About');
  await expect(page.locator('dialog')).toContainText('can read your answers');
  await expectLicenses(host.element());
});

test('a sandboxed frame shows the licences', async ({ host }) => {
  await host.show(host.iframe('?panels=header,board', 'sandbox="allow-scripts"'));
  await host.framed().fromMenu('About');
  await expectLicenses(host.framed());
});
