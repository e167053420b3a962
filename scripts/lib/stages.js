// A script is made of stages, which may run side by side. Each is announced and timed.
import { StepError, stopPrograms } from './run.js';

/** @type {{ title: string, start: number, end: number }[]} In seconds since the script began. */
const finished = [];

/**
 * @template Result
 * @param {string} title
 * @param {() => Result | Promise<Result>} work
 */
export async function stage(title, work) {
  const start = process.uptime();
  console.error(`== ${title}`);
  const result = await work();
  const end = process.uptime();
  finished.push({ title, start, end });
  console.error(`== ${title}: done in ${(end - start).toFixed(1)} s`);
  return result;
}

/**
 * A function that does `work` on its first call, and gives every caller the same result.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function once(work) {
  /** @type {Promise<Result> | undefined} */
  let result;
  return () => {
    result ??= work();
    return result;
  };
}

function printSummary() {
  const column = (/** @type {number} */ seconds) => seconds.toFixed(1).padStart(9);
  console.error('\n start, s  time, s  stage');
  for (const { title, start, end } of finished.toSorted((a, b) => a.start - b.start)) {
    console.error(`${column(start)}${column(end - start)}  ${title}`);
  }
  console.error(`${column(0)}${column(process.uptime())}  All`);
}

/**
 * Runs a script, and prints the times of its stages. The first failure stops the other stages.
 * @param {() => unknown} script
 */
export async function main(script) {
  try {
    await script();
    if (finished.length > 0) printSummary();
  } catch (error) {
    stopPrograms();
    if (!(error instanceof StepError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
