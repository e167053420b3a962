// The package as a user gets it, in an empty project outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { root } from '../../scripts/lib/run.js';
import { installIn, output, packTarball } from '../browser/support/installed.js';
import { folderWith } from './support.js';

const PROGRAM = `
import { createSeaBattle } from 'seabattle';
import 'seabattle/element';
const sb = await createSeaBattle();
process.stdout.write((await sb.solve('equation', 'x+1=9')).output);
`;

function assertUsable(project) {
  writeFileSync(join(project, 'program.js'), PROGRAM);
  assert.equal(output(project, [process.execPath, 'program.js']), '8\n');
  const installed = readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(installed, ['seabattle']);
  assert.ok(existsSync(join(project, 'node_modules/seabattle/dist/package/NOTICES.txt')));

  cpSync(join(root, 'tests/compatibility/consumer.ts'), join(project, 'typed.ts'));
  const tsc = [process.execPath, join(root, 'node_modules/.bin/tsc'), 'typed.ts', '--noEmit'];
  for (const modules of ['nodenext', 'esnext --moduleResolution bundler']) {
    const flags = `--strict --target es2022 --module ${modules}`.split(' ');
    assert.equal(output(project, [...tsc, ...flags]), '');
  }
}

test('the tarball works in Node with its types, and passes publint', async (t) => {
  const folder = folderWith(t);
  const tarball = packTarball(folder);
  assertUsable(installIn(folder, tarball));
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  assert.deepEqual((await publint({ pack, strict: true })).messages, []);
});

test('a git URL builds the same package', (t) => {
  const folder = folderWith(t);
  // A repository of the working tree, so that changes not yet committed are tested too.
  const repository = join(folder, 'repository');
  const files = output(root, ['git', 'ls-files', '-coz', '--exclude-standard']).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(repository, file));
  }
  // A git hook's variables would point these commands at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|INDEX|WORK)/.test(name)),
  );
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const command of ['init', 'add .', 'commit -m Test']) {
    output(repository, [...git, ...command.split(' ')], env);
  }
  assertUsable(installIn(folder, `git+${pathToFileURL(repository)}`, env));
});
