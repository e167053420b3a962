import { join, resolve } from 'node:path';
import { cacheRoot } from './cache.js';
import { findProgram, root } from './run.js';

/**
 * The environment with ccache set up, if it has ccache.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} variable The one that names the compiler's launcher.
 * @returns {NodeJS.ProcessEnv}
 */
export function withCcache(env, variable) {
  const ccache = findProgram('ccache', env);
  if (!ccache) return env;
  return {
    ...env,
    [variable]: ccache,
    CCACHE_DIR: join(cacheRoot, 'ccache'),
    CCACHE_MAXSIZE: '2G',
    // Paths under this folder are hashed as relative ones, so that checkouts share results.
    CCACHE_BASEDIR: resolve(root),
  };
}
