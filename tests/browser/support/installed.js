import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/run.js';

/** Runs a program to its end, and gives what it printed. */
export const output = (cwd, [program, ...args], env = process.env) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Packs what is built. It packs a copy, as `prepare` would rebuild files that other tests read. */
export function packTarball(folder) {
  const copy = join(folder, 'packed');
  for (const path of ['dist/package', 'LICENSE', 'README.md']) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  return join(copy, JSON.parse(output(copy, ['npm', 'pack', '--json']))[0].filename);
}

/** Installs a tarball or a git URL in a new, empty project, and gives that project's folder. */
export function installIn(folder, source, env) {
  const project = join(folder, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  output(project, ['npm', 'install', '--no-audit', '--prefer-offline', source], env);
  return project;
}
