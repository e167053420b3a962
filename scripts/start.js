import { buildSite } from './lib/builds.js';
import { root } from './lib/run.js';
import { main } from './lib/stages.js';

async function serve() {
  process.chdir(root);
  const { preview } = await import('vite');
  const server = await preview({
    mode: 'site',
    appType: 'mpa',
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
  });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  console.log(`\nSea Battle is at ${[...local, ...network].join(' and ')}`);
}

await main(buildSite);
if (!process.exitCode) await serve();
