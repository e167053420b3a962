import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder, cacheEntry } from './cache.js';
import { findProgram, root, run } from './run.js';
import { stage } from './stages.js';

export const INSTALL_ADVICE =
  'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and run this again.';

/**
 * A conda environment in the per-user cache.
 * @param {string} kind Its folder in the cache.
 * @param {string} file Its specification, from the checkout's root.
 */
export function condaEnvironment(kind, file) {
  const path = join(root, file);
  const spec = readFileSync(path, 'utf8');
  const entry = cacheEntry(kind, [spec.replace(/^ *#.*\n/gm, '')]);
  const prefix = join(entry, 'env');
  return {
    spec,
    prefix,

    /**
     * Resolves to its real path, or to undefined if it is missing and nothing can install it.
     * @param {string} name What to call it in the log.
     */
    async install(name) {
      const manager = ['micromamba', 'mamba', 'conda'].find((program) => findProgram(program));
      if (manager) {
        const create = manager === 'micromamba' ? ['create'] : ['env', 'create'];
        const env = { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' };
        await cachedFolder(entry, (folder) =>
          stage(`Installing ${name} with ${manager}, once`, () =>
            run(manager, [...create, '--quiet', '--prefix', join(folder, 'env'), '--file', path], {
              env,
            }),
          ),
        );
      }
      return existsSync(prefix) ? realpathSync(prefix) : undefined;
    },
  };
}
