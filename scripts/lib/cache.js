// The per-user cache, which all checkouts share. An entry is named by the hash of all that went
// into it, and is never changed once it has that name. docs/building.md lists the entries.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

const { SEABATTLE_CACHE, XDG_CACHE_HOME } = process.env;

export const cacheRoot = resolve(
  SEABATTLE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'seabattle'),
);

/** @param {string | Uint8Array} content */
export const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 32);

/**
 * The path of an entry, whether or not it exists.
 * @param {string} kind
 * @param {(string | Uint8Array)[]} inputs
 */
export const cacheEntry = (kind, inputs) =>
  join(cacheRoot, kind, hashOf(inputs.map(hashOf).join()).slice(0, 20));

/**
 * The folder of an entry, which `fill` makes if it is missing.
 *
 * The folder is filled under a name of its own and then published by a symbolic link, which is
 * atomic. So two builds need no lock, and one that is killed leaves no half-made entry. It is not
 * renamed, because a conda environment holds its own absolute path.
 * @param {string} entry
 * @param {(folder: string) => Promise<unknown>} fill
 */
export async function cachedFolder(entry, fill) {
  if (!existsSync(entry)) {
    mkdirSync(dirname(entry), { recursive: true });
    const folder = mkdtempSync(`${entry}-`);
    try {
      await fill(folder);
      symlinkSync(basename(folder), entry);
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      // If it exists now, another build has published it first.
      if (!existsSync(entry)) throw error;
    }
  }
  return realpathSync(entry);
}
