import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problemIds } from '../../scripts/lib/texts.js';
import { programOf } from '../../web/features/program/problem-programs.js';
import { Translator } from '../../web/lib/translator.js';
import {
  LANGUAGES,
  languageOfFile,
  RUNTIME_IDS,
  runtimeName,
} from '../../web/services/runner/languages/index.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { findOddCharacters, fixTypography } from '../../web/ui/editor/typography.js';

test.each(Object.entries(LANGUAGES))(
  '%s has its files, models and starters',
  async (key, { id, kind, runtime }) => {
    expect(key).toBe(id);
    const folder = new URL(`../../web/services/runner/languages/${id}/`, import.meta.url);
    const files = [`../${runtime}/pack.js`, kind === 'compiled' ? 'compiler.ts' : 'interpreter.ts'];
    expect(files.filter((name) => !existsSync(new URL(name, folder)))).toEqual([]);
    for (const problem of problemIds()) {
      await filesOf(problem).load();
      expect(programOf(Translator.for('en'), problem, 'model', id).code, problem).not.toBe('');
      expect(programOf(Translator.for('en'), problem, 'starter', id).code, problem).toContain(
        'TODO',
      );
    }
  },
);

test('typographic characters are fixed, except in comments and strings', () => {
  const python = 'if\u00a0a – 1:\u200b print(“#…”, "«да»", ‘x’)  # «так» — it’s';
  expect(findOddCharacters(python, LANGUAGES.python.comments)).toHaveLength(8);
  expect(fixTypography(python, LANGUAGES.python.comments)).toBe(
    'if a - 1: print("#...", "«да»", \'x\')  # «так» — it’s',
  );
  expect(fixTypography('#define A – /* – */ i— // –', LANGUAGES.cpp.comments)).toBe(
    '#define A - /* – */ i-- // –',
  );
});

test('a file’s name tells its language, and C shares the download of C++', () => {
  expect(['A.C', 'a.cpp', 'a.c++', 'a.cs'].map(languageOfFile)).toEqual([
    'c',
    'cpp',
    'cpp',
    undefined,
  ]);
  expect(RUNTIME_IDS.map(runtimeName)).toEqual(['Python', 'C++, C']);
});

test.each([
  ['long a;', 'long'],
  ['unsigned long int a;', 'long'],
  ['long long a; long b;', 'long'],
  ['vector<long> a;', 'long'],
  ['x = 1L << 40;', 'long'],
  ['x = 0xFFul;', 'long'],
  ['printf("%5ld", a);', 'long'],
  ['__builtin_popcountl(a);', 'long'],
  ['a = LONG_MAX;', 'long'],
  ["a = 1'000; long b; c = 2'000;", 'long'],
  ['std::size_t a;', 'size'],
  ['printf("%zu", a);', 'size'],
  ['long long a; long double b; double long c; long unsigned int long d;', undefined],
  ['long /* and */ long a = 1LL + 2ull + 1.5L + 1e9L + LLONG_MAX;', undefined],
  ['// long\n/* size_t */ puts("long size_t %lld %lf %%ld"); R"x(")long)x";', undefined],
  ['int longest, my_size_t; __builtin_popcountll(a); __builtin_ceil(a);', undefined],
])('the 32-bit type in `%s` is %s', (code, type) => {
  expect(LANGUAGES.cpp.portabilityNotes(code)).toEqual(
    type ? [{ key: `portability.${type}`, lines: [1] }] : [],
  );
});

test('a note on a 32-bit type names each of its lines once', () => {
  const code = '/* long\n*/ long a, b = 1L;\nsize_t c;\nlong\nlong d;\r\nlong e;';
  expect(LANGUAGES.c.portabilityNotes(code)).toEqual([
    { key: 'portability.long', lines: [2, 6] },
    { key: 'portability.size', lines: [3] },
  ]);
});
