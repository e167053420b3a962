import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { solvableIds } from '../../scripts/lib/texts.js';
import { expect, fragmentOf, SOLVED, test } from './support/app.js';
import { wholeBrowser } from './support/launch.js';
import { SITE, serve } from './support/server.js';

test('the app can be installed from a sub-path, with maskable icons', async ({ site }, info) => {
  // Chromium installs nothing from the private windows that tests usually get.
  const profile = await chromium.launchPersistentContext(info.outputPath('profile'), wholeBrowser);
  const page = await profile.newPage();
  await page.goto(site.url);
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  const devtools = await profile.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors).toEqual([]);

  const { manifest, data } = await devtools.send('Page.getAppManifest');
  expect([manifest.startUrl, manifest.scope]).toEqual([site.url, site.url]);
  const icons = JSON.parse(data).icons.filter(({ purpose }) => purpose === 'maskable');
  const measure = async (source) => {
    const picture = await createImageBitmap(await (await fetch(source)).blob());
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(picture, 0, 0);
    return { side: picture.width, cornerAlpha: context.getImageData(0, 0, 1, 1).data[3] };
  };
  expect(await Promise.all(icons.map(({ src }) => page.evaluate(measure, src)))).toEqual([
    { side: 192, cornerAlpha: 255 },
    { side: 512, cornerAlpha: 255 },
  ]);
  await profile.close();
});

for (const base of ['/', '/school/battle/']) {
  test(`after one visit to ${base}, all works with the server gone`, async ({ app, page }) => {
    const server = await serve({ folder: SITE, base });
    await app.open('', server.url);
    await expect(page.getByText('Ready to work offline')).toBeVisible();
    await server.close();

    for (const problem of solvableIds()) {
      await app.open(`?problem=${problem}`, server.url);
      await expect(page.locator('.statement h2 ~ p:not(.source)').first()).not.toBeEmpty();
    }
    for (const [problem, input, answer] of SOLVED) {
      await app.open(`?problem=${problem}`, server.url);
      await app.enter(input, answer);
    }
    await app.openTab('Lab');
    await expect(page.locator('.total')).toHaveText('1 855 545 978 831 780');
    await app.openTab('Problem');
    for (const [lang, tab] of Object.entries({ ru: 'Задача', kk: 'Есеп', en: 'Problem' })) {
      await app.open(`index.html?lang=${lang}`, server.url);
      await expect(page.getByRole('tab').first()).toHaveText(tab);
    }
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download as one file' }).click();
    const saved = readFileSync(await (await download).path());
    expect(saved.equals(readFileSync(join(SITE, 'seabattle.html')))).toBe(true);

    const link = fragmentOf({ problem: 'equation', input: 'x-2=5' });
    for (const path of ['?utm_source=chat', 'embed.html']) {
      await app.open(path + link, server.url);
      await expect(app.badge).toHaveText('7');
    }
  });
}

test('a visit that could not cache everything does not claim to be ready', async ({
  app,
  page,
}) => {
  const server = await serve({ folder: SITE, pages: { '/embed.js': { body: 'another build' } } });
  await app.open('', server.url);
  await expect.poll(() => server.requests).toContain('/embed.js');
  const isRegistered = async () => Boolean(await navigator.serviceWorker.getRegistration());
  await expect.poll(() => page.evaluate(isRegistered)).toBe(false);
  await app.enter('1 3\n...', '3');
  await expect(page.locator('.offline')).toBeEmpty();
  await server.close();
});
