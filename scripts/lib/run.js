import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that its message explains in full, so that no stack trace is printed. */
export class StepError extends Error {}

/**
 * Runs a program in the checkout, with no shell, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status === 0) return;
  const cause = error ? `could not be run (${error.message})` : 'failed';
  throw new StepError(`${[program, ...args].join(' ').slice(0, 200)} ${cause}.`);
}

/**
 * Runs a command of an npm package with the Node that runs this script.
 * @param {string} command
 * @param {string[]} args
 */
export function runPackage(command, args) {
  run(process.execPath, [join(root, 'node_modules/.bin', command), ...args]);
}

/**
 * The full path of a program, if it is on the PATH.
 * @param {string} name
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram(name, env = process.env) {
  const candidates = (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return candidates.find((candidate) => {
    try {
      accessSync(candidate, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @param {string} title */
export function announce(title) {
  // Standard output is left to the caller: `npm pack --json` must stay JSON.
  console.error(`\n== ${title}`);
}

/** @param {() => unknown} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
