// npm runs this before `npm pack`, and when the package is installed from git.
import { buildPackage, buildWasm } from './lib/builds.js';
import { main } from './lib/run.js';

await main(() => {
  buildWasm();
  buildPackage();
});
