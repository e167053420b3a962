import type { PackedFiles } from '../../protocol.js';
import { ClangCompiler, type Dialect } from './clang.js';
import { CPP_FLAGS, usingPrecompiled } from './flags.js';
import { tokenize } from './tokens.js';

/** Each serves only a program that includes it: no other must get names that it did not ask for. */
const PRECOMPILED: [include: RegExp, file: string][] = [
  [/^[ \t]*#[ \t]*include[ \t]*[<"]bits\/(std|ext)c\+\+\.h[>"]/m, 'everything.pch'],
  [/^[ \t]*#[ \t]*include[ \t]*[<"]iostream[>"]/m, 'iostream.pch'],
];

/** It brings in all of <iostream>, so only a program that needs it gets it. */
const UNSYNCED = ['unsynced.o', '-Wl,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb'];

export const CPP: Dialect = {
  fileName: 'main.cpp',
  flagsFor(source) {
    const [, precompiled] = PRECOMPILED.find(([include]) => include.test(source)) ?? [];
    const header = precompiled ? usingPrecompiled(precompiled) : ['-include', '/include/prelude.h'];
    const words = new Set(tokenize(source).map(({ text }) => text));
    const link = ['exceptions.o', ...(words.has('sync_with_stdio') ? UNSYNCED : [])];
    // With no `catch`, an exception ends the program where it is thrown, and nothing is unwound.
    return words.has('catch')
      ? {
          compile: [...CPP_FLAGS, ...header],
          link: [...link, 'unwind.o', '-Wl,--wrap=__main_void'],
        }
      : { compile: [...CPP_FLAGS, ...header, '-fignore-exceptions'], link };
  },
};

export default (files: PackedFiles) => ClangCompiler.start(files, CPP);
