// Puts a right program's mutants through the core's own judging loop.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, StepError } from '../lib/run.js';
import { mutantsOf } from './mutants.js';
import { BATCHES } from './runners.js';

/**
 * @typedef {import('../../wasm/protocol.js').CoreFunctions} CoreFunctions
 * @typedef {import('../../wasm/page-types.js').Run} Run
 * @typedef {(input: string, spareSeconds: number) => Promise<Run>} Execute
 * @typedef {object} Outcome
 * @property {'small' | 'largest' | 'random' | 'nothing'} caughtBy
 * @property {string} [input] The random input that a mutant fails, shrunk.
 */

/** A mutant may take this many times as long as its original, and a little more. */
const TIME_FACTOR = 5;
const SPARE_SECONDS = 0.05;
/** More for a random input, so that a pause of the machine is never taken for a gap. */
const RANDOM_SPARE_SECONDS = 2;
const ORIGINAL_SECONDS = 60;

/** The built core, without its worker, as the package does not expose the judging loop. */
export async function loadCore() {
  const wasm = await WebAssembly.compile(readFileSync(join(root, 'build/wasm/core.wasm')));
  const { default: createCore } = await import(String(pathToFileURL(`${root}/build/wasm/core.js`)));
  const module = await createCore({
    onProgress() {},
    /** @type {(imports: WebAssembly.Imports, receive: (made: unknown) => void) => object} */
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(wasm, imports).then(receive);
      return {};
    },
  });
  /** @type {(name: string) => (...args: unknown[]) => unknown} */
  const unwrapped =
    (name) =>
    (...args) => {
      const { value, error } = module[name](...args);
      if (error) throw new StepError(error.message);
      return value;
    };
  return /** @type {CoreFunctions} */ (
    new Proxy({}, { get: (_, name) => (name in module ? unwrapped(String(name)) : undefined) })
  );
}

/** @type {(output: string | null) => Run} */
const runWith = (output) => ({
  end: output === null ? 'crashed' : 'finished',
  output: output ?? '',
  unsupported: false,
});

/**
 * The largest tests are slow, so they come last, and only with `withLargest`.
 * @param {{ core: CoreFunctions, id: string, withLargest: boolean }} task
 * @param {Map<string, string>} largest Their answers, by input.
 * @param {Execute} execute
 * @returns {Promise<Outcome>}
 */
async function judge({ core, id, withLargest }, largest, execute) {
  let failed;
  for (let step = core.judgeStart(id, { stopAtFirstFailure: true, shrink: true }); ; ) {
    const { input, phase, state } = step;
    if (input === undefined) break;
    const answer = largest.get(input);
    const spare = phase === 'random' ? RANDOM_SPARE_SECONDS : SPARE_SECONDS;
    step = core.judgeNext(state, answer ? runWith(answer) : await execute(input, spare), 0);
    if (step.last?.verdict === 'OK') continue;
    if (phase === 'tests') return { caughtBy: 'small' };
    if (step.newFailure) failed = input;
  }
  for (const input of withLargest ? largest.keys() : []) {
    const { verdict } = core.judgeRun(id, input, await execute(input, SPARE_SECONDS), undefined);
    if (verdict !== 'OK') return { caughtBy: 'largest' };
  }
  return failed === undefined ? { caughtBy: 'nothing' } : { caughtBy: 'random', input: failed };
}

/**
 * What catches each mutant that compiles.
 * @param {{ core: CoreFunctions, id: string, withLargest: boolean }} task
 * @param {string} file A right program, in Python or C++.
 */
export async function judgeMutants(task, file) {
  const source = readFileSync(file, 'utf8');
  const language = file.endsWith('.py') ? 'python' : 'cpp';
  const tests = task.core.tests(task.id, false).filter(({ group }) => group === 'largest');
  const largest = new Map(tests.map(({ input, answer }) => [input, answer]));
  const mutants = mutantsOf(source, language);
  const batch = BATCHES[language]([source, ...mutants.map((mutant) => mutant.source)]);
  try {
    const [original, ...programs] = batch.programs;
    /** @type {Map<string, number>} The seconds that the original takes on each input. */
    const times = new Map();
    /** @type {Execute} */
    const executeOriginal = async (input) => {
      const start = performance.now();
      const output = (await original?.(input, ORIGINAL_SECONDS)) ?? null;
      times.set(input, (performance.now() - start) / 1000);
      return runWith(output);
    };
    if ((await judge(task, largest, executeOriginal)).caughtBy !== 'nothing') {
      throw new StepError(`${file} is itself not accepted for ${task.id}.`);
    }

    const outcomes = [];
    for (const [i, mutant] of mutants.entries()) {
      const program = programs[i];
      if (!program) continue;
      const outcome = await judge(task, largest, async (input, spareSeconds) =>
        runWith(await program(input, spareSeconds + TIME_FACTOR * (times.get(input) ?? 0))),
      );
      outcomes.push({ ...mutant, ...outcome });
    }
    return outcomes;
  } finally {
    batch.close();
  }
}
