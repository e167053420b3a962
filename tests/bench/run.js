// `npm run bench` prints the tables of docs/performance.md; `npm run bench -- page` prints one group.
import { cpus } from 'node:os';
import { buildAll } from '../../scripts/lib/builds.js';
import { provideChromium } from '../../scripts/lib/chromium.js';
import { StepError } from '../../scripts/lib/run.js';
import { main } from '../../scripts/lib/stages.js';

// Loaded late, as they import what is yet to be installed and built.
const groups = {
  engine: async () => (await import('./engine.js')).benchEngine(),
  solvers: async () => (await import('./solvers.js')).benchSolvers(),
  async page() {
    await provideChromium();
    await (await import('./page.js')).benchPage();
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
  const unknown = names.find((name) => !Object.hasOwn(groups, name));
  if (unknown) throw new StepError(`No group "${unknown}". There are: ${Object.keys(groups)}.`);
  await buildAll();
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const name of names) await groups[name]();
});
