// A student's folder: the unpacked tests, and programs built by Free Pascal.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';

export const BOAT = new URL('boat.pas', import.meta.url);

/** Its name has what a careless script would trip over. */
export const makeFolder = () => mkdtempSync(join(tmpdir(), 'Мои задачи (7 & 8) '));

/** `files` holds pairs of a path and its content. */
export function writeFiles(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Copies boat.pas to `path`, and builds it there. */
export function compileBoat(path, flags = []) {
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(BOAT, path);
  execFileSync('fpc', [...flags, basename(path)], { cwd: dirname(path) });
}
