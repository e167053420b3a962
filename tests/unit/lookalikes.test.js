import { expect, test } from 'vitest';
import { LANGUAGES } from '../../web/services/runner/languages/index.js';
import { findLookalikes, fixLookalikes, offsetsOf } from '../../web/ui/editor/lookalikes.js';

// In each case the letters that must be marked stand in ‹›.
test.each([
  ['python', '‹с›ount = 0', 'count = 0'],
  ['python', 'pr‹і›nt(‹һ›eight)', 'print(height)'],
  ['python', 'x = 1\nprint(‹х›)', 'x = 1\nprint(x)'],
  ['python', 'max_‹х› = row‹С› + ‹со›l', 'max_x = rowC + col'],
  ['python', '‹сор›y(‹МА›X)', 'copy(MAX)'],
  ['python', 'count‹ы› = 1', 'countы = 1'],
  ['python', 'print("😀", ‹а›ns)', 'print("😀", ans)'],
  ['cpp', "int a = 1'000, ‹с›nt;", "int a = 1'000, cnt;"],
  ['cpp', '#include <iostr‹е›am>', '#include <iostream>'],
  ['c', 'int c; /* */ ‹с›++;', 'int c; /* */ c++;'],
])('%s: %s', (language, marked, fixed) => {
  const { comments } = LANGUAGES[language];
  const code = marked.replace(/[‹›]/g, '');
  const offsets = offsetsOf(findLookalikes(code, comments));
  const found = code.split('').map((letter, i) => (offsets.includes(i) ? `‹${letter}›` : letter));
  expect(found.join('').replaceAll('›‹', '')).toBe(marked);
  expect(fixLookalikes(code, comments)).toBe(fixed);
});

test.each([
  ['python', 'ответ = 0; қатар = ответ'],
  ['python', 'с = 1; print(с)'],
  ['python', 'с = 1  # c\nprint("c")'],
  ['python', 'max_длина = countРяд + длинаX'],
  ['python', 'c = "сount" + \'с\' + "\\nс"  # сount'],
  ['python', '"""\nсount\n"""'],
  ['python', 'c = print("играю с'],
  ['cpp', "// сount\n/* сount\nсount */ char c = 'с';"],
  ['cpp', 'auto s = R"(\nсount "\nсount)";'],
])('%s: nothing is marked in %s', (language, code) => {
  expect(findLookalikes(code, LANGUAGES[language].comments)).toEqual([]);
});
