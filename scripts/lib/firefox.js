import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { canUseApt, installWithApt } from './apt.js';
import { condaEnvironment, INSTALL_ADVICE } from './conda.js';
import { StepError } from './run.js';
import { stage } from './stages.js';

const environment = condaEnvironment('firefox', 'tests/browser/firefox.yml');

/** What conda-forge's Firefox takes from the system, by Debian's names. */
const LIBRARIES = ['libasound2', 'libdbus-glib-1-2', 'libgtk-3-0', 'libx11-xcb1', 'libxtst6'];

/** $FIREFOX and $GECKODRIVER, or else the cache's. Its bin/firefox is only a shell script. */
export const firefoxPaths = {
  browser: process.env.FIREFOX || join(environment.prefix, 'bin/FirefoxApp/firefox'),
  driver: process.env.GECKODRIVER || join(environment.prefix, 'bin/geckodriver'),
};

const tryFirefox = () => spawnSync(firefoxPaths.browser, ['--version'], { encoding: 'utf8' });

/** Makes sure that the programs of `firefoxPaths` are there, and that Firefox starts. */
export async function provideFirefox() {
  const isGiven = process.env.FIREFOX && process.env.GECKODRIVER;
  if (!isGiven && !(await environment.install('Firefox 115'))) {
    throw new StepError(`The browser tests need Firefox 115. ${INSTALL_ADVICE}`);
  }
  if (tryFirefox().status !== 0 && canUseApt()) {
    await stage('Installing Firefox’s libraries', () => installWithApt(LIBRARIES));
  }
  const { status, stderr, error } = tryFirefox();
  if (status === 0) return;
  throw new StepError(
    `Firefox does not start: ${error?.message ?? stderr}\n` +
      `On Debian it needs ${LIBRARIES.join(' ')}. FIREFOX and GECKODRIVER can name other copies.`,
  );
}
