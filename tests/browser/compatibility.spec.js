// A page written against a release keeps working. What each option, property and message does is
// in options.spec.js, elements.spec.js and iframe.spec.js.
import { ATTRIBUTES, COLOUR_VARIABLES, PANELS } from '../compatibility/released.js';
import { expect } from './support/app.js';
import { attributes, test } from './support/host.js';

async function showElement(host, options, before = '') {
  await host.show(`${before}${host.script}<sea-battle ${attributes(options)}></sea-battle>`);
  return host.element();
}

test('the element follows every released attribute', async ({ host, page }) => {
  await host.show(host.script);
  const observed = await page.evaluate(() => customElements.get('sea-battle').observedAttributes);
  expect(observed).toEqual(expect.arrayContaining(ATTRIBUTES));
});

test('every released value of an option is known', async ({ host }) => {
  const values = {
    panels: [PANELS.join(' ')],
    theme: ['auto', 'light', 'dark'],
    tab: ['problem', 'program', 'lab'],
    coding: ['python', 'cpp', 'c', 'other'],
    mode: ['count', 'validate', 'hardest', 'deal'],
    touching: ['none', 'corners', 'any'],
  };
  for (let i = 0; i < 4; i++) {
    const options = Object.entries(values).map(([name, list]) => [name, list[i % list.length]]);
    const app = await showElement(host, Object.fromEntries(options));
    await expect(app.canvas).toBeVisible();
    await expect(app.notices).toBeEmpty();
  }
});

test('`site` lets an element share a link to that page', async ({ host, page, site }) => {
  const app = await showElement(host, { site: site.url, problem: 'equation' });
  await app.fromMenu('Share a link');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    new RegExp(`^${site.url}\\?problem=equation.*#v1\\.`),
  );
});

test('the properties can be read, and the events bubble with their fields', async ({ host }) => {
  const work = { problem: 'equation', input: 'x+1=9' };
  const { scope } = await showElement(host, work);
  const set = (fields) => scope.evaluate((node, own) => void Object.assign(node, own), fields);
  const expectEvent = (event) =>
    expect.poll(async () => (await host.heard('events')).at(-1)).toMatchObject(event);

  await expectEvent({ type: 'seabattle-result', ...work, output: '8\n' });
  for (const [name, value] of Object.entries({ ...work, output: '8\n' })) {
    await expect(scope).toHaveJSProperty(name, value);
  }
  await set({ input: 'x+1=?' });
  const error = { code: expect.any(String), message: expect.any(String), line: 1, column: 5 };
  await expectEvent({ type: 'seabattle-result', input: 'x+1=?', error });
  await set({ ...work, output: '7' });
  const message = 'The answer is 8, not 7.';
  await expectEvent({ type: 'seabattle-verdict', ...work, output: '7', verdict: 'WA', message });
});

test('the frame’s height comes in the released envelope', async ({ host }) => {
  await host.show(host.iframe('?problem=equation'));
  const height = { source: 'seabattle', version: 1, type: 'height', height: expect.any(Number) };
  await expect.poll(() => host.heard('messages')).toContainEqual(expect.objectContaining(height));
});

for (const theme of ['light', 'dark']) {
  test(`the part and every CSS variable apply in the ${theme} theme`, async ({ host }) => {
    const colours = COLOUR_VARIABLES.map((name, i) => [name, `rgb(1, 2, ${i})`]);
    const sizes = Object.entries({ font: 'cursive', radius: '3px', 'board-height': '123px' });
    const rules = [...colours, ...sizes].map(([name, value]) => `--seabattle-${name}: ${value};`);
    const style = `<style>body { ${rules.join('')} } ::part(app) { opacity: 0.9; }</style>`;
    const app = await showElement(host, { theme }, style);
    const part = app.scope.locator('[part~=app]');
    await expect(part).toHaveCSS('opacity', '0.9');
    await expect(part).toHaveCSS('font-family', 'cursive');
    await expect(part).toHaveCSS('border-radius', '3px');
    await expect(app.board).toHaveCSS('max-height', '123px');

    // The element copies each colour into a variable of its own, whose name is not public.
    const copied = await part.evaluate((node) =>
      [...node.computedStyleMap()]
        .filter(([name]) => !name.startsWith('--seabattle-'))
        .map(([, value]) => String(value)),
    );
    expect(colours.filter(([, colour]) => !copied.includes(colour))).toEqual([]);
  });
}
