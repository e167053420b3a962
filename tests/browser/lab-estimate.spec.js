import { expect, PHONE, test } from './support/app.js';
import { overflow, violations } from './support/axe.js';

/** Every round of an estimate, on a slow machine. */
const REFINED = { timeout: 60_000 };

const open = (side) => `${'.'.repeat(side)}\n`.repeat(side);

const openLab = (page, site, options) =>
  page.goto(`${site.url}?${new URLSearchParams({ problem: 'lab', ...options })}`);

test('a position too large for exact odds is estimated, refined and marked', async ({
  app,
  page,
  site,
}) => {
  test.slow();
  await page.addInitScript(() => {
    window.results = [];
    addEventListener('seabattle-result', ({ detail }) => window.results.push(detail));
  });
  await openLab(page, site, { input: open(20) });
  const [total, note] = [page.locator('.total'), page.locator('.lab-note')];
  await expect(total).toHaveText(/^≈ \d\.\d+ × 10²[⁰¹²³⁴⁵⁶⁷⁸⁹] ± \d+%$/, REFINED);
  await expect(note).toHaveText(/typical error is up to ±\d\.\d%\.\s*$/, REFINED);
  await expect(app.findings).toHaveText([/Likely the best shot: it hits in ≈ \d\.\d% ± \d\.\d%/]);
  await page.mouse.move(...(await app.at(5, 5)));
  await expect(app.caption).toContainText(/A ship in ≈ \d\.\d% ± \d\.\d%/);
  await expect(app.output).toContainText(/^≈ .*an estimate/);
  expect(await page.evaluate(() => window.results)).toMatchObject([{ isEstimate: true }]);
  expect(await violations(page)).toEqual([]);

  await page.getByLabel('The fleet as text').fill('1');
  await expect(total).toHaveText('400');
  await expect(note).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('exact odds that take long are offered, and the estimate stays meanwhile', async ({
    app,
    page,
    site,
  }) => {
    test.slow();
    await openLab(page, site, { fleet: '5 4 3 3 2', input: open(20) });
    const offer = app.button(/^Count exactly \(about \d+\s(s|min)\)$/);
    await offer.click(REFINED);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(page.locator('.legend')).toContainText('≈');
    expect(await overflow(page)).toBe(0);
    await app.button('Stop').click();
    await expect(offer).toBeFocused();
  });
});
