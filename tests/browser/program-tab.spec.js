// The "My program" tab, short of running anything.
import { unzipSync } from 'fflate';
import { createSeaBattle } from '../../dist/package/node.js';
import { modelOf } from '../problem-programs.js';
import { App, expect, SOLVED } from './support/app.js';
import { test } from './support/host.js';
import { fromTeacherPage } from './support/teacher.js';

const sb = await createSeaBattle();

test('the editor loads when first opened, and keeps a draft for each problem and language', async ({
  app,
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => /codemirror/.test(request.url()) && scripts.push(request.url()));
  await app.open();
  expect(scripts).toEqual([]);
  await app.openTab('My program');
  await expect(app.editor).toContainText('# TODO');
  expect(scripts).toHaveLength(1);

  await app.write('print("boat")');
  await app.editor.press('Home');
  await app.editor.pressSequentially('!');
  await app.editor.press('ControlOrMeta+Z');
  await expect(app.editor).toHaveText('print("boat")');
  await app.button('C++').click();
  await expect(app.editor).toContainText('int main');
  await app.write('// boat');
  await app.open('?problem=equation&tab=program&coding=python');
  await app.write('print("x")');

  await app.open('?problem=last-boat&tab=program&coding=cpp');
  await expect(app.editor).toHaveText('// boat');
  await app.button('Python').click();
  await expect(app.editor).toHaveText('print("boat")');
});

test('typographic characters are fixed, except in comments and strings', async ({ app, page }) => {
  await app.open('?tab=program');
  await app.write('if\u00a0a – 1:\u200b print(“#…”, "«да»", ‘x’)  # «так» — it’s');
  await expect(page.locator('.code .notice')).toContainText('8 typographic characters');
  await app.button('Mend').click();
  expect((await app.take('Download the program')).bytes.toString()).toBe(
    'if a - 1: print("#...", "«да»", \'x\')  # «так» — it’s',
  );
});

test('a file or a link brings code, and the draft can be had back', async ({ app, page }) => {
  await app.open('?tab=program');
  await app.give('Open a program’s file', { 'a.cpp': [0x2f, 0x2f, 0x20, 0xe4, 0xe0] });
  await expect(app.editor).toHaveText('// да');
  await app.fromMenu('Share a link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await app.closeDialog();

  await app.give('Open a program’s file', { 'b.cpp': '// second' });
  await expect(app.editor).toHaveText('// second');
  await app.give('Open a program’s file', { 'c.pas': 'begin end.' });
  await expect(app.refusal).toContainText('“c.pas” is not Python, C++ or C');

  await app.open('', link);
  await expect(app.editor).toHaveText('// да');
  await app.button('Back to my draft').click();
  await expect(app.editor).toHaveText('// second');

  await page.goto('about:blank');
  await app.open('', link);
  await app.editor.pressSequentially('!?');
  await expect(app.editor).toContainText('!?');
  await app.button('the starter').click();
  await expect(app.editor).toContainText('int main');
  await app.button('the earlier draft').click();
  await expect(app.editor).toContainText('!?');
});

test('another language: tricky inputs, pasted outputs, and one verdict for them all', async ({
  host,
  page,
}) => {
  await host.show(`${host.script}<sea-battle remember tab="program" coding="other"></sea-battle>`);
  const app = host.element();
  const inputs = (await sb.tests('last-boat')).filter(({ tricky }) => tricky);
  await app.choosePasting();
  await app.attempt.fill('777');
  await expect(app.badge).toHaveText('WA');
  for (const [i, { input, answer }] of inputs.entries()) {
    if (i > 0) await app.button('Next input').click();
    expect(await app.copied('Copy this input')).toBe(input);
    await app.attempt.fill(answer);
    await expect(app.badge).toHaveText('OK');
  }
  await expect(app.scope.getByText('All the pasted outputs are right')).toBeVisible();
  expect((await host.heard('events')).filter(({ verdict }) => verdict)).toMatchObject([
    { verdict: 'OK', program: { coding: 'other', passed: inputs.length, total: inputs.length } },
  ]);
  await page.reload();
  await expect(app.scope.locator('.attempt .chip.yes')).toHaveCount(inputs.length);
});

test('an element stores nothing unless it is told to remember', async ({ host, page }) => {
  await host.show(`${host.script}<sea-battle tab="program"></sea-battle>`);
  await host.element().write('print(1)');
  await expect(host.element().editor).toHaveText('print(1)');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('two tabs show one draft', async ({ app, context, site }) => {
  await app.open('?tab=program');
  const other = new App(await context.newPage());
  await other.page.goto(`${site.url}?tab=program`);
  await other.write('print(2)');
  await expect(app.editor).toHaveText('print(2)');
});

test('hints come one by one, and every problem has an editorial to step through', async ({
  app,
  page,
}) => {
  for (const [problem, input] of SOLVED) {
    await app.open(`?${new URLSearchParams({ problem, input, tab: 'program' })}`);
    for (const number of [1, 2, 3]) {
      await app.button(`Hint ${number} of 3`).click();
      await expect(page.locator('.hints li')).toHaveCount(number);
    }
    await app.button('Show the editorial').click();
    await expect(page.locator('.editorial .cm-content')).toContainText(
      modelOf(problem, 'python').split('\n')[0],
    );
    await app.button('Step through it on this input').click();
    await expect(app.answer).toContainText('Press the arrow');
    await app.button('Next step').click();
    await expect(app.answer).not.toContainText('Press the arrow');
  }
});

test('a step-through lights the places as it finds them', async ({ app, page }) => {
  await app.open('?tab=program&input=1+4+*...');
  await app.button('Show the editorial').click();
  await app.button('Step through it on this input').click();
  const looks = () => app.board.evaluate(({ drawing }) => [...drawing.board.looks]);
  await expect.poll(looks).toEqual([2, 0, 0, 0]);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect.poll(looks).toEqual([2, 0, 1, 1]);
});

test('the tests download in each naming', async ({ app }) => {
  await app.open('?problem=two-circles');
  const tests = await sb.tests('two-circles');
  await fromTeacherPage(app, 'For your own judge');
  await app.scope.getByText('Only the tests').click();
  for (const [naming, first] of [
    ['testlib', /^01$/],
    ['ejudge', /^001\.dat$/],
    ['ICPC', /^data\/sample\/.*\.in$/],
  ]) {
    const files = Object.entries(unzipSync((await app.take(naming)).bytes));
    expect(files).toHaveLength(2 * tests.length);
    expect(String(Buffer.from(files.find(([name]) => first.test(name))[1]))).toBe(tests[0].input);
  }
});
