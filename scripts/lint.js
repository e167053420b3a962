// Formatters, linters and the type checker. With --fix, formats and stops there.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildWasm } from './lib/builds.js';
import { installPackages } from './lib/packages.js';
import { announce, main, root, run, runPackage } from './lib/run.js';
import { nativeEnvironment, wasmEnvironment } from './lib/toolchain.js';

// The baseline must stay byte for byte as it is, for its timings to stay comparable.
const cppFiles = () =>
  execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.cpp', '*.hpp'], { cwd: root })
    .toString()
    .split('\n')
    .filter((file) => file && existsSync(join(root, file)) && !file.endsWith('plain_count.cpp'));

/**
 * Whether a file is a model or a starter, which students read on phones and send to older judges.
 * @param {string} file
 */
const isProgram = (file) => /^core\/problems\/\w+\/programs\//.test(file);

/**
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} env
 */
function clangFormat(flags, env) {
  const files = cppFiles();
  const narrow = '--style={BasedOnStyle: InheritParentConfig, ColumnLimit: 64}';
  run('clang-format', [...flags, ...files.filter((file) => !isProgram(file))], { env });
  run('clang-format', [...flags, narrow, ...files.filter(isProgram)], { env });
}

/**
 * @param {string[]} files
 * @param {string[]} flags
 * @param {NodeJS.ProcessEnv} env
 */
function tidy(files, flags, env) {
  const xargs = ['-P', String(availableParallelism()), '-I{}'];
  // Following every call into the standard library would take the analyzer minutes.
  const shallow = ['-Xclang', '-analyzer-config', '-Xclang', 'mode=shallow'];
  const compile = ['-std=c++20', '-Wall', '-Wextra', '-Icore', ...shallow, ...flags];
  run('xargs', [...xargs, 'clang-tidy', '--quiet', '{}', '--', ...compile], {
    env,
    input: files.join('\n'),
    // Findings go to standard output. The other stream counts those hidden in system headers.
    stdio: ['pipe', 'inherit', 'ignore'],
  });
}

await main(() => {
  installPackages();
  const env = nativeEnvironment(['clang-format', 'clang-tidy', 'ruff', 'actionlint']);
  if (process.argv.includes('--fix')) {
    clangFormat(['-i'], env);
    run('ruff', ['format'], { env });
    run('ruff', ['check', '--fix'], { env });
    runPackage('biome', ['check', '--write']);
    return;
  }

  announce('Formatting, Ruff, Biome, TypeScript and actionlint');
  clangFormat(['--dry-run', '--Werror'], env);
  run('ruff', ['format', '--check'], { env });
  run('ruff', ['check'], { env });
  runPackage('biome', ['ci', '--error-on-warnings']);
  runPackage('tsc', []);
  run('actionlint', [], { env });

  announce('clang-tidy');
  // Given a configuration that it cannot read, clang-tidy would pass on its default checks.
  run('clang-tidy', ['--config-file=.clang-tidy', '--verify-config'], { env });
  const sources = cppFiles().filter((file) => file.endsWith('.cpp'));
  const bindings = sources.filter((file) => file.startsWith('wasm/'));
  const cache = execFileSync('em-config', ['CACHE'], { env: wasmEnvironment() }).toString().trim();
  if (!existsSync(join(cache, 'sysroot/include'))) buildWasm();
  tidy(
    bindings,
    [
      '--target=wasm32-unknown-emscripten',
      `--sysroot=${cache}/sysroot`,
      `-isystem${cache}/sysroot/include/c++/v1`,
      `-isystem${cache}/sysroot/include/compat`,
    ],
    env,
  );
  tidy(sources.filter(isProgram), ['-std=c++17'], env);
  tidy(
    sources.filter((file) => !bindings.includes(file) && !isProgram(file)),
    ['-Itests/core', '-isystem.toolchain/env/include', '-DSEABATTLE_VERSION=""'],
    env,
  );
});
