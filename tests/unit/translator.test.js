import { expect, test } from 'vitest';
import { Translator } from '../../web/lib/translator.js';
import { filesOf } from '../../web/services/texts/problem-files.js';
import { realCore } from './support.js';

const [en, ru, kk] = ['en', 'ru', 'kk'].map(Translator.for);
const spaced = (text) => text.replaceAll('\u202F', '_');

test.each([
  ['1925', '1925'],
  ['12345', '12_345'],
  ['1855545978831780123456', '1_855_545_978_831_780_123_456'],
  ['2020 617 1925', '2020 617 1925'],
  ['20200 617 19250', '20200 617 19250'],
  ['NO', 'NO'],
])('the answer %s is shown as %s', (answer, shown) => {
  expect([en, ru, kk].map((t) => spaced(t.number(answer)))).toEqual([shown, shown, shown]);
});

test('a fraction has the locale’s mark, and keeps its digits', () => {
  expect([en, ru, kk].map((t) => t.number('8.0'))).toEqual(['8.0', '8,0', '8,0']);
  expect([en, ru, kk].map((t) => t.number('<0.1'))).toEqual(['<0.1', '<0,1', '<0,1']);
});

test('an argument is formatted in its own place, and not where its digits first appear', () => {
  Translator.addTexts({ ru: { 'test.rows': 'Ряды {first}–{last}: всего {total}.' } });
  const args = { first: '12345', last: '123456', total: '12345' };
  expect(spaced(ru.text('test.rows', args))).toBe('Ряды 12345–123456: всего 12_345.');
});

test('apart from grouped digits, the page’s English is the core’s', async () => {
  const messages = [];
  for (const { id: problem, opening: input } of await realCore.call('problems', [])) {
    await filesOf(problem).load();
    for (const request of [{ trace: true }, { output: '0' }, { output: 'x' }, { input: '"?' }]) {
      const view = await realCore.call('view', [{ problem, input, part: 0, ...request }]);
      const { summary = [], marks = [], steps = [] } = view.solution?.scene ?? {};
      const remarks = [view.error, view.judgement?.reason].filter(Boolean);
      messages.push(...summary, ...[...marks, ...steps].map(({ message }) => message));
      messages.push(...remarks.map(({ cause }) => cause));
    }
  }
  expect(messages.filter(({ args }) => Object.keys(args).length > 0).length).toBeGreaterThan(100);
  expect(messages.map((message) => en.message(message).replaceAll('\u202F', ''))).toEqual(
    messages.map(({ english }) => english),
  );
});

test.each([
  [1, 'клетка'],
  [2, 'клетки'],
  [5, 'клеток'],
  [11, 'клеток'],
  [21, 'клетка'],
  [1002, 'клетки'],
])('in Russian, %i takes “%s”', (count, noun) => {
  expect(ru.text('overview.row', { count })).toContain(`${count} ${noun}.`);
});

test.each([
  [1, 1, 'Не хватает 1 однопалубного корабля.'],
  [2, 3, 'Не хватает 2 трёхпалубных кораблей.'],
  [11, 10, 'Не хватает 11 десятипалубных кораблей.'],
  [21, 11, 'Не хватает 21 11-палубного корабля.'],
])('in Russian, %i missing ships of %i cells are named by their decks', (missing, size, text) => {
  expect(ru.message({ key: 'missing-ship', args: { missing, size }, english: '' })).toBe(text);
});

test('a prefix that starts a text has a capital', () => {
  const message = { key: 'cell-ship', args: { size: '4' }, english: '' };
  expect(ru.message(message)).toBe('Четырёхпалубный корабль.');
});

test('a Kazakh date has no Russian name of a month', () => {
  const noon = new Date(2027, 0, 15, 12).getTime();
  expect(Translator.for('ru').dateTime(noon)).toContain('янв');
  expect(Translator.for('kk').dateTime(noon)).toBe('15.01.2027, 12:00');
});
