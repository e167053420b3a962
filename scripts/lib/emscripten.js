import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachedFolder, cacheEntry } from './cache.js';
import { findProgram, root, run } from './run.js';
import { once, stage } from './stages.js';
import { installEmscripten, toolEnvironment } from './toolchain.js';

export const LIBRARY_SCRIPT = 'scripts/emscripten_libraries.py';

/** The folder of the Emscripten in use, once it is installed. */
export const emscriptenFolder = () =>
  dirname(realpathSync(findProgram('emcc', toolEnvironment(['emcc'])) ?? ''));

/** An environment with Emscripten, whose EM_CACHE holds the system libraries ready built. */
export const emscriptenEnvironment = once(async () => {
  await installEmscripten();
  const env = toolEnvironment(['emcc', 'python3', 'cmake', 'ninja']);
  const emscripten = emscriptenFolder();
  const entry = cacheEntry('emscripten', [emscripten, readFileSync(join(root, LIBRARY_SCRIPT))]);
  const folder = await cachedFolder(entry, (EM_CACHE) =>
    stage('Building Emscripten’s system libraries (once)', () =>
      run('python3', [LIBRARY_SCRIPT], {
        env: { ...env, EM_CACHE, PYTHONPATH: emscripten },
        show: 'on-failure',
      }),
    ),
  );
  return { ...env, EM_CACHE: folder };
});
