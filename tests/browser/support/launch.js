import { findChromium } from '../../../scripts/lib/chromium.js';

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update'],
};
