// The code editor, and the plain box that stands in for it.
import { modelOf } from '../problem-programs.js';
import { expect, LAPTOP, PHONE, RUN_TIMEOUT, test } from './support/app.js';
import { overflow } from './support/axe.js';
import { blockEditor } from './support/no-editor.js';

const numberedLines = (count) => Array.from({ length: count }, (_, i) => `x = ${i}`).join('\n');

for (const isPlain of [false, true]) {
  test.describe(isPlain ? 'the plain box' : 'the editor', () => {
    async function open(app, page) {
      if (isPlain) await blockEditor(page);
      await app.open('?tab=program');
      const field = isPlain ? page.locator('.code textarea') : app.editor;
      await field.waitFor();
      return {
        field,
        box: isPlain ? field : page.locator('.code .cm-scroller'),
        write: (code) => (isPlain ? field.fill(code) : app.write(code)),
      };
    }
    test.use(LAPTOP);

    test('fits its text, and leaves Run and Submit in view', async ({ app, page }) => {
      const { box, write } = await open(app, page);
      const hidden = () => box.evaluate((each) => each.scrollHeight - each.clientHeight);
      const heights = [];
      for (const count of [1, 5, 12, 200, 1]) {
        await write(numberedLines(count));
        await expect.poll(async () => (await hidden()) > 1).toBe(count === 200);
        await expect(app.button('Submit')).toBeInViewport({ ratio: 1 });
        heights.push((await box.boundingBox()).height);
      }
      const [one, five, twelve, many, oneAgain] = heights;
      expect([five, oneAgain]).toEqual([one, one]);
      expect(twelve).toBeGreaterThan(one);
      expect(many).toBeGreaterThan(twelve);
    });

    test('is left by the keys that it names', async ({ app, page }) => {
      await page.clock.install();
      const { field, write } = await open(app, page);
      const keys = page.locator('.editor-keys');
      await expect(keys).toBeVisible();
      await expect(keys).toContainText(isPlain ? /^Tab leaves/ : /^Esc, then Tab leaves/);
      await write('x');
      for (const key of ['Tab', 'Shift+Tab']) {
        await field.press('ControlOrMeta+A');
        if (!isPlain) {
          await page.keyboard.press('Tab');
          await expect(field).toBeFocused();
          await page.keyboard.press('Escape');
          await page.clock.fastForward(60_000);
        }
        await page.keyboard.press(key);
        await expect(field).not.toBeFocused();
      }
    });

    test.describe('on a phone', () => {
      test.use(PHONE);

      test('wraps long lines, and names no keys', async ({ app, page }) => {
        const { box, write } = await open(app, page);
        await write(`if x:\n${' '.repeat(40)}print(${'x + '.repeat(30)}${'y'.repeat(90)})`);
        expect(await box.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
        expect(await overflow(page)).toBe(0);
        await expect(page.locator('.editor-keys')).toBeHidden();
      });

      test('explains a Cyrillic letter in a Latin name, and fixes it', async ({ app, page }) => {
        const { write } = await open(app, page);
        await write('x = count = 0  # сount\nprint(сount, х, "х", ответ)');
        const notice = page.locator('.code .notice');
        await expect(notice).toContainText('Line 2: the letter “с” in “сount” is Cyrillic');
        if (!isPlain) await expect(page.locator('.odd-character')).toHaveText(['с', 'х']);
        await app.button('Mend').tap();
        await expect(notice).toHaveCount(0);
        expect((await app.take('Download the program')).bytes.toString()).toBe(
          'x = count = 0  # сount\nprint(count, x, "х", ответ)',
        );
      });
    });
  });
}

test('a starter follows the page’s language until it is edited', async ({ app, page }) => {
  const language = page.locator('select:has(option[value=kk])');
  const lines = () => app.editor.locator('.cm-line').allTextContents();
  await app.open('?tab=program');
  await app.editor.pressSequentially('x');
  await app.editor.press('Backspace');
  await language.selectOption('ru');
  await expect(app.editor).toContainText(/# TODO: .*[а-я]/);
  await app.editor.pressSequentially('x');
  const edited = await lines();
  await language.selectOption('en');
  await expect(app.button('Submit')).toBeVisible();
  await expect.poll(lines).toEqual(edited);
});

for (const coding of ['python', 'cpp', 'c']) {
  test(`Russian and Kazakh comments compile and run in ${coding}`, async ({ app, page }) => {
    test.setTimeout(2 * RUN_TIMEOUT);
    const programs = [];
    for (const locale of ['ru', 'kk']) {
      await app.open(`?problem=count-fleets&tab=program&coding=${coding}&lang=${locale}`);
      await page.locator('.guide [aria-expanded]').click();
      const model = page.locator('.editorial sea-battle-code');
      programs.push(await model.evaluate(({ value }) => value));
    }
    expect(new Set([...programs, modelOf('count-fleets', coding).trimEnd()]).size).toBe(3);
    await app.open(`?problem=count-fleets&tab=program&coding=${coding}&lang=en`);
    for (const program of programs) {
      await app.write('?');
      await app.press('Run', /CE/);
      await app.write(program);
      await app.press('Run', 'OK');
    }
  });
}
