import { App, expect, lines } from './support/app.js';
import { test } from './support/host.js';
import { fromTeacherPage } from './support/teacher.js';

const SHORT = lines('2 3/*../...');
const LONG = lines(`30 30${`/${'.'.repeat(30)}`.repeat(30)}`);
const HOSTILE = `"'></iframe></sea-battle></script><img src=x onerror=alert(1)> &amp; %41+#\`[ы]\n*`;

/** What each layout shows: the statement, the controls, the box for an answer. */
const LAYOUTS = { full: [1, 1, 0], board: [0, 1, 0], figure: [0, 0, 0], exercise: [1, 0, 1] };

async function snippetOf(app, route, layout) {
  await app.page.getByLabel('How to embed').selectOption(route);
  await app.page.getByLabel('What to show').selectOption(layout);
  return app.page.getByLabel('HTML code').inputValue();
}

async function expectLayout({ scope, badge, canvas }, layout, answer) {
  await expect(badge).toHaveText(layout === 'exercise' ? '?' : answer);
  await expect(canvas).toBeVisible();
  const parts = ['.statement', '.controls', '.attempt'];
  expect(await Promise.all(parts.map((part) => scope.locator(part).count()))).toEqual(
    LAYOUTS[layout],
  );
}

for (const route of ['iframe', 'script']) {
  const pasted = (host) => (route === 'iframe' ? host.framed() : host.element());

  for (const [length, input, answer] of [
    ['short', SHORT, '3'],
    ['long', LONG, '900'],
  ]) {
    test(`${route}, ${length} input: each layout works as previewed`, async ({ app, host }) => {
      await app.open('?theme=dark');
      await app.enter(input, answer);
      await fromTeacherPage(app, 'Embed in a site');
      const snippets = {};
      for (const layout of Object.keys(LAYOUTS)) {
        snippets[layout] = await snippetOf(app, route, layout);
        await expectLayout(new App(app.page, app.page.locator('.preview')), layout, answer);
      }
      for (const [layout, snippet] of Object.entries(snippets)) {
        await host.show(snippet);
        await expectLayout(pasted(host), layout, answer);
        await expect(pasted(host).scope.locator('.app')).toHaveClass(/dark/);
      }
      await pasted(host).submit(answer, 'OK');
    });
  }

  for (const layout of ['homework', 'full']) {
    test(`${route}: a program in “${layout}” outlives a reload`, async ({ app, host, page }) => {
      await app.open();
      await fromTeacherPage(app, 'Embed in a site');
      await host.show(await snippetOf(app, route, layout));
      await pasted(host).openTab('My program');
      await pasted(host).write('print("mine")');
      await expect(pasted(host).editor).toHaveText('print("mine")');
      await page.reload();
      await pasted(host).openTab('My program');
      await expect(pasted(host).editor).toHaveText('print("mine")');
    });
  }

  test(`${route}: hostile characters stay text`, async ({ app, host, page }) => {
    for (const input of [HOSTILE, HOSTILE.repeat(20)]) {
      await app.open('?input=1+1+.');
      await app.input.fill(input);
      await fromTeacherPage(app, 'Embed in a site');
      await host.show(await snippetOf(app, route, 'full'));
      await expect(pasted(host).input).toHaveValue(input);
      await expect(page.locator('body > *')).toHaveCount(2);
    }
  });

  test(`${route}: the problem, field and language carry over`, async ({ app, host, page }) => {
    await app.open('?problem=l-ships&lang=ru');
    await page.locator('.chip').nth(1).click();
    await app.openAttempt();
    await app.attempt.fill('the coach’s own try');
    await fromTeacherPage(app, /Встроить/);
    await page.locator('.embed-choices select').nth(1).selectOption(route);
    await host.show(await page.locator('.snippet').inputValue());
    await expect(pasted(host).badge).toHaveText('NO');
    await pasted(host).openAttempt();
    await expect(pasted(host).attempt).toHaveValue('');
  });
}

test('the code can be copied, and the preview leaves the work alone', async ({ app, page }) => {
  await app.open();
  await app.enter(SHORT, '3');
  await fromTeacherPage(app, 'Embed in a site');
  const preview = new App(page, page.locator('.preview'));
  await preview.enter('1 7\n.......', '7');
  const snippet = await page.getByLabel('HTML code').inputValue();
  expect(await app.copied('Copy the code')).toBe(snippet);
  await app.closeDialog();
  await app.openTab('Problem');
  await expect(app.input).toHaveValue(SHORT);
});
