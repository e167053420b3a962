import type { PackedFiles } from '../../protocol.js';
import { ClangCompiler, type Dialect } from './clang.js';
import { CPP_FLAGS, usingPrecompiled } from './flags.js';
import { tokenize } from './tokens.js';

/** Each serves only a program that includes it: no other must get names that it did not ask for. */
const PRECOMPILED: [include: RegExp, file: string][] = [
  [/^[ \t]*#[ \t]*include[ \t]*[<"]bits\/(std|ext)c\+\+\.h[>"]/m, 'everything.pch'],
  [/^[ \t]*#[ \t]*include[ \t]*[<"]iostream[>"]/m, 'iostream.pch'],
];

export const CPP: Dialect = {
  fileName: 'main.cpp',
  flagsFor(source) {
    const [, precompiled] = PRECOMPILED.find(([include]) => include.test(source)) ?? [];
    const header = precompiled ? usingPrecompiled(precompiled) : ['-include', '/include/prelude.h'];
    // With no `catch`, an exception ends the program where it is thrown, and nothing is unwound.
    return tokenize(source).some(({ text }) => text === 'catch')
      ? {
          compile: [...CPP_FLAGS, ...header],
          link: ['exceptions.o', 'unwind.o', '-Wl,--wrap=__main_void'],
        }
      : { compile: [...CPP_FLAGS, ...header, '-fignore-exceptions'], link: ['exceptions.o'] };
  },
};

export default (files: PackedFiles) => ClangCompiler.start(files, CPP);
