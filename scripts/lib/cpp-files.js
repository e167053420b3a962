import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

const PATTERNS = ['*.cpp', '*.hpp', '*.c', '*.h'];

/** The C++ and C files to lint. The baseline stays byte for byte, for its timings to stay comparable. */
export const cppFiles = () =>
  execFileSync('git', ['ls-files', '-co', '--exclude-standard', ...PATTERNS], { cwd: root })
    .toString()
    .split('\n')
    .filter(
      (file) => file && existsSync(join(root, file)) && !file.startsWith('tests/bench/plain_'),
    );

/**
 * Whether a file is a model or a starter, which students read on phones and send to older judges.
 * @param {string} file
 */
export const isProgram = (file) => /^core\/(problems|variants)\/\w+\/programs\//.test(file);

/**
 * Whether a file is a source that a native compiler takes. Those of the page and of its tests are
 * for the page's own Clang.
 * @param {string} file
 */
export const isNative = (file) => file.endsWith('.cpp') && !/^(web|tests\/browser)\//.test(file);
