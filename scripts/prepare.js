// npm runs this before `npm pack`, and when the package is installed from git.
import { buildPackage } from './lib/builds.js';
import { main } from './lib/stages.js';

await main(buildPackage);
