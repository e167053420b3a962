import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.js';
import { App, expect, test } from './support/app.js';
import { SITE, serve } from './support/server.js';

/** What tells the builds apart on the screen: a text of the script, and a phrase of the wasm. */
const OLD = { script: 'Accepted', wasm: 'The answer is right.' };
const NEW = { script: 'Approved', wasm: 'The answer is exact.' };

/** Runs the site's whole build on a changed copy. The wasm is patched, to spare a compilation. */
function buildNextRelease(folder) {
  const sources = ['core', 'scripts', 'wasm', 'web', 'vite.config.ts', 'environment.yml'];
  const workers = ['worker', 'sandbox-worker'];
  const licenses = ['LICENSE', 'licenses', ...workers.map((name) => `build/licenses/${name}.json`)];
  const modules = ['core.js', 'core.wasm', 'primary.wasm', 'secondary.wasm'];
  const built = [
    ...modules.map((name) => `build/wasm/${name}`),
    ...workers.map((name) => `build/scripts/${name}.js`),
  ];
  for (const path of [...sources, ...built, ...licenses, 'package.json', 'tsconfig.json']) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  for (const [part, path] of [
    ['script', 'web/services/texts/page/en.json'],
    ['wasm', 'build/wasm/primary.wasm'],
  ]) {
    const bytes = readFileSync(join(folder, path), 'latin1');
    writeFileSync(join(folder, path), bytes.replace(OLD[part], NEW[part]), 'latin1');
  }
  // An empty custom section gives the secondary module another hash, and so another name.
  appendFileSync(join(folder, 'build/wasm/secondary.wasm'), new Uint8Array([0, 1, 0]));
  const build = "import('./scripts/lib/builds.js').then(({ bundleSite }) => bundleSite())";
  execFileSync(process.execPath, ['-e', build], { cwd: folder, stdio: 'pipe' });
  return join(folder, 'dist/site');
}

const expectBuild = (app, { script, wasm }) =>
  expect(app.answer).toContainText(`${script}. ${wasm}`);

async function expectLabToCount(app) {
  await app.openTab('Lab');
  await expect(app.page.locator('.total')).toHaveText('1 855 545 978 831 780');
}

test('the icon is inside the page, so that no request for it holds up an update', async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /^data:image\/svg/);
});

test('a new deploy is offered, keeps the draft and is never mixed', async ({
  app,
  page,
  context,
}, info) => {
  test.slow();
  const next = buildNextRelease(info.outputPath('checkout'));
  const server = await serve({ folder: SITE, base: '/app/' });
  await app.open('?problem=equation&input=x%2B1=9', server.url);
  await app.openAttempt();
  await app.attempt.fill('8');
  await expectBuild(app, OLD);
  await expect(page.getByText('Ready to work offline')).toBeVisible();

  // The old files are gone from the server. Coming back to the tab makes it look for an update.
  server.folder = next;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(app.notices).toContainText('A new version is ready');
  const second = new App(await context.newPage());
  await second.page.goto(`${server.url}?problem=two-circles&input=0+0+1+0+0+1`);
  await second.openAttempt();
  await second.attempt.fill('YES');
  await expectBuild(second, OLD);
  // The secondary module is first needed now, when only the old cache has it.
  await expectLabToCount(second);
  await second.openAttempt();

  await app.input.fill('x+2=9');
  await app.attempt.fill('7');
  await app.button('Reload').click();
  await expectBuild(app, NEW);
  await expect(app.input).toHaveValue('x+2=9');
  await expect(app.notices).toBeEmpty();

  // The old cache is gone too, and the tab that stayed open has to start a worker anew.
  await server.close();
  await second.page.locator('sea-battle').evaluate((node) => node.parentNode.append(node));
  await expectLabToCount(second);
  await second.openAttempt();
  await second.input.fill('0 0 1 9 9 1');
  await second.attempt.fill('NO');
  await expectBuild(second, OLD);
  await second.button('Reload').click();
  await expectBuild(second, NEW);
  await expect(second.attempt).toHaveValue('NO');
});
