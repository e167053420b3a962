// `npm test` runs every suite, `npm test -- api browser` the named ones, and
// `npm test -- api FILTER` the tests of one file or of one name. `npm test -- --ci` runs the
// linters and the contests' tests beside the suites, so that they share one build.
import { lint } from './lib/linters.js';
import { StepError } from './lib/run.js';
import { main } from './lib/stages.js';
import { runContestTests, runSuites, SUITE_NAMES } from './lib/suites.js';

await main(() => {
  const words = process.argv.slice(2);
  if (words.join() === '--ci') {
    return Promise.all([runSuites(SUITE_NAMES), lint({ background: true }), runContestTests()]);
  }
  const isFiltered = words.length > 1 && !SUITE_NAMES.includes(words.at(-1) ?? '');
  const filter = isFiltered ? words.pop() : undefined;
  const unknown = words.find((name) => !SUITE_NAMES.includes(name));
  if (unknown) throw new StepError(`No suite "${unknown}". There are: ${SUITE_NAMES.join(', ')}.`);
  return runSuites(words.length > 0 ? words : SUITE_NAMES, filter);
});
