import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../lib/run.js';

const EMITTED = 'licenses.json';

/**
 * Where the packages of one bundle are listed, with their licence texts.
 * @param {string} mode
 */
export const packageListOf = (mode) => join(root, 'build/licenses', `${mode}.json`);

/**
 * Has Vite list the packages in a bundle, and keeps that list out of the bundle's own folder.
 * @returns {import('vite').Plugin}
 */
export const bundledPackages = () => ({
  name: 'bundled-packages',
  config: () => ({ build: { license: { fileName: EMITTED } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle[EMITTED];
      if (list?.type !== 'asset') return this.error('Vite has not listed the bundled packages.');
      const path = packageListOf(this.environment.config.mode);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, list.source);
      delete bundle[EMITTED];
    },
  },
});
