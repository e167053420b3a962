import { expect, fragmentOf, lines, test } from './support/app.js';
import { violations } from './support/axe.js';
import { stallWorkers } from './support/stall.js';

const fleetOn = (field) => lines(`7 7/${field}/4 3 2 1`);
const EMPTY_ROWS = '/.......'.repeat(6);

test('a slow solve hides the last answer, shows progress, and can be stopped', async ({
  app,
  page,
}) => {
  const expectProgress = () =>
    expect
      .poll(() => page.getByRole('progressbar').evaluate(({ value }) => value))
      .toBeGreaterThan(0);
  await stallWorkers(page);
  // A fleet that plainly does not fit is the one answer that the stalled engine gives.
  const input = lines('1 1/./2 0 0 0');
  await app.open(`?${new URLSearchParams({ problem: 'count-fleets', input })}`);
  await expect(app.output).toHaveText('0');

  await app.input.fill(fleetOn(`.......${EMPTY_ROWS}`));
  await expectProgress();
  await expect(app.badge).toHaveCount(0);
  await expect(app.output).toBeEmpty();
  await expect(app.output).toHaveAttribute('aria-busy', 'true');
  await expect(app.button('Copy the output')).toBeDisabled();
  expect(await violations(page)).toEqual([]);

  await app.click(0, 6);
  await app.button('Stop').click();
  await expect(app.answer).toContainText('stopped');
  await expect(app.input).toHaveValue(fleetOn(`......o${EMPTY_ROWS}`));
  await expect(app.button('Start again')).toBeFocused();

  await app.click(0, 6);
  await expectProgress();
  await page.evaluate(() => {
    window.stalls = false;
  });
  await app.button('Stop').click();
  await app.button('Start again').click();
  await expect(app.output).toHaveText('406664');
  await expect(page.locator('[aria-busy]')).toHaveCount(0);
});

const LONG_JOB = `1000 10\n${'..........\n'.repeat(1000)}30 30 0 0\n`;

test('a long count starts only when asked to, from a link and after a reload', async ({
  app,
  page,
  site,
}) => {
  test.slow();
  const question = /Counting will take about \d+\s(s|min)\./;
  await page.goto(site.url + fragmentOf({ problem: 'count-fleets', input: LONG_JOB }));
  await expect(app.answer).toContainText(question, { timeout: 30_000 });
  await expect(app.canvas).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(await violations(page)).toEqual([]);

  await app.button('Go ahead').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(app.button('Stop')).toBeFocused();
  await page.reload();
  await expect(app.answer).toContainText(question, { timeout: 30_000 });
  await app.enter(lines('1 3/.../1 0 0 0'), '3');
});
