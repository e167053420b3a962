// What there is to build. Each product waits for those that it needs and is made once, and
// products that do not need each other are made side by side.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildNative, buildWasmModule } from './cmake.js';
import { NOTICES, notices } from './notices.js';
import { installPackages } from './packages.js';
import { root, runPackage } from './run.js';
import { chosenRuntimes, copyRuntimes, packRuntimes } from './runtimes.js';
import { once, stage } from './stages.js';
import { checkTexts } from './texts.js';

const SITE = join(root, 'dist/site');
/** The bundles that are inside the others, or beside them, in both the site and the package. */
const SHARED_BUNDLES = ['worker', 'sandbox-worker', 'editor-script'];
/** What Workbox puts into the service worker. */
const WORKBOX = ['core', 'precaching', 'routing', 'strategies'].map((name) => `workbox-${name}`);

/** @param {string[]} modes The bundles of vite.config.ts. */
const bundle = (...modes) =>
  Promise.all(modes.map((mode) => runPackage('vite', ['build', '--mode', mode])));

// Loaded late, as it imports packages that may have just been installed.
const siteTools = () => import('./site.js');

/** The wasm, and the workers that run it. */
const buildWasm = once(async () => {
  await Promise.all([installPackages(), buildWasmModule()]);
  await bundle('worker', 'sandbox-worker');
});

/** What the page's sources need, apart from the wasm and the runtimes. */
const buildShared = once(async () => {
  checkTexts();
  await installPackages();
  await stage('Bundling the editor', () => bundle('editor-script'));
});

/** Every built file that the page's sources import, apart from the list of runtimes. */
export const buildImports = () => Promise.all([buildShared(), buildWasm()]);

export const buildPackage = once(async () => {
  await buildImports();
  await stage('Building the package', async () => {
    // This empties the package's folder.
    await bundle('package');
    await Promise.all([
      bundle('package-script'),
      runPackage('tsc', ['--project', 'tsconfig.package.json']),
    ]);
    copyFileSync(join(root, 'build/scripts/editor.js'), join(root, 'dist/package/editor.js'));
    const bundles = [...SHARED_BUNDLES, 'package', 'package-script'];
    writeFileSync(join(root, 'dist/package', NOTICES), notices({ bundles }));
  });
});

/** The site, around the wasm and the workers that are in build/. */
export async function bundleSite() {
  const [runtimes] = await Promise.all([packRuntimes(), buildShared()]);
  await stage('Building the site', async () => {
    const scripts = ['element', 'frame', 'resize', 'page'].map((name) => `${name}-script`);
    const [{ finishSite }] = await Promise.all([siteTools(), bundle('site', ...scripts)]);
    copyRuntimes(runtimes, SITE);
    const bundles = [...SHARED_BUNDLES, 'site', ...scripts];
    await finishSite(SITE, notices({ bundles, packages: WORKBOX, runtimes: chosenRuntimes() }));
  });
}

export const buildSite = once(async () => {
  await Promise.all([buildImports(), packRuntimes()]);
  await bundleSite();
});

export const buildZip = once(async () => {
  await buildSite();
  await stage('Zipping the site', async () => (await siteTools()).zipSite(SITE));
});

export const buildCommand = once(() => buildNative('native', 'seabattle'));

export const buildAll = () => Promise.all([buildPackage(), buildZip(), buildCommand()]);
