import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { test as base, expect } from './support/app.js';
import { installIn, packTarball } from './support/installed.js';
import { allowPort, serve } from './support/server.js';

const BODY = '<sea-battle problem="equation" input="x+1=9"></sea-battle><output></output>';
const SOLVE = `createSeaBattle()
  .then((sb) => sb.solve('last-boat', '1 3 ...'))
  .then(({ output }) => document.querySelector('output').append(output));`;
const PAGES = {
  'index.html': `${BODY}<script type="module">
    import { createSeaBattle } from 'seabattle';
    import 'seabattle/element';
    ${SOLVE}</script>`,
  'plain.html': `${BODY}<script src="node_modules/seabattle/dist/package/seabattle.js"></script>
    <script>const { createSeaBattle } = customElements.get('sea-battle'); ${SOLVE}</script>`,
};

const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const folder = realpathSync(mkdtempSync(join(tmpdir(), 'seabattle-')));
      const project = installIn(folder, packTarball(folder));
      for (const [name, html] of Object.entries(PAGES)) {
        writeFileSync(join(project, name), `<!doctype html>${html}`);
      }
      await use(project);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

async function expectWorking(app, address) {
  await app.open('', address);
  await expect(app.badge).toHaveText('8');
  await expect(app.page.locator('output')).toHaveText('3');
  await expect.poll(() => app.page.workers().length).toBe(1);
}

const vite = (root) => ({ root, configFile: false, logLevel: 'error' });

test('the installed package works from a plain script tag', async ({ app, project }) => {
  const server = await serve({ folder: project });
  await expectWorking(app, `${server.url}plain.html`);
  await server.close();
});

test('it works in a built Vite app', async ({ app, project }) => {
  await build(vite(project));
  const server = await serve({ folder: join(project, 'dist') });
  await expectWorking(app, server.url);
  await server.close();
});

test('it works under Vite’s dev server', async ({ app, project }) => {
  const server = await createServer({ ...vite(project), server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  allowPort(server.httpServer.address().port);
  await expectWorking(app, server.resolvedUrls.local[0]);
  await server.close();
});
