import { expect } from './support/app.js';
import { test } from './support/host.js';
import { SITE } from './support/server.js';

const ELEMENT = '<sea-battle input="1 3 ..."></sea-battle>';

const policy = (script, worker) =>
  `default-src 'none'; img-src data:; script-src ${script}; worker-src ${worker}`;

for (const origin of ['the same', 'another']) {
  test(`a script from ${origin} origin needs two additions to a policy`, async ({ host, site }) => {
    host.server.folder = SITE;
    const [source, script] =
      origin === 'another'
        ? [site.url, host.script]
        : ["'self'", '<script src="seabattle.js"></script>'];
    await host.show(script + ELEMENT, policy(`${source} 'wasm-unsafe-eval'`, 'blob:'));
    const app = host.element();
    await app.click(0, 0);
    await expect(app.badge).toHaveText('1');
    await expect(app.badge).toHaveCSS('background-color', 'rgb(20, 97, 143)');
    await app.fromMenu('Projector view');
    await expect(app.scope.locator('dialog canvas')).toBeVisible();
    expect(await host.heard('violations')).toEqual([]);
  });
}

for (const [name, wasm, worker] of [
  ['wasm is', '', 'blob:'],
  ['workers are', "'wasm-unsafe-eval'", "'none'"],
]) {
  test(`where ${name} forbidden, each element says so`, async ({ host, site, page }) => {
    const russian = '<sea-battle lang="ru"></sea-battle>';
    await host.show(host.script + ELEMENT + russian, policy(`${site.url} ${wasm}`, worker));
    await expect(page.getByRole('alert')).toHaveText([/cannot start here/, /[а-я].*WebAssembly/]);
  });
}

test('a second copy of the script, and an AMD loader, do no harm', async ({ host, page }) => {
  const loader = `<script>
    window.define = Object.assign(() => { throw new Error('define was called'); }, { amd: {} });
  </script>`;
  await host.show(loader + host.script + ELEMENT + host.script + ELEMENT);
  await expect(page.locator('.badge')).toHaveText(['3', '3']);
});

test('data-site lets an element share a link to the full page', async ({ host, site, app }) => {
  await host.show(host.script.replace('>', ` data-site="${site.url}">`) + ELEMENT);
  await host.element().fromMenu('Share a link');
  await app.open('', await app.page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(app.input).toHaveValue('1 3 ...');
});
