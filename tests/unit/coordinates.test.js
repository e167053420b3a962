import { expect, test } from 'vitest';
import { Translator } from '../../web/lib/translator.js';
import { cellName } from '../../web/ui/board/coordinates.js';

test.each([
  ['en', [6, 7], 'H7'],
  ['en', [0, 26], 'AA1'],
  ['ru', [9, 9], 'К10'],
  ['ru', [6, 7], 'З-7'],
  ['kk', [0, 13], 'О-1'],
])('in %s, the cell %j is %s', (locale, cell, name) => {
  expect(cellName(Translator.for(locale), cell)).toBe(name);
});
