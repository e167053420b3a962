import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problemIds } from '../../scripts/lib/texts.js';
import { programOf } from '../../web/features/program/code-draft.js';
import { LANGUAGES } from '../../web/services/runner/languages/index.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { findOddCharacters, fixTypography } from '../../web/ui/editor/typography.js';

test.each(Object.entries(LANGUAGES))(
  '%s has its files, models and starters',
  async (key, { id, kind }) => {
    expect(key).toBe(id);
    const folder = new URL(`../../web/services/runner/languages/${id}/`, import.meta.url);
    const files = ['pack.js', kind === 'compiled' ? 'compiler.ts' : 'interpreter.ts'];
    expect(files.filter((name) => !existsSync(new URL(name, folder)))).toEqual([]);
    for (const problem of problemIds()) {
      await filesOf(problem).load();
      expect(programOf(problem, 'model', id), problem).not.toBe('');
      expect(programOf(problem, 'starter', id), problem).toContain('TODO');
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
