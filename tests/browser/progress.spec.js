import { readFileSync } from 'node:fs';
import { expect, test } from './support/app.js';

const SAMPLE = readFileSync(new URL('../formats/progress-v1.json', import.meta.url), 'utf8');

async function importFile(app, content) {
  await app.fromMenu('My progress');
  await app.give('Import', { '<b>.json': content });
}

async function expectSample(app) {
  await app.open('?problem=equation&tab=program&coding=cpp');
  await expect(app.editor).toHaveText('// нобай');
  await app.button('Python').click();
  await expect(app.editor).toHaveText("print('черновик')");
  await expect(app.page.locator('.hints li')).toHaveCount(2);
  await app.openTab('Course');
  await expect(app.page.locator('.problems .standing')).toHaveText('Solved');
  await app.openTab('My program');
}

test('a file of version 1 opens whole, and so does its export', async ({ app, page }) => {
  await app.open();
  await importFile(app, SAMPLE);
  await expect(page.getByText('Imported')).toBeVisible();
  await expectSample(app);
  await app.fromMenu('My progress');
  const { bytes } = await app.take('Export');
  expect(JSON.parse(bytes).programs).toEqual(JSON.parse(SAMPLE).programs);

  await page.goto(new URL('lesson.html', page.url()).href);
  await page.evaluate(() => localStorage.clear());
  await app.open();
  await importFile(app, bytes);
  await expect(page.getByText('Imported')).toBeVisible();
  await expectSample(app);
  await expect(app.input).toHaveValue('x-4=4');
});

test('a stored program of version 1 opens whole', async ({ app, page }) => {
  const stored = JSON.stringify({ version: 1, ...JSON.parse(SAMPLE).programs.equation });
  await page.addInitScript(
    (text) => localStorage.setItem('seabattle:program:equation', text),
    stored,
  );
  await expectSample(app);
});

for (const [choice, code, input, kept] of [
  ['This browser’s', 'mine', 'x+1=2', ['x-4=4', "print('черновик')"]],
  ['The file’s', "print('черновик')", 'x-4=4', ['x+1=2', 'mine']],
]) {
  test(`clashing drafts are the student's to settle: ${choice}`, async ({ app, page }) => {
    await app.open('?problem=equation&tab=program');
    await app.write('mine');
    await app.input.fill('x+1=2');
    await importFile(app, SAMPLE);
    const texts = page.locator('dialog pre');
    await expect(texts).toHaveText(['mine', "print('черновик')", 'x+1=2', 'x-4=4']);
    await expect(app.editor).toHaveText('mine');
    await app.button(choice).click();
    await expect(app.input).toHaveValue(input);
    await app.button('C++').click();
    await expect(app.editor).toHaveText('// нобай');
    await app.button('Python').click();
    await expect(app.editor).toHaveText(code);
    await app.fromMenu('Earlier versions');
    await expect(texts).toHaveText([...kept, 'print(1)']);
  });
}

test('a bad file is named with its fault, and nothing is taken from it', async ({ app, page }) => {
  await app.open();
  for (const [content, words] of [
    ['4 4', '“<b>.json” is not a file of'],
    [SAMPLE.replace('"OK"', '"YES"'), 'damaged'],
  ]) {
    await importFile(app, content);
    await expect(app.notices).toContainText(words);
  }
  expect(await page.evaluate(() => localStorage.getItem('seabattle:program:equation'))).toBeNull();
});
