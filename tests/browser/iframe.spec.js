import { readFileSync } from 'node:fs';
import { expect } from './support/app.js';
import { test } from './support/host.js';

const ENVELOPE = { source: 'seabattle', version: 1 };
const QUERY = '?input=1+3+...';

const send = (page, message) => page.evaluate((data) => frames[0].postMessage(data, '*'), message);
const set = (fields) => ({ ...ENVELOPE, type: 'set', ...fields });
const ofType = async (host, type) =>
  (await host.heard('messages')).filter((message) => message.type === type);

for (const [name, sandbox, isStrict] of [
  ['on another origin', ''],
  ['under a strict policy', '', true],
  ['in a sandbox, with no CORS', 'sandbox="allow-scripts"', true],
]) {
  test(`the iframe works ${name}`, async ({ host, site }) => {
    const policy = `default-src 'none'; img-src data:; frame-src ${site.url}`;
    await host.show(host.iframe(QUERY, sandbox), isStrict && policy);
    const app = host.framed();
    await expect(app.badge).toHaveText('3');
    await app.click(0, 0);
    await expect(app.badge).toHaveText('1');
    await app.button(/^Sizes/).click();
    await app.scope.getByLabel('Columns').fill('6');
    await app.button('Apply').click();
    await expect(app.badge).toHaveText('4');
    expect(await app.copied('Copy the input')).toBe('1 6\n*.....\n');
    expect(await host.heard('violations')).toEqual([]);
    expect(host.server.requests).toEqual(['/']);
  });
}

test('the snippet’s sandbox lets the output be downloaded', async ({ host, page }) => {
  await host.show(host.iframe(QUERY, 'sandbox="allow-scripts allow-downloads"'));
  await expect(host.framed().badge).toHaveText('3');
  const download = page.waitForEvent('download');
  await host.framed().button('Download the output').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('3\n');
});

test('it needs no storage', async ({ host, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    }
  });
  await host.show(host.iframe(QUERY));
  await host.framed().enter('1 2\n..', '2');
  await expect(host.framed().notices).toBeEmpty();
});

test('it takes input from its parent, and tells results and verdicts', async ({ host, page }) => {
  await host.show(host.iframe(QUERY, 'sandbox="allow-scripts"'));
  await expect.poll(() => ofType(host, 'ready')).toEqual([{ ...ENVELOPE, type: 'ready' }]);
  const last = (type) => expect.poll(async () => (await ofType(host, type)).at(-1));
  const work = { ...ENVELOPE, problem: 'equation', input: 'x+1=9' };

  await send(page, set({ problem: 'equation', input: 'x+1=9', lang: 'ru', theme: 'dark' }));
  await last('result').toEqual({ ...work, type: 'result', output: '8\n' });
  await expect(host.framed().scope.locator('.app.dark')).toHaveAttribute('lang', 'ru');
  await send(page, set({ output: '7' }));
  const message = 'The answer is 8, not 7.';
  await last('verdict').toEqual({ ...work, type: 'verdict', output: '7', verdict: 'WA', message });
  await send(page, set({ input: 'x?' }));
  await last('result').toMatchObject({ error: { line: 1, column: 2 } });
});

test('bad messages, and those of other windows, are ignored', async ({ host, page }) => {
  await host.show(`${host.iframe(QUERY)}<iframe srcdoc="A neighbour"></iframe>`);
  await expect(host.framed().badge).toHaveText('3');
  const good = set({ theme: 'dark' });
  for (const bad of [
    null,
    JSON.stringify(good),
    { ...good, source: 'other' },
    { ...good, version: 2 },
    { ...good, version: undefined },
    { ...good, type: 'result' },
    { ...good, input: 5 },
    { ...good, output: null },
  ]) {
    await send(page, bad);
  }
  const neighbour = page.frames().find((frame) => frame.url() === 'about:srcdoc');
  await neighbour.evaluate((data) => parent.frames[0].postMessage(data, '*'), good);

  await send(page, set({ input: '1 2 ..' }));
  await expect(host.framed().badge).toHaveText('2');
  await expect(host.framed().scope.locator('.app')).not.toHaveClass(/dark/);
});

test('resize.js fits each frame to its content, up and down', async ({ host, page, site }) => {
  const figure = host.iframe(`${QUERY}&panels=answer,board`);
  await host.show(`<script src="${site.url}resize.js"></script>${figure}${figure}`);
  const heights = (index) =>
    host
      .framed(index)
      .scope.locator('sea-battle')
      .evaluate((element) => [innerHeight, Math.ceil(element.getBoundingClientRect().height)]);
  const expectFit = async (index, answer) => {
    await expect(host.framed(index).badge).toHaveText(answer);
    await expect.poll(async () => new Set(await heights(index)).size).toBe(1);
    return (await heights(index))[0];
  };
  const low = await expectFit(0, '3');
  await send(page, set({ input: '5 1 . . . . .' }));
  await expect.poll(() => expectFit(0, '5')).toBeGreaterThan(low);
  expect(await expectFit(1, '3')).toBe(low);
  await send(page, set({ input: '1 3 ...' }));
  await expect.poll(() => expectFit(0, '3')).toBe(low);
});

test('a frame that is still loading keeps the height it was given', async ({ host, page }) => {
  await host.show(`<p style="height: 5000px"></p>${host.iframe('?problem=equation')}`);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect.poll(() => ofType(host, 'height')).not.toEqual([]);
  await expect(host.framed().badge).toHaveText(/\d/);
  const { height } = await host.framed().scope.locator('sea-battle').boundingBox();
  // The answer may add a line. The height of "Loading…" is much further off.
  expect(Math.abs((await ofType(host, 'height'))[0].height - height)).toBeLessThan(100);
});
