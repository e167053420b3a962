import { expect, test } from './support/app.js';
import { firstLoad } from './support/first-load.js';

test('the first load is at most 350 KB gzipped, all from our own origin', async ({
  browser,
  site,
}) => {
  const { bytes, urls } = await firstLoad(browser, site.url);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(urls.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(350_000);
});
