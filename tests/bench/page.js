import { chromium } from '@playwright/test';
import { App } from '../browser/support/app.js';
import { firstLoad } from '../browser/support/first-load.js';
import { wholeBrowser } from '../browser/support/launch.js';
import { SITE, serve } from '../browser/support/server.js';
import { median, ms, percentile95, printTable, randomField } from './measure.js';

const EDITS = 60;

/** In the page: the time from each key press until the new answer is drawn and laid out. */
function watchEdits() {
  window.timings = { edits: [], tasks: [0] };
  const element = document.querySelector('sea-battle');
  let pressed = 0;
  addEventListener(
    'keydown',
    (event) => {
      pressed = event.timeStamp;
    },
    true,
  );
  element.addEventListener('seabattle-result', async () => {
    await null;
    await element.updateComplete;
    await element.shadowRoot.querySelector('sea-battle-board').updateComplete;
    element.shadowRoot.querySelector('textarea').scrollHeight;
    window.timings.edits.push(performance.now() - pressed);
  });
  new PerformanceObserver((list) => {
    window.timings.tasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
}

async function timeEdits(browser, url, problem, side) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(`${url}?problem=${problem}`);
  await page.locator('canvas').waitFor();
  await page.locator('sea-battle').evaluate((element, input) => {
    element.input = input;
  }, randomField(side));
  const app = new App(page);
  await page.locator(`canvas[aria-label*="${side}"]`).waitFor();
  await page.evaluate(watchEdits);
  await app.canvas.focus();
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.keyboard.press('ArrowRight');
    await page.waitForTimeout(side > 100 ? 200 : 60);
    await page.keyboard.press('Space');
    await page.waitForFunction((count) => window.timings.edits.length === count, edit);
  }
  const { edits, tasks } = await page.evaluate(() => window.timings);
  await page.close();
  const longest = Math.max(...tasks);
  const blocked = longest === 0 ? 'under 50 ms' : ms(longest);
  return [problem, `${side}×${side}`, ms(median(edits)), ms(percentile95(edits)), blocked];
}

async function benchPage() {
  const site = await serve({ folder: SITE });
  const browser = await chromium.launch(wholeBrowser);
  const rows = [];
  for (const problem of ['last-boat', 'l-ships']) {
    for (const side of [100, 1000]) rows.push(await timeEdits(browser, site.url, problem, side));
  }
  printTable(
    'From an edit to the answer drawn',
    ['Problem', 'Field', 'Median', '95th percentile', 'Longest task'],
    rows,
  );
  const { bytes } = await firstLoad(browser, site.url);
  console.log(
    `\nThe first load is ${Math.round(bytes / 1000)} KB gzipped. Chromium ${browser.version()}.`,
  );
  await browser.close();
  await site.close();
}

await benchPage();
