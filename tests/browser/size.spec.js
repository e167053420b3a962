import { expect, test } from './support/app.js';
import { firstLoad } from './support/first-load.js';
import { SITE, serve } from './support/server.js';

const isSecondary = (path) => /\/secondary-[^/]*\.wasm$/.test(path);

test('the first load is at most 350 KB gzipped, all from our own origin', async ({
  browser,
  site,
}) => {
  const { bytes, urls } = await firstLoad(browser, site.url);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(urls.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(350_000);
});

test.describe('the secondary module', () => {
  // The service worker would fetch it in the background.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'serviceWorker', {})),
  );

  test('is fetched once, when the Lab is opened', async ({ app, page }) => {
    const server = await serve({ folder: SITE });
    await app.open('', server.url);
    await app.enter('1 3\n...', '3');
    expect(server.requests.filter(isSecondary)).toEqual([]);
    await app.openTab('Lab');
    await expect(page.locator('.total')).toHaveText('1 855 545 978 831 780');
    expect(server.requests.filter(isSecondary)).toHaveLength(1);
    await server.close();
  });

  for (const [query, answer] of [
    ['?tab=lab', /Placements that agree/],
    ['?problem=count-fleets', /Placements of the fleet/],
  ]) {
    test(`can be tried again if it does not load for ${query}`, async ({ app, page }) => {
      const server = await serve({ folder: SITE });
      server.refuses = isSecondary;
      await page.goto(server.url + query);
      await expect(app.answer).toContainText('did not load');
      server.refuses = undefined;
      await app.button('Try again').click();
      await expect(app.answer).toContainText(answer);
      await server.close();
    });
  }
});
