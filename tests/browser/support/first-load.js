import { gzipSync } from 'node:zlib';

/** All that the page fetches until its first answer, and the gzipped size of it. */
export async function firstLoad(browser, url) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const urls = [];
  page.on('request', (request) => request.url().startsWith('http') && urls.push(request.url()));
  await page.goto(url);
  await page.locator('canvas').waitFor();
  await context.close();

  let bytes = 0;
  for (const own of urls.filter((each) => each.startsWith(url))) {
    bytes += gzipSync(await (await fetch(own)).arrayBuffer()).length;
  }
  return { bytes, urls };
}
