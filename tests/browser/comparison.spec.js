// The class table's comparisons: programs that match, and the tournament of bots.
import { readFileSync } from 'node:fs';
import { modelOf, starterOf } from '../problem-programs.js';
import { expect, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { violations } from './support/axe.js';
import { drop } from './support/drop.js';
import { openTeacherPage } from './support/teacher.js';

test.describe.configure({ timeout: RUN_TIMEOUT });

/** `codes` has a Python program by each student's name. */
async function openClass(app, problem, codes) {
  await app.open();
  await openTeacherPage(app);
  await app.scope.locator('.teacher-class').waitFor();
  const files = Object.entries(codes).map(([student, code], i) => {
    const programs = { [problem]: { submission: { coding: 'python', code, verdict: 'OK' } } };
    const archive = { format: 'seabattle-progress', version: 1, student, programs };
    return [`${i}.json`, JSON.stringify(archive)];
  });
  await drop(app.page, Object.fromEntries(files));
  await expect(app.scope.locator('.marks-sheet .mark')).toHaveCount(files.length);
}

test('a renamed model and a shared program are marked, and starters are not', async ({
  app,
  page,
}) => {
  const own = readFileSync(new URL('../solutions/last-boat.py', import.meta.url), 'utf8');
  await openClass(app, 'last-boat', {
    Anna: modelOf('last-boat', 'python').replaceAll('row', 'y').replaceAll('    ', '\t'),
    Boris: own,
    '<i>Vera</i>': `# My own work\n${own.replaceAll('free', 'ok')}`,
    Dana: starterOf('last-boat', 'python'),
    Erlan: starterOf('last-boat', 'python'),
  });
  const marked = page.locator('.marks-sheet .mark[title*="matches another program"]');
  await expect(marked).toHaveCount(3);
  for (const [name, text] of [
    ['Anna', 'the same as the model solution. This is only a hint'],
    ['Boris', 'the same program came from: <i>Vera</i>.'],
  ]) {
    await page.locator('tbody tr', { hasText: name }).locator('.mark').click();
    await expect(page.locator('.mark-details')).toContainText(text);
    await app.closeDialog();
  }
});

test('a tournament ranks the bots, sets the broken ones apart, stops and deals again', async ({
  app,
  page,
}) => {
  const starter = starterOf('gunner', 'python');
  await openClass(app, 'gunner', {
    '<b>Anna</b>': readFileSync(new URL('../bots/2-skip-water.py', import.meta.url), 'utf8'),
    Boris: starter,
    Dana: starter,
    Erlan: starter.replace('range(1, 11)', 'range(0, 10)'),
    Fedor: '1 / 0',
    Galya: 'input()\ninput()',
  });
  await app.button('Tournament').click();
  await app.button('Start').click();
  await app.button('Stop').click();
  await page.getByRole('button', { name: /^(Start|Resume)$/ }).click();
  const dialog = page.locator('dialog');
  await expect(dialog.getByRole('status').first()).toHaveText(
    /^<b>Anna<\/b> wins .* beyond chance/,
    {
      timeout: RUN_TIMEOUT,
    },
  );
  await expect(dialog.locator('.tournament-place')).toHaveText(['1', '2', '2']);
  await expect(dialog.locator('.contender bdi')).toHaveText('<b>Anna</b>');
  await expect(dialog.locator('.tournament-out li')).toHaveText([
    /Erlan.*Game 1, shot 1/s,
    /Fedor.*ZeroDivisionError/s,
    /Galya.*Line 2/s,
  ]);
  expect(await violations(page)).toEqual([]);

  const command = await dialog.locator('code').textContent();
  expect(command).toMatch(/^seabattle judge gunner:seed=\w+$/);
  await app.closeDialog();
  await page.setViewportSize(PHONE.viewport);
  await app.button('Tournament').click();
  await expect(dialog.locator('code')).toHaveText(command);
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await app.button('Deal again').click();
  await expect(dialog.locator('code')).not.toHaveText(command, { timeout: RUN_TIMEOUT });
});
