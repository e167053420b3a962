import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, SOLVED } from './support/app.js';
import { test } from './support/host.js';
import { launchOptions } from './support/launch.js';
import { SITE, serve } from './support/server.js';
import { fromTeacherPage } from './support/teacher.js';

// Loopback addresses count as secure, and a school's server does not.
const SCHOOL = 'school.test';
const args = [...launchOptions.args, `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`];
test.use({ launchOptions: { ...launchOptions, args: [...args, '--no-proxy-server'] } });

test('the zip works unpacked on a plain-http server', async ({ app, page, host }, info) => {
  const folder = info.outputPath('www');
  const files = unzipSync(readFileSync(join(SITE, '../seabattle-site.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  const server = await serve({ folder, base: '/battle/' });
  const address = server.url.replace('127.0.0.1', SCHOOL);

  for (const [problem, input, answer] of SOLVED) {
    await app.open(`?problem=${problem}`, address);
    await app.enter(input, answer);
  }
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.locator('.offline')).toBeEmpty();
  expect(await app.copied('Copy the output')).toBe('8\n');
  await app.fromMenu('Share a link');
  expect(await app.copied('Copy the link')).toContain(`${address}?problem=equation`);
  await app.closeDialog();
  await fromTeacherPage(app, 'Embed in a site');
  await host.show(await app.copied('Copy the code'));
  await expect(host.framed().badge).toHaveText('8');
  await server.close();
});
