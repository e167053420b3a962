// How the class table is kept.
import { expect, test, vi } from 'vitest';
import { boat, compile, judged, openTable, shown } from './class-support.js';
import { sample } from './support.js';

test('a stored table of version 1 opens whole', async () => {
  const entries = Object.entries(JSON.parse(sample('class-v1.json')));
  for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  const classroom = await openTable();
  const stored = (kind) =>
    entries.filter(([key]) => key.includes(kind)).map(([, { version: _, ...value }]) => value);
  const { files, settings } = classroom.store;
  expect([files, [settings]]).toEqual([stored(':file:'), stored(':settings')]);
  expect(classroom.store.marksOf('a')).toEqual(stored(':marks:')[0].marks);
  expect(shown(classroom)).toEqual([
    ['Anna Kim', '70', '80°'],
    ['Boris Li', '', ''],
  ]);
});

test('judging that is stopped goes on after a reload, with the same tests', async () => {
  const first = await openTable({
    compile(source) {
      if (source.code === 'zero') first.judge.stop();
      return compile(source);
    },
  });
  await first.add([boat('A', 'right'), boat('B', 'zero')]);
  await first.judgeAll();
  const counted = vi.fn(compile);
  const second = await openTable({ compile: counted });
  expect(shown(second).join(' ')).toBe('A,100 B,…');
  await second.judgeAll();
  expect([shown(second).join(' '), counted.mock.calls.length]).toEqual(['A,100 B,0', 1]);
});

test('two tabs keep each other’s files, and a removed file gets no mark', async () => {
  const [one, other] = [await openTable(), await openTable()];
  await one.add([boat('A', 'right'), boat('C', 'zero')]);
  await one.judgeAll();
  await other.add([boat('B', 'small')]);
  one.remove(one.store.files.filter(({ name }) => name === 'B'));
  await other.add([boat('D', 'right')]);
  await other.judgeAll();
  expect(shown(await openTable()).join(' ')).toBe('A,100 C,0 D,100');
  expect(Object.keys(localStorage).filter((key) => key.includes(':marks:'))).toHaveLength(3);
});

test('removing a file and clearing the table are undone, marks and all', async () => {
  const classroom = await judged([boat('A', 'zero'), boat('B', 'right')]);
  classroom.remove(classroom.rows[0].files);
  classroom.clear();
  expect(Object.keys(localStorage)).toEqual(['seabattle:class:settings']);
  classroom.undoRemoval();
  expect(shown(classroom).join(' ')).toBe('B,100');
  classroom.undoRemoval();
  expect(shown(classroom).join(' ')).toBe('A,0 B,100');
});

test('a new table has a new seed, and marks from the old one are judged again', async () => {
  const classroom = await judged([boat('A', 'right')]);
  const { seed } = classroom.store.settings;
  classroom.clear();
  await classroom.add([boat('B', 'right')]);
  await classroom.judgeAll();
  classroom.undoRemoval();
  expect(classroom.store.settings.seed).not.toBe(seed);
  expect(shown(classroom).join(' ')).toBe('A,… B,100');
});

test('with storage full or not in use, the table works and knows that it is not kept', async () => {
  const forgetful = await judged([boat('__proto__', 'right')], { remember: false });
  expect(Object.keys(localStorage)).toEqual([]);
  const setItem = () => {
    throw new Error('full');
  };
  Object.defineProperty(localStorage, 'setItem', { value: setItem });
  const full = await judged([boat('__proto__', 'right')]);
  for (const classroom of [forgetful, full])
    expect([shown(classroom), classroom.store.isUnsaved]).toEqual([[['__proto__', '100']], true]);
});
