/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/lib/browsers.js';
import { bundledPackages } from './scripts/vite/bundled-packages.js';
import { coreTexts } from './scripts/vite/core-texts.js';
import { packageSources } from './scripts/vite/package-sources.js';
import { keepLitPrivate } from './scripts/vite/private-lit.js';
import { problemFiles } from './scripts/vite/problem-files.js';
import { variantFiles } from './scripts/vite/variant-files.js';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const common: UserConfig = {
  logLevel: 'warn',
  publicDir: false,
  plugins: [
    keepLitPrivate(),
    problemFiles(),
    variantFiles(),
    packageSources(),
    coreTexts(),
    bundledPackages(),
  ],
  resolve: {
    alias: [
      { find: '#editor', replacement: path('web/ui/editor/load-module.ts') },
      { find: '#core-glue', replacement: path('build/wasm/core.js') },
      { find: '#core-urls', replacement: path('wasm/urls-whole.ts') },
      { find: /^#wasm/, replacement: path('build/wasm') },
      { find: /^#core-worker/, replacement: path('build/scripts/worker.js') },
      { find: /^#sandbox-worker/, replacement: path('build/scripts/sandbox-worker.js') },
      { find: '#runtimes', replacement: path('build/runtimes/list.json') },
    ],
  },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    emptyOutDir: true,
  },
};

/** A classic script, with the wasm inside if it needs it. Only these load without CORS. */
const classic = (entry: string, name: string, outDir = 'build/scripts'): UserConfig => ({
  // A classic script has none. zip.js asks for it, but needs it only for workers, which are off.
  define: { 'import.meta.url': 'undefined' },
  build: {
    outDir,
    emptyOutDir: false,
    lib: { entry, formats: ['iife'], name: 'unused', fileName: () => `${name}.js` },
  },
});

const elementScript = (entry: string, outDir?: string): UserConfig => ({
  ...classic(entry, 'seabattle', outDir),
  resolve: { alias: [{ find: '#editor', replacement: path('web/ui/editor/load-script.ts') }] },
});

/** The package and the unit tests have no Python or C++. */
const noRuntimes: UserConfig = {
  resolve: { alias: [{ find: '#runtimes', replacement: path('scripts/vite/no-runtimes.json') }] },
};

/** One bundle for each `--mode`. The others hold the worker as a string, so it is built first. */
const bundles: Record<string, UserConfig> = {
  worker: classic('wasm/worker.ts', 'worker'),
  'sandbox-worker': classic('web/services/runner/worker/main.ts', 'sandbox-worker'),
  'element-script': elementScript('web/app/scorm/script.ts'),
  'package-script': mergeConfig(
    elementScript('web/app/embed/script.ts', 'dist/package'),
    noRuntimes,
  ),
  'editor-script': classic('web/ui/editor/script.ts', 'editor'),
  'frame-script': classic('web/app/embed/frame.ts', 'embed'),
  'resize-script': classic('web/app/embed/resize.ts', 'resize'),
  'page-script': classic('web/app/page/single-file.ts', 'page'),
  package: {
    ...noRuntimes,
    build: {
      outDir: 'dist/package',
      lib: {
        entry: {
          index: 'wasm/index.ts',
          node: 'wasm/node.ts',
          element: 'web/app/element/index.ts',
          'element-node': 'web/app/element/public.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: { external: /^node:/ },
    },
  },
  unit: {
    ...noRuntimes,
    test: {
      dir: 'tests/unit',
      setupFiles: 'tests/unit/setup.js',
      testTimeout: 120_000,
      silent: 'passed-only',
    },
  },
  site: {
    root: 'web',
    base: './',
    publicDir: 'public',
    resolve: { alias: [{ find: '#core-urls', replacement: path('wasm/urls-split.ts') }] },
    build: { outDir: path('dist/site'), modulePreload: { polyfill: false } },
  },
};

export default defineConfig(({ mode }) => mergeConfig(common, bundles[mode] ?? {}));
