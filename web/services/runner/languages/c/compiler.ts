import type { PackedFiles } from '../../protocol.js';
import { ClangCompiler, type Dialect } from '../cpp/clang.js';
import { C_FLAGS } from '../cpp/flags.js';

export const C: Dialect = {
  fileName: 'main.c',
  flagsFor: () => ({
    compile: [...C_FLAGS, '-include', '/include/prelude.h'],
    // For fixes.ts: a call of an undeclared function with the wrong type would link, and then trap.
    link: ['-Wl,--fatal-warnings'],
  }),
};

export default (files: PackedFiles) => ClangCompiler.start(files, C);
