import { cppFiles, isProgram } from './cpp-files.js';
import { installPackages } from './packages.js';
import { run, runPackage } from './run.js';
import { stage } from './stages.js';
import { tidy } from './tidy.js';
import { installToolchain, toolEnvironment } from './toolchain.js';

async function installLinters() {
  await Promise.all([installPackages(), installToolchain()]);
  return toolEnvironment(['clang-format', 'ruff', 'actionlint']);
}

/**
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} env
 */
async function clangFormat(flags, env) {
  const files = cppFiles();
  const narrow = '--style={BasedOnStyle: InheritParentConfig, ColumnLimit: 64}';
  await run('clang-format', [...flags, ...files.filter((file) => !isProgram(file))], { env });
  await run('clang-format', [...flags, narrow, ...files.filter(isProgram)], { env });
}

export async function format() {
  const env = await installLinters();
  await clangFormat(['-i'], env);
  await run('ruff', ['format'], { env });
  await run('ruff', ['check', '--fix'], { env });
  await runPackage('biome', ['check', '--write']);
}

export async function lint({ background = false } = {}) {
  const env = await installLinters();
  await stage('Formatting, Ruff, Biome, TypeScript, the layers and actionlint', () =>
    Promise.all([
      clangFormat(['--dry-run', '--Werror'], env),
      run('ruff', ['format', '--check'], { env }),
      run('ruff', ['check'], { env }),
      runPackage('biome', ['ci', '--error-on-warnings', '--colors=off']),
      runPackage('tsc', []),
      runPackage('depcruise', ['web', 'wasm']),
      run('actionlint', [], { env }),
    ]),
  );
  await tidy({ background });
}
