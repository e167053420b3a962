// `npm test` runs every suite; `npm test -- api browser` runs the named ones.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll, buildNative } from './lib/builds.js';
import { provideChromium } from './lib/chromium.js';
import { installPackages } from './lib/packages.js';
import { announce, main, root, run, runPackage, StepError } from './lib/run.js';

/** @param {'native' | 'sanitize'} preset */
function testCore(preset) {
  buildNative(preset, ['core_tests']);
  run(join(root, 'build', preset, 'core_tests'), []);
}

/** @type {Record<string, () => unknown>} */
const suites = {
  core: () => testCore('native'),
  sanitize: () => testCore('sanitize'),
  api() {
    const files = readdirSync(join(root, 'tests/api')).filter((name) => name.endsWith('.test.js'));
    const paths = files.map((name) => `tests/api/${name}`);
    run(process.execPath, ['--test', '--test-reporter=spec', ...paths]);
  },
  async browser() {
    await provideChromium();
    runPackage('playwright', ['test', '--config', 'tests/browser']);
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
  const unknown = names.find((name) => !Object.hasOwn(suites, name));
  if (unknown) throw new StepError(`No suite "${unknown}". There are: ${Object.keys(suites)}.`);
  installPackages();
  await buildAll();
  for (const name of names) {
    announce(`Testing: ${name}`);
    await suites[name]?.();
  }
});
