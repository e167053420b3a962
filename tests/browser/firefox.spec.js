// The oldest supported Firefox. Playwright drives only its own builds, so this uses WebDriver.
import { test as base, expect } from '@playwright/test';
import { By } from 'selenium-webdriver';
import { Driver, Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';
import { firefoxPaths } from '../../scripts/lib/firefox.js';
import { HABITS, inputOf, SOURCES } from '../interactive-bots.js';
import { modelOf } from '../problem-programs.js';
import { fragmentOf, RUN_TIMEOUT } from './support/app.js';
import { LINK, SAVED } from './support/game.js';
import { serveHarness } from './support/runner.js';
import { SITE, serve } from './support/server.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  firefox: async ({}, use) => {
    const site = await serve({ folder: SITE });
    const options = new Options().setBinary(firefoxPaths.browser);
    options.addArguments('-headless', '--width=1280', '--height=1000');
    const driver = Driver.createSession(options, new ServiceBuilder(firefoxPaths.driver).build());
    const findAll = async (selector) =>
      (await driver.findElement(By.css('sea-battle')).getShadowRoot()).findElements(
        By.css(selector),
      );
    const textsOf = (selector) =>
      driver.executeScript(
        (css) =>
          [...(document.querySelector('sea-battle').shadowRoot?.querySelectorAll(css) ?? [])].map(
            ({ textContent }) => textContent.trim(),
          ),
        selector,
      );
    await use({
      driver,
      findAll,
      textsOf,
      siteUrl: site.url,
      open: (snapshot) => driver.get(`${site.url}?lang=en${fragmentOf(snapshot)}`),
    });
    await driver.quit();
    await site.close();
  },
});

test('in Firefox 115 the page opens, and a tap changes the answer', async ({ firefox }) => {
  const { driver, findAll, textsOf } = firefox;
  expect((await driver.getCapabilities()).getBrowserVersion()).toMatch(/^115\./);
  await firefox.open({ problem: 'last-boat', input: '3 3\n...\n...\n...\n' });
  await expect.poll(() => textsOf('.badge')).toEqual(['9']);
  const [board] = await findAll('sea-battle-board');
  await driver.actions().move({ origin: board }).click().perform();
  await expect.poll(() => textsOf('.badge')).toEqual(['4']);
});

test('in Firefox 115 a ship is dragged, a shot is fired and a game is reviewed', async ({
  firefox,
}) => {
  const { driver, findAll, textsOf, siteUrl } = firefox;
  await driver.get(`${siteUrl}?lang=en&game=${LINK}`);
  await expect.poll(() => textsOf('.review-costliest li'), { timeout: 60_000 }).toHaveLength(3);

  const game = JSON.stringify({ ...SAVED, shots: [] });
  await driver.executeScript((text) => localStorage.setItem('seabattle:game:current', text), game);
  await driver.get(`${siteUrl}?lang=en&tab=play`);
  await expect.poll(() => textsOf('.sea-cell')).toHaveLength(200);
  const [own, [ship]] = [await findAll('.player .sea-cell'), await findAll('button.vessel')];
  await driver
    .actions()
    .move({ origin: own[1] })
    .press()
    .move({ origin: own[73] })
    .release()
    .perform();
  await expect.poll(() => ship.getAttribute('aria-label')).toBe('Ship of 4 cells, C8–F8');
  await (await findAll('.computer .sea-cell'))[0].click();
  await expect.poll(() => textsOf('.game-status p')).toEqual(['You: A1 — hit']);
});

/** Resolves to the text of the verdict. */
async function submitModel({ open, findAll, textsOf }, problem, input, coding) {
  test.setTimeout(2 * RUN_TIMEOUT);
  const program = { coding, code: modelOf(problem, coding) };
  await open({ problem, input, tab: 'program', coding, program });
  await expect.poll(() => textsOf('.code .cm-content')).toHaveLength(1);
  const buttons = await findAll('.code button');
  await buttons[(await textsOf('.code button')).indexOf('Submit')].click();
  await expect
    .poll(() => textsOf('.badge'), { timeout: RUN_TIMEOUT })
    .toEqual([expect.stringMatching(/^[A-Z?]+$/)]);
  return (await textsOf('.answer')).join();
}

for (const coding of ['python', 'cpp']) {
  test(`in Firefox 115 Submit passes with the ${coding} model`, async ({ firefox }) => {
    expect(await submitModel(firefox, 'last-boat', '1 1 .', coding)).toContain('Accepted');
  });
}

test('in Firefox 115 the model bot earns all the points, and is replayed', async ({ firefox }) => {
  expect(await submitModel(firefox, 'gunner', inputOf(1), 'python')).toContain('100 of 100 points');
  await expect.poll(() => firefox.textsOf('.bot-scale .own b')).toEqual(['56.0']);
  await expect
    .poll(async () => (await firefox.textsOf('.bot-replay')).join(), { timeout: RUN_TIMEOUT })
    .toContain('Skill');
});

test('in Firefox 115 a bot talks to the referee', async ({ firefox: { driver } }) => {
  test.setTimeout(2 * RUN_TIMEOUT);
  const server = await serveHarness();
  await driver.get(`${server.url}runner.html`);
  await driver.manage().setTimeouts({ script: RUN_TIMEOUT });
  for (const language of ['python', 'c']) {
    const runs = await driver.executeScript(
      (...args) => harness.judge(...args, { interactive: true }),
      language,
      SOURCES[language],
      HABITS[language].map((_, index) => inputOf(index + 1)),
    );
    expect(runs.map(({ end }) => end)).toEqual(HABITS[language].map(({ end }) => end));
  }
  await server.close();
});
