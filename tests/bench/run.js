// `npm run bench` prints the tables of docs/performance.md; `npm run bench -- page` prints one group.
import { cpus } from 'node:os';
import { buildAll } from '../../scripts/lib/builds.js';
import { provideChromium } from '../../scripts/lib/chromium.js';
import { run, StepError } from '../../scripts/lib/run.js';
import { main } from '../../scripts/lib/stages.js';

const GROUPS = [
  'engine',
  'reach',
  'estimate',
  'sampling',
  'next-shot',
  'solitaire',
  'solvers',
  'puzzles',
  'page',
  'class',
];

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : GROUPS;
  const unknown = names.find((name) => !GROUPS.includes(name));
  if (unknown) throw new StepError(`No group "${unknown}". There are: ${GROUPS.join(', ')}.`);
  await buildAll();
  if (['page', 'next-shot', 'class'].some((name) => names.includes(name))) await provideChromium();
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  // Each in a new process: a child of this large one would start slowly and inherit its peak memory.
  for (const name of names)
    await run(process.execPath, [`tests/bench/${name}.js`], { show: 'live' });
});
