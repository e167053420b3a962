import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { constants as os, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that its message explains in full, so that no stack trace is printed. */
export class StepError extends Error {}

/**
 * @typedef {object} RunOptions
 * @property {NodeJS.ProcessEnv} [env]
 * @property {'live' | 'at-end' | 'on-failure'} [show] When the output is printed. By default at the
 *   end, so that programs running side by side do not mix their lines.
 * @property {boolean} [background] Whether the program runs at the lowest priority.
 * @property {boolean} [uninterruptible] Whether `stopPrograms` lets the program finish.
 */

/** @type {Set<import('node:child_process').ChildProcess>} */
const running = new Set();
let isStopped = false;

/**
 * Runs a program in the checkout, with no shell. Rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<string>} What it printed, unless that was shown live.
 */
export async function run(program, args, options = {}) {
  const { env, show = 'at-end', background, uninterruptible } = options;
  if (isStopped) throw new StepError('An earlier step failed.');
  const stream = show === 'live' ? 'inherit' : 'pipe';
  const child = spawn(program, args, { cwd: root, env, stdio: ['ignore', stream, stream] });
  if (background && child.pid) setPriority(child.pid, os.priority.PRIORITY_LOW);
  let output = '';
  for (const pipe of [child.stdout, child.stderr]) {
    pipe?.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  if (!uninterruptible) running.add(child);
  const failure = await once(child, 'close').then(
    ([status]) => (status === 0 ? '' : 'failed'),
    (error) => `could not be run (${error.message})`,
  );
  running.delete(child);
  // Standard output is left to the caller: `npm pack --json` must stay JSON.
  if (!isStopped && (failure || show === 'at-end')) process.stderr.write(output);
  if (!failure) return output;
  throw new StepError(`${[program, ...args].join(' ').slice(0, 200)} ${failure}.`, {
    cause: output,
  });
}

/**
 * Runs a command of an npm package with the Node that runs this script.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export const runPackage = (command, args, options) =>
  run(process.execPath, [join(root, 'node_modules/.bin', command), ...args], options);

/** Ends the programs that `run` has started, and refuses to start more. */
export function stopPrograms() {
  isStopped = true;
  for (const child of running) child.kill();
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
