import { buildAll } from './lib/builds.js';
import { main } from './lib/stages.js';

await main(buildAll);
