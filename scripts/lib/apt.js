import { findProgram, run } from './run.js';

export const canUseApt = () => process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

let queue = Promise.resolve();

/**
 * apt refuses to run twice at once, so each call waits for the last.
 * @param {string[]} packages
 */
export function installWithApt(packages) {
  queue = queue.then(() => install(packages));
  return queue;
}

/** @param {string[]} packages */
async function install(packages) {
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    show: 'on-failure',
    // Killed midway, it would leave the system's packages half installed.
    uninterruptible: true,
  });
}
