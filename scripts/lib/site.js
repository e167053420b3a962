// What the site needs beyond Vite's output: classic scripts, icons, the one-file app, the list
// for SCORM zips, the service worker and the zip.
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { zip } from 'fflate';
import { generateSW } from 'workbox-build';
import { integrityOf } from './integrity.js';
import { NOTICES } from './notices.js';
import { root, StepError } from './run.js';
import { writeScormList } from './scorm.js';

/** @param {string} path */
const source = (path) => readFileSync(join(root, path), 'utf8');

/** @param {string} folder */
async function drawIcons(folder) {
  await initWasm(readFileSync(join(root, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  // A maskable icon fills its square; the ship already lies inside the safe circle.
  const square = source('web/public/icon.svg').replace(/ rx="\d+"/, '');
  for (const value of [192, 512]) {
    const picture = new Resvg(square, { fitTo: { mode: 'width', value } }).render();
    writeFileSync(join(folder, `icon-${value}.png`), picture.asPng());
  }
}

/** @param {string} page */
function withIconInside(page) {
  const icon = `data:image/svg+xml,${encodeURIComponent(source('web/public/icon.svg'))}`;
  return page.replace('icon.svg', () => icon);
}

/** @param {string} notices */
function singleFile(notices) {
  // Either of these would upset the HTML parser inside a script.
  const script = source('build/scripts/page.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
  const escaped = notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const template = `<template id="notices">${escaped}</template>`;
  return withIconInside(source('web/index.html'))
    .replace(/ *<(link rel="(manifest|apple-touch-icon)"|script).*\n/g, '')
    .replace(/<link rel="stylesheet".*/, () => `<style>${source('web/app/page/page.css')}</style>`)
    .replace('</body>', () => `${template}<script>${script}</script></body>`);
}

/** @param {string} folder */
async function writeServiceWorker(folder) {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // These are fetched only when asked for, and kept by web/services/runner/store.ts.
    globIgnores: ['runtimes/**'],
    // The one-file app is past the default of 2 MiB.
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    swDest: join(folder, 'sw.js'),
    cacheId: 'seabattle',
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: 'production',
    clientsClaim: true,
    ignoreURLParametersMatching: [/./],
    // A deploy in the middle of an install must fail it, and not leave files of two builds.
    manifestTransforms: [
      (entries) => ({
        manifest: entries.map((entry) => ({
          ...entry,
          integrity: integrityOf(readFileSync(join(folder, entry.url))),
        })),
      }),
    ],
  });
  if (warnings.length > 0) throw new StepError(warnings.join('\n'));
}

/** @param {string} folder */
export async function zipSite(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  // The runtimes are base64 of gzip, in which a longer search finds no more repeats.
  const entries = files.map((name) => [
    name,
    [readFileSync(join(folder, name)), { level: name.startsWith('runtimes/') ? 1 : 6 }],
  ]);
  const archive = await promisify(zip)(Object.fromEntries(entries));
  writeFileSync(join(folder, '../seabattle-site.zip'), archive);
}

/**
 * @param {string} folder
 * @param {string} notices
 */
export async function finishSite(folder, notices) {
  for (const name of ['seabattle.js', 'editor.js', 'embed.js', 'resize.js']) {
    copyFileSync(join(root, 'build/scripts', name), join(folder, name));
  }
  await drawIcons(folder);
  // Chromium fetches a linked icon again whenever the address changes, as it does just before an
  // update. That request wakes the old service worker as it stops, and the new one is left waiting.
  const index = join(folder, 'index.html');
  writeFileSync(index, withIconInside(readFileSync(index, 'utf8')));
  writeFileSync(join(folder, NOTICES), notices);
  writeFileSync(join(folder, 'seabattle.html'), singleFile(notices));
  writeScormList(folder);
  await writeServiceWorker(folder);
}
