import { buildSite, buildWasm } from './lib/builds.js';
import { installPackages } from './lib/packages.js';
import { main, root } from './lib/run.js';

await main(async () => {
  installPackages();
  buildWasm();
  await buildSite();
  process.chdir(root);
  const { preview } = await import('vite');
  const server = await preview({
    mode: 'site',
    appType: 'mpa',
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
  });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  console.log(`\nSea Battle is at ${[...local, ...network].join(' and ')}`);
});
