import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/lib/run.js';
import { solvableIds } from '../../scripts/lib/texts.js';
import { nativeEnvironment } from '../../scripts/lib/toolchain.js';

export const FIELD = '4 4\n****\n**..\n*...\n*...\n';
export const IDS = solvableIds();
export const COMMAND = join(root, 'build/native/seabattle');

/** Runs the native command. `options` are those of `spawnSync`. */
export function seabattle(args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(COMMAND, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  });
  // A command that refuses its arguments may exit before its input has been written.
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr };
}

/** A folder of `files`, by path, that lasts as long as the test `t`. */
export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'seabattle-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Python's own path. The name on the PATH may be a version manager's script, which starts slowly. */
export const python = () =>
  execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], {
    env: nativeEnvironment(['python3']),
    encoding: 'utf8',
  }).trim();
