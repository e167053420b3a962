import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.js';
import { installPackages } from './packages.js';
import { findProgram, root, runPackage, StepError } from './run.js';
import { stage } from './stages.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser named by $CHROMIUM, or else one that is installed. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return [...NAMES.map((name) => findProgram(name)), MAC_CHROME].find(
    (path) => path && existsSync(path),
  );
}

/**
 * Chromium's headless shell, unless $CHROMIUM names a browser. It draws pages as the whole browser
 * does, and opens one at half the cost.
 */
export const findHeadlessShell = () => process.env.CHROMIUM || findProgram(SHELL);

async function installWithPlaywright() {
  process.env.PLAYWRIGHT_BROWSERS_PATH = join(root, '.toolchain/browsers');
  await installPackages();
  await runPackage('playwright', ['install', '--no-shell', 'chromium']);
  process.env.CHROMIUM = (await import('@playwright/test')).chromium.executablePath();
}

/** Makes sure that `findChromium` finds a browser, here and in the tests' processes. */
export async function provideChromium() {
  if (!findChromium() || (canUseApt() && !findHeadlessShell())) {
    const install = () =>
      canUseApt()
        ? installWithApt(['chromium', SHELL, 'fonts-liberation'])
        : installWithPlaywright();
    await stage('Installing Chromium', install).catch((error) => console.error(error.message));
  }
  if (!existsSync(findChromium() ?? '')) {
    throw new StepError(
      'The browser tests need Chromium. Install it, or set CHROMIUM to its path.',
    );
  }
}
