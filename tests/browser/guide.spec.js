// The editorial's pictures, and the model's lit line in a step-through.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemFolder } from '../../scripts/lib/texts.js';
import { expect, LAPTOP, PHONE, test } from './support/app.js';
import { violations } from './support/axe.js';
import { blockEditor } from './support/no-editor.js';

const stepsOf = (id) => JSON.parse(readFileSync(join(problemFolder(id), 'programs/steps.json')));

async function stepThrough(app, query) {
  await app.open(`?tab=program&${query}`);
  await app.button('Show the editorial').click();
  await app.button('Step through it on this input').click();
}

test('the lit line follows the step and the programming language', async ({ app, page }) => {
  const steps = stepsOf('last-boat');
  const lit = page.locator('.model .current-line');
  await stepThrough(app, `coding=cpp&input=${encodeURIComponent('1 1\n.')}`);
  await expect(page.locator('.model')).toContainText('#include');
  await expect(lit).toHaveCount(0);
  await app.button('Next step').click();
  await expect(lit).toContainText(steps['last-boat.walk.start'].cpp);
  await app.button('Next step').click();
  await expect(lit).toContainText(steps['last-boat.walk.free'].cpp);
  await page.locator('.model').getByRole('button', { name: 'Python' }).click();
  await expect(lit).toContainText(steps['last-boat.walk.free'].py);
  await app.button('Next step').click();
  await expect(lit).toContainText(steps.answer.py);
  expect(await violations(page)).toEqual([]);
});

for (const [name, device, isPlain] of [
  ['a laptop', LAPTOP],
  ['a phone', { ...PHONE, viewport: { width: 360, height: 640 } }],
  ['a laptop with no editor', LAPTOP, true],
]) {
  test.describe(name, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('a step is all in view, and the page stays still', async ({ app, page }) => {
      if (isPlain) await blockEditor(page);
      await stepThrough(app, 'problem=l-ships&coding=c');
      const next = app.button('Next step');
      const lit = page.locator('.model .current-line');
      const box = page.locator('.model :is(.cm-scroller, pre)');
      const scrolls = { page: new Set(), code: new Set() };
      while (!(await next.getAttribute('aria-disabled'))) {
        const count = await page.locator('.replay-count').textContent();
        await next.click();
        await expect(page.locator('.replay-count')).not.toHaveText(count);
        for (const part of [lit, app.answer, app.board, next]) {
          await expect(part).toBeInViewport({ ratio: 0.95 });
        }
        scrolls.page.add(await page.evaluate(() => scrollY));
        scrolls.code.add(await box.evaluate(({ scrollTop }) => scrollTop));
      }
      expect(scrolls.page.size).toBe(1);
      expect(scrolls.code.size).toBeGreaterThan(1);
    });
  });
}

test('an exercise shows no model before it is solved', async ({ app, page, site }) => {
  await app.open('embed.html?problem=last-boat&exercise&tab=program&coding=python', site.url);
  await expect(page.locator('.guide')).toContainText('The editorial opens when');
  await expect(page.locator('sea-battle-code')).toHaveCount(1);
  await expect(page.getByText(stepsOf('last-boat').answer.py)).toHaveCount(0);
  await expect(app.button('Step through it on this input')).toHaveCount(0);
});

test('a picture is described, and follows the theme', async ({ app, page }) => {
  await app.open('?problem=count-fleets&tab=program');
  await app.button('Show the editorial').click();
  await expect(page.locator('.editorial')).not.toContainText('[field');
  const board = page.locator('.picture').getByRole('img').first();
  await expect(board).toHaveAccessibleName(/^Row 1: (\w[\w ]*, )*\w[\w ]*\./);
  const hasColour = (colour) =>
    page.locator('.picture canvas').evaluateAll(
      (canvases, rgb) =>
        canvases.some((canvas) => {
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          return data.join().includes(`,${rgb},255,`);
        }),
      colour,
    );
  const water = { light: '213,232,241', dark: '22,55,78' };
  await expect.poll(() => hasColour(water.light)).toBe(true);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => hasColour(water.dark)).toBe(true);
  await expect.poll(() => hasColour(water.light)).toBe(false);
  expect(await violations(page)).toEqual([]);
});
