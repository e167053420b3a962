import { buildAll } from './lib/builds.js';
import { installPackages } from './lib/packages.js';
import { main } from './lib/run.js';

await main(async () => {
  installPackages();
  await buildAll();
});
