// The review of a finished game, as a player steps through it.
import { expect, LAPTOP, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';
import { LINK, store } from './support/game.js';

const cells = (names) =>
  names.split(' ').map(([letter, digit]) => [digit - 1, 'ABC'.indexOf(letter)]);

/**
 * One ship of three cells on 3×3, so six placements, of which two cover each cell. The player shoots
 * at A1, B2, B1, C1, B3, C3 and C2, and the computer misses between them.
 */
const SMALL_GAME = {
  rows: 3,
  columns: 3,
  fleet: '3',
  player: [cells('A1 B1 C1')],
  computer: [cells('C1 C2 C3')],
  shots: cells('A1 A2 B2 B2 B1 C2 C1 B3 A3 C3 C2'),
};

test('each shot is shown against the best, with skill, luck and the costliest', async ({
  app,
  page,
}) => {
  await store(page, SMALL_GAME);
  await app.open();
  await app.openTab('Play');
  await app.button('Review').click();
  const headline = page.locator('.review-headline');
  const caption = page.locator('.review-caption');
  await expect(headline).toHaveText(/Shot 1 of 7: A1, miss\s*This shot: 33.3%\s*That was the best/);
  await app.button('Next shot').click();
  await expect(headline).toHaveText(/Shot 2 of 7: B2, miss\s*This shot: 50.0%\s*That was the best/);
  await page.mouse.move(...(await app.at(1, 0)));
  await expect(caption).toHaveText('A2: 25%');

  // Shots 3 and 5 had no chance, where the best had 100%.
  await expect(page.locator('.review-measure')).toHaveText([
    /Skill 57%.*47.6%.*83.3%/s,
    /Luck Average.*Hits\s*3.*3\.3/s,
  ]);
  const costliest = page.locator('.review-costliest button');
  await expect(costliest).toHaveText([
    /Shot 3 B1: 0%, while C3 had 100%/,
    /Shot 5 B3: 0%, while C2 had 100%/,
    /Shot 4 C1: 50.0%, while C3 had 100%/,
  ]);
  await costliest.first().click();
  await expect(headline).toHaveText(/Shot 3 of 7: B1, miss\s*This shot: 0%\s*Best: C3, 100%/);
  await expect(caption).toContainText('A wasted shot');
  expect(await violations(page)).toEqual([]);

  const slider = page.getByRole('slider', { name: 'Shot' });
  await slider.press('End');
  await expect(headline).toContainText('The end, after 7 shots');
  await expect(app.button('Next shot')).toBeDisabled();
  await page.locator('.review-track svg').click({ position: { x: 10, y: 10 } });
  await expect(headline).toContainText('Shot 1 of 7');

  await app.button('New game').click();
  await expect(page.locator('.game.setup .computer .sea-cell')).toHaveCount(9);
});

for (const [device, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use({ ...screen, colorScheme: 'dark' });

    test('the board and its arrows stay in view, and in place, in Kazakh', async ({
      app,
      page,
      site,
    }) => {
      await page.goto(`${site.url}?lang=kk&game=${LINK}`);
      await page.locator('.review-costliest').waitFor({ timeout: 60_000 });
      const next = app.button('Келесі атыс');
      await expect(next).toBeInViewport({ ratio: 1 });
      const place = await next.boundingBox();
      for (let shot = 0; shot < 21; shot++) {
        await next.click();
        expect(await next.boundingBox()).toEqual(place);
      }
      await expect(next).toBeDisabled();
      await page.locator('.review-costliest button').last().click();
      await expect(app.canvas).toBeInViewport({ ratio: 1 });
      expect([await violations(page), await overflow(page)]).toEqual([[], 0]);
    });
  });
}
