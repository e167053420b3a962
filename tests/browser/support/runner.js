import { join } from 'node:path';
import { build } from 'vite';
import { root } from '../../../scripts/lib/run.js';
import { SITE, serve } from './server.js';

let bundle;

async function bundleHarness() {
  const entry = join(root, 'tests/browser/support/runner-page.js');
  const [{ output }] = await build({
    root,
    mode: 'harness',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  return output[0].code;
}

export const harnessPage = (script) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body><script src="${script}"></script>`;

/** The built site at a sub-path, with `runner.html` added: a page that has `window.harness`. */
export async function serveHarness() {
  bundle ??= bundleHarness();
  const pages = {
    '/school/runner.js': { body: await bundle },
    '/school/runner.html': { body: harnessPage('runner.js') },
  };
  return serve({ folder: SITE, base: '/school/', pages });
}

/** `scope` is a page or a frame. */
export const judge = (scope, runtime, source, inputs = [''], limits = {}) =>
  scope.evaluate((args) => harness.judge(...args), [runtime, source, inputs, limits]);
