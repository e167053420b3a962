import { findProgram, run } from './run.js';

export const canUseApt = () => process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

/**
 * apt refuses to run twice at once, so a caller must not start two.
 * @param {string[]} packages
 */
export async function installWithApt(packages) {
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    show: 'on-failure',
    // Killed midway, it would leave the system's packages half installed.
    uninterruptible: true,
  });
}
