import { statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';
import { once, stage } from './stages.js';

/** @param {string} file */
const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the npm packages, unless they are as new as the lock file. */
export const installPackages = once(async () => {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  const flags = ['--ignore-scripts', '--include=dev', '--prefer-offline', '--no-audit'];
  await stage('Installing npm packages', () => run('npm', ['ci', ...flags]));
});
