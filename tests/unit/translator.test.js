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

test('an argument is formatted in its own place, and not where its digits first appear', async () => {
  await filesOf('one-more-ship').load();
  const args = { first: '12345', last: '123456', each: '1', total: '12345' };
  const message = { key: 'one-more-ship.walk.rows', args, english: '' };
  expect(spaced(en.message(message))).toBe('Rows 12345–123456: 1 way in each. So far: 12_345.');
  expect(spaced(ru.message(message))).toBe(
    'Ряды 12345–123456: в каждом 1 способ. Всего пока 12_345.',
  );
});

test('apart from grouped digits, the page’s English is the core’s', async () => {
  const messages = [];
  for (const { id: problem, opening: input } of await realCore.call('problems', [])) {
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
])('in Russian, %i takes “%s”', async (count, noun) => {
  await filesOf('last-boat').load();
  const { scene } = await realCore.call('solve', ['last-boat', '.'.repeat(count), 0]);
  expect(ru.messages(scene.summary)).toContain(`${count} ${noun} `);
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
