// Mutation testing of the problems' tests; see docs/adding-a-problem.md.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWasmModule } from './lib/cmake.js';
import { installPackages } from './lib/packages.js';
import { StepError } from './lib/run.js';
import { main } from './lib/stages.js';
import { solvableIds } from './lib/texts.js';
import { modelFiles, otherSolutionFiles } from './mutation/programs.js';

const USAGE = 'Usage: node scripts/mutate.js [--largest] [--survivors] [ID [PROGRAM.py|.cpp…]]';
const FLAG = /** @type {const} */ ({ type: 'boolean', default: false });

function readArguments() {
  try {
    return parseArgs({ options: { largest: FLAG, survivors: FLAG }, allowPositionals: true });
  } catch {
    throw new StepError(USAGE);
  }
}

await main(async () => {
  const { values, positionals } = readArguments();
  const [chosen, ...files] = positionals;
  if (chosen && !solvableIds().includes(chosen)) throw new StepError(USAGE);
  await Promise.all([installPackages(), buildWasmModule()]);
  // Loaded late, as it imports packages that may have just been installed.
  const { judgeMutants, loadCore } = await import('./mutation/judge.js');
  const core = await loadCore();

  let gaps = 0;
  for (const id of chosen ? [chosen] : solvableIds()) {
    const ours = [...modelFiles(id), ...(values.largest ? [] : otherSolutionFiles(id))];
    for (const file of files.length > 0 ? files : ours) {
      const outcomes = await judgeMutants({ core, id, withLargest: values.largest }, file);
      const by = (/** @type {string} */ what) => outcomes.filter((each) => each.caughtBy === what);
      const counts = ['small', 'largest', 'random', 'nothing'].map(
        (what) => `${what} ${by(what).length}`,
      );
      console.log(
        `${id}, ${basename(file)}: ${outcomes.length} mutants, caught by ${counts.join(', ')}`,
      );
      for (const { description, input } of by('random')) {
        console.log(`  gap, ${description}\n    fails on ${JSON.stringify(input)}`);
      }
      for (const { description } of values.survivors ? by('nothing') : []) {
        console.log(`  survivor, ${description}`);
      }
      gaps += by('random').length;
    }
  }
  if (gaps > 0) throw new StepError(`${gaps} mutants pass the tests and fail a random input.`);
});
