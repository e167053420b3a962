import { readFile } from 'node:fs/promises';
import { expect, lines, test } from './support/app.js';

const EMPTY = lines('3 4/..../..../....');

test.beforeEach(({ app }) => app.open());

test('opens on a solved last-boat field, with an invitation', async ({ app, page }) => {
  await expect(page).toHaveTitle('The last boat · Sea Battle');
  await expect(page.locator('.invitation')).toHaveText('Tap to add or remove a ship');
  await expect(app.output).toHaveText(await app.badge.textContent());
});

test('a click paints and erases, and the text and the answer follow', async ({ app }) => {
  await app.enter(EMPTY, '12');
  await app.click(1, 1);
  await expect(app.input).toHaveValue(lines('3 4/..../.*../....'));
  await expect(app.badge).toHaveText('7');
  await app.click(1, 1);
  await expect(app.input).toHaveValue(EMPTY);
});

test('two clicks that come before the first answer both count', async ({ app }) => {
  await app.enter(EMPTY, '12');
  const [clientX, clientY] = await app.at(1, 1);
  await app.canvas.evaluate(
    (canvas, place) => {
      for (const type of ['pointerdown', 'pointerup', 'pointerdown', 'pointerup'])
        canvas.dispatchEvent(
          new PointerEvent(type, { ...place, pointerId: 1, pointerType: 'mouse' }),
        );
    },
    { clientX, clientY },
  );
  await app.button('Undo').click();
  await expect(app.input).toHaveValue(lines('3 4/..../.*../....'));
});

test('a fast drag skips no cell, and is one step of undo', async ({ app }) => {
  await app.enter(EMPTY, '12');
  await app.drag([0, 0], [0, 3]);
  await expect(app.input).toHaveValue(lines('3 4/****/..../....'));
  await app.button('Undo').click();
  await expect(app.input).toHaveValue(EMPTY);
});

test('the keyboard draws, and each cell is announced', async ({ app, page }) => {
  await app.enter(EMPTY, '12');
  await app.canvas.focus();
  for (const key of ['ArrowDown', 'Space', 'Shift+ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  await expect(app.input).toHaveValue(lines('3 4/..../**../....'));
  await expect(app.caption).toHaveText(
    'Row 2, column 3. No room: it shares a side with 1 ship cell.',
  );
  await expect(app.caption).toHaveAttribute('aria-live', 'polite');
  await expect(app.answer).toHaveAttribute('role', 'status');
});

test('every kind of edit is undone and redone', async ({ app, page }) => {
  const resize = async () => {
    await app.button(/Sizes/).click();
    await page.getByLabel('Rows').fill('9');
    await page.getByLabel('Columns').fill('11');
    await page.keyboard.press('Enter');
  };
  const edits = [
    () => app.input.fill(EMPTY),
    () => app.click(0, 0),
    resize,
    () => app.button('Random').click(),
    () => app.button('Clear').click(),
    () => app.button('Try it').first().click(),
  ];
  const texts = [await app.input.inputValue()];
  for (const edit of edits) {
    await edit();
    await expect(app.input).not.toHaveValue(texts.at(-1));
    texts.push(await app.input.inputValue());
    await expect(app.board).toHaveJSProperty('view.rows', Number.parseInt(texts.at(-1), 10));
  }
  expect(texts[3]).toMatch(/^9 11\n\*\.{10}\n/);
  for (const text of texts.slice(0, -1).reverse()) {
    await page.keyboard.press('Control+z');
    await expect(app.input).toHaveValue(text);
  }
  for (const text of texts.slice(1)) {
    await app.button('Redo').click();
    await expect(app.input).toHaveValue(text);
  }
});

test('Ctrl+Z works on a Russian layout', async ({ app }) => {
  const before = await app.input.inputValue();
  await app.enter(EMPTY, '12');
  await app.canvas.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(app.input).toHaveValue(before);
});

test('broken text stays as typed, and the error leads to its place', async ({ app, page }) => {
  const broken = '2 3\n...\n.<b>';
  await app.input.fill(broken);
  await expect(page.locator('.text-error')).toContainText('“<” is not a cell');
  await app.click(0, 0);
  await app.button('Line 3, column 2:').click();
  await expect(app.input).toHaveValue(broken);
  await expect(app.input).toHaveJSProperty('selectionStart', 9);
  await expect(app.output).toBeEmpty();
  await app.enter('2 3\n...\n...', '6');
});

test('messy text is solved as it stands, with a note', async ({ app, page }) => {
  await app.enter('Входные данные\n4 4 **** **.. *… *…', '4');
  await expect(page.locator('.note')).toContainText('Входные данные');
});

test('a note names its place', async ({ app, page }) => {
  await app.enter(`\n1 101\n${'.'.repeat(101)}`, '101');
  await expect(page.locator('.note')).toContainText('Line 2, column 3: M');
});

test('a file is opened or dropped, in any encoding', async ({ app, page }) => {
  const chooser = page.waitForEvent('filechooser');
  await app.button('Open an input file').click();
  const buffer = Buffer.from('\uFEFF1 2\r\n..\r\n', 'utf16le');
  await (await chooser).setFiles({ name: 'INPUT.TXT', mimeType: 'text/plain', buffer });
  await expect(app.badge).toHaveText('2');

  const drop = async (text, repeat) => {
    const dataTransfer = await page.evaluateHandle(
      (content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content.text.repeat(content.repeat)], 'a.txt'));
        return transfer;
      },
      { text, repeat },
    );
    await app.board.dispatchEvent('drop', { dataTransfer });
  };
  await drop('1 3\n...', 1);
  await expect(app.badge).toHaveText('3');
  await drop('.', 33 * 2 ** 20);
  await expect(page.locator('.stage .refusal')).toContainText('larger than 32 MB');
  await app.give('Open an input file', { 'huge.txt': '.'.repeat(33 * 2 ** 20) });
  await expect(page.locator('.input .refusal')).toContainText('larger than 32 MB');
  await expect(app.input).toHaveValue('1 3\n...');
});

test('the output is copied and downloaded, and the board saved', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.enter(EMPTY, '12');
  await app.button('Copy the output').click();
  await expect(page.locator('.toast')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('12\n');

  const saved = async (action) => {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    return [download.suggestedFilename(), await readFile(await download.path())];
  };
  const [textName, text] = await saved(() => app.button('Download the output').click());
  expect([textName, text.toString()]).toEqual(['output.txt', '12\n']);
  const [pictureName, picture] = await saved(() => app.fromMenu('Save the board'));
  expect([pictureName, picture.toString('latin1', 1, 4)]).toEqual(['last-boat.png', 'PNG']);
  expect(picture.readUInt32BE(16)).toBeGreaterThan(4 * 80);
});

test('a 1000×1000 field is pasted, zoomed, moved and edited', async ({ app, page }) => {
  await app.input.selectText();
  await app.input.evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `1000 1000\n${`${'.'.repeat(1000)}\n`.repeat(1000)}`);
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await expect(app.badge).toHaveText('1000000');
  await expect(page.locator('.pager')).toContainText('lines 1–12');
  for (let i = 0; i < 6; i++) await app.button('Zoom in').click();
  await app.click(500, 500);
  await expect(app.badge).toHaveText('999995');

  await app.button('Drag to move the board').click();
  const [before] = await app.at(500, 500);
  await app.drag([500, 500], [500, 503]);
  expect((await app.at(500, 500))[0]).toBeGreaterThan(before + 50);
  await expect(app.badge).toHaveText('999995');

  await app.button('Later lines').click();
  await app.input.focus();
  await app.input.evaluate((area) => area.setSelectionRange(0, 1));
  await page.keyboard.type('*');
  await expect(app.badge).toHaveText('999991');
});

test('a size past the limit is refused in its dialog, which keeps what was typed', async ({
  app,
  page,
}) => {
  await app.enter(EMPTY, '12');
  await app.button(/Sizes/).click();
  await page.getByLabel('Rows').fill('5000');
  await page.getByLabel('Columns').fill('5000');
  await app.button('Apply').click();
  await expect(page.locator('dialog .refusal')).toContainText('cells to store');
  await expect(page.getByLabel('Rows')).toHaveValue('5000');
  await expect(page.locator('.stage .refusal')).toBeEmpty();
  await expect(app.input).toHaveValue(EMPTY);
  await page.getByLabel('Rows').fill('1');
  await app.button('Apply').click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(app.badge).toHaveText('5000');
});
