// The element as a guest in somebody else's page.
import { expect, fragmentOf } from './support/app.js';
import { test } from './support/host.js';

const element = (cells) =>
  `<sea-battle input="1 ${cells} ${'.'.repeat(cells)}" panels="answer board"></sea-battle>`;
const TWENTY = Array.from({ length: 20 }, (_, i) => element(i + 1)).join('');
const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count);

test('twenty elements start as they come into view, on one worker', async ({ host, page }) => {
  await host.show(host.script + TWENTY);
  await expect(host.element(0).badge).toHaveText('1');
  await expect(host.element(19).scope).toHaveText('Loading…');
  for (let i = 0; i < 20; i++) {
    await host.element(i).scope.scrollIntoViewIfNeeded();
    await expect(host.element(i).badge).toHaveText(String(i + 1));
  }
  await expectWorkers(page, 1);
  expect(await host.heard('events')).toHaveLength(20);
});

test('each has its own state and shortcuts', async ({ host, page }) => {
  await host.show(`${host.script}<input>${element(3)}${element(5)}`);
  const badges = page.locator('.badge');
  await host.element(0).click(0, 0);
  await host.element(1).click(0, 0);
  await expect(badges).toHaveText(['1', '3']);
  await page.locator('input').pressSequentially('host');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.locator('input')).toHaveValue('');
  await host.element(0).canvas.press('ControlOrMeta+Z');
  await expect(badges).toHaveText(['3', '3']);
});

test('styles leak neither in nor out', async ({ host, page }) => {
  const look = (locator) =>
    locator.evaluate((node) => {
      const style = getComputedStyle(node);
      const own = [...style].filter((name) => !name.startsWith('--'));
      return Object.fromEntries(own.map((name) => [name, style.getPropertyValue(name)]));
    });
  // The badge is replaced when the answer comes, and a removed node has no style.
  const badgeLook = () => look(host.element().badge.filter({ hasText: /\d/ }));
  const guest = `${host.script}<sea-battle></sea-battle>`;
  const button = '<button class="button badge card">Host</button>';
  await host.show(button);
  const hostAlone = await look(page.getByText('Host'));
  await host.show(button + guest);
  const guestAlone = await badgeLook();
  expect(await look(page.getByText('Host'))).toEqual(hostAlone);

  await host.show(`<style>
    * { color: red !important; font: italic 40px / 3 cursive !important; letter-spacing: 9px;
        text-transform: uppercase; text-align: right; direction: rtl; --accent: red; }
    strong, .badge { display: none; }
  </style>${guest}`);
  expect(await badgeLook()).toEqual(guestAlone);
});

test('it takes the width of a flex container', async ({ host }) => {
  await host.show(`${host.script}<div style="display: flex; width: 600px">${element(3)}</div>`);
  await expect(host.element().badge).toHaveText('3');
  expect((await host.element().scope.boundingBox()).width).toBe(600);
});

test('the host’s address, title, globals and storage are left alone', async ({ host, page }) => {
  const survey = () =>
    page.evaluate(() => ({
      page: [location.href, document.title, history.state, document.documentElement.lang],
      head: [document.head.innerHTML, document.adoptedStyleSheets.length],
      stored: [localStorage.length, sessionStorage.length, document.cookie],
      names: [window, Symbol, Object.prototype, Array.prototype, Element.prototype].map((owner) =>
        Reflect.ownKeys(owner).map(String),
      ),
    }));
  await host.show('<sea-battle lang="en"></sea-battle>');
  // Playwright's first look at a page adds globals of its own.
  await expect(page.locator('sea-battle')).toBeAttached();
  const before = await survey();
  await page.evaluate((html) => {
    document.body.append(document.createRange().createContextualFragment(html));
  }, host.script);
  await expect(host.element().input).toBeVisible();
  await page.evaluate(() => {
    const element = document.querySelector('sea-battle');
    Object.assign(element, { problem: 'equation', lang: 'ru' });
  });
  await expect(page.locator('.working').first()).toBeVisible();
  expect(await survey()).toEqual(before);
});

test('colours are custom properties, and the board follows a change', async ({ host, page }) => {
  await host.show(`<style>body { --seabattle-place: #ff0000; --seabattle-accent: #008000; }</style>
    ${host.script}${element(3)}`);
  const app = host.element();
  await expect(app.badge).toHaveCSS('background-color', 'rgb(0, 128, 0)');
  await expect.poll(() => app.groundOf(0, 1)).toBe('#ff0000');
  await page.evaluate(() => document.body.style.setProperty('--seabattle-place', 'blue'));
  await expect.poll(() => app.groundOf(0, 1)).toBe('#0000ff');
});

test('removing the elements frees them and the worker', async ({ host, page }) => {
  await host.show(host.script + TWENTY);
  // Locators would hold on to the elements, so this test uses none.
  await expect.poll(() => host.heard('events')).not.toEqual([]);
  await expectWorkers(page, 1);
  await page.evaluate(() => {
    const elements = [...document.querySelectorAll('sea-battle')];
    window.removed = elements.map((each) => new WeakRef(each));
    for (const each of elements) each.remove();
  });
  await expectWorkers(page, 0);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((each) => each.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test('a removed element rests, and goes on when it is put back', async ({ host, page }) => {
  await host.show(host.script + element(3));
  const app = host.element();
  await app.click(0, 0);
  await expect(app.badge).toHaveText('1');
  const handle = await app.scope.elementHandle();
  await handle.evaluate((node) => node.remove());
  await expectWorkers(page, 0);
  await handle.evaluate((node) => document.body.append(node));
  await app.click(0, 2);
  await expect(app.badge).toHaveText('0');

  await handle.evaluate((node) => {
    node.remove();
    node.input = '1 2 ..';
  });
  await expectWorkers(page, 0);
  await handle.evaluate((node) => document.body.append(node));
  await expect(app.badge).toHaveText('2');
});

test('one removed while it starts leaves no worker', async ({ host, page }) => {
  await host.show(host.script);
  const started = page.waitForEvent('worker');
  const handle = await page.evaluateHandle(() => {
    const node = document.body.appendChild(document.createElement('sea-battle'));
    node.input = '1 2 ..';
    node.remove();
    return node;
  });
  await started;
  await expectWorkers(page, 0);
  expect(await host.heard('events')).toEqual([]);
  await handle.evaluate((node) => document.body.append(node));
  await expect(host.element().badge).toHaveText('2');
});

test('properties work before definition, and on a created element', async ({ host }) => {
  await host.show(`<p style="height: 5000px"></p><sea-battle></sea-battle>
    <script>
      const work = { output: '8', input: 'x+1=9', problem: 'equation' };
      Object.assign(document.querySelector('sea-battle'), work);
    </script>
    ${host.script}
    <script>
      document.body.append(Object.assign(document.createElement('sea-battle'), work, { output: '7' }));
    </script>`);
  await expect(host.element(0).badge).toHaveText('OK');
  await expect(host.element(1).badge).toHaveText('WA');
  await expect(host.element(1).scope).toHaveJSProperty('problem', 'equation');
});

test('of two states set in quick succession, the later stays', async ({ host }) => {
  await host.show(host.script + element(3));
  await expect(host.element().badge).toHaveText('3');
  const states = ['1 1 .', '1 2 ..'].map((input) => fragmentOf({ problem: 'last-boat', input }));
  await host.element().scope.evaluate(async (node, fragments) => {
    for (const fragment of fragments) {
      node.setAttribute('state', fragment.slice(1));
      await Promise.resolve();
    }
  }, states);
  await expect(host.element().badge).toHaveText('2');
});
