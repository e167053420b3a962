import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './packages.js';
import { findProgram, root, run, runPackage, StepError } from './run.js';
import { stage } from './stages.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser named by $CHROMIUM, or else one that is installed. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return [...NAMES.map((name) => findProgram(name)), MAC_CHROME].find(
    (path) => path && existsSync(path),
  );
}

async function installWithApt() {
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', 'chromium', 'fonts-liberation'], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    show: 'on-failure',
  });
  return findChromium();
}

async function installWithPlaywright() {
  process.env.PLAYWRIGHT_BROWSERS_PATH = join(root, '.toolchain/browsers');
  await installPackages();
  await runPackage('playwright', ['install', '--no-shell', 'chromium']);
  return (await import('@playwright/test')).chromium.executablePath();
}

/** Finds or installs Chromium, and leaves its path in $CHROMIUM for the tests. */
export async function provideChromium() {
  let path = findChromium();
  if (!path) {
    const canUseApt = process.getuid?.() === 0 && findProgram('apt-get');
    try {
      path = await stage('Installing Chromium', canUseApt ? installWithApt : installWithPlaywright);
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
    }
  }
  if (!path || !existsSync(path)) {
    throw new StepError(
      'The browser tests need Chromium. Install it, or set CHROMIUM to its path.',
    );
  }
  process.env.CHROMIUM = path;
}
