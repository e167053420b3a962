import { statSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from './run.js';

/** @param {string} file */
const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the npm packages, unless they are as new as the lock file. */
export function installPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  announce('Installing npm packages');
  run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}
