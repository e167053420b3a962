import { findChromium, findHeadlessShell } from '../../../scripts/lib/chromium.js';

/** For what the headless shell cannot do, such as installing an app, and for benchmarks. */
export const wholeBrowser = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update'],
};

export const launchOptions = {
  ...wholeBrowser,
  executablePath: findHeadlessShell() ?? findChromium(),
  // The headless shell installs no handler for wasm's traps, and would crash on an access out of bounds.
  args: [...wholeBrowser.args, '--js-flags=--wasm-enforce-bounds-checks'],
};
