// Builds a student's program, and runs `seabattle judge` on it.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withCcache } from '../../scripts/lib/ccache.js';
import { nativeEnvironment } from '../../scripts/lib/toolchain.js';
import { EXTENSIONS } from '../problem-programs.js';
import { COMMAND, folderWith, python } from './support.js';

/** Far more than any right program takes on a busy machine. */
const SECONDS = 60;

const env = withCcache(nativeEnvironment([]), 'LAUNCHER');
const PYTHON = python();
const execute = promisify(execFile);

/** The command that runs `source`, for as long as the test `t` lasts. */
export async function commandFor(t, language, source, extraFlags = []) {
  const name = `program.${EXTENSIONS[language]}`;
  const folder = folderWith(t, { [name]: source });
  if (language === 'python') return [PYTHON, '-S', '-I', join(folder, name)];
  // As in the page, C++ has the library's bounds checks.
  const flags = language === 'c' ? ['-xc', '-std=c99'] : ['-std=c++17', '-D_GLIBCXX_ASSERTIONS'];
  const compiler = env.CXX ?? 'clang++';
  const [program, ...args] = env.LAUNCHER ? [env.LAUNCHER, compiler] : [compiler];
  await execute(program, [...args, ...flags, ...extraFlags, '-c', name], { env, cwd: folder });
  await execute(compiler, ['program.o', '-o', 'program'], { env, cwd: folder });
  return [join(folder, 'program')];
}

/** The judge's exit code, the different verdicts in its table, and all that it said. */
export async function judge(id, command, flags = []) {
  const options = ['--no-shrink', '--seconds', String(SECONDS), ...flags];
  const call = execute(COMMAND, ['judge', id, ...options, '--', ...command], {
    maxBuffer: 2 ** 26,
  });
  const { stdout, stderr } = await call.catch((failure) => failure);
  const rows = [...stdout.matchAll(/^\S+ +([A-Z]+) +\d+ ms/gm)];
  const verdicts = [...new Set(rows.map((row) => row[1]))];
  return { status: call.child.exitCode, verdicts, log: stdout + stderr };
}
