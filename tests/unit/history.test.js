import { expect, test } from 'vitest';
import { History } from '../../web/lib/history.js';

test('a new change drops what could be redone, and one that changes nothing is no step', () => {
  const history = new History({ text: 'a' });
  history.record({ text: 'b' });
  history.undo();
  history.record({ text: 'a' });
  expect(history.state.future).toEqual([{ text: 'b' }]);
  history.record({ text: 'c' });
  expect(history.state).toEqual({ past: [{ text: 'a' }], present: { text: 'c' }, future: [] });
});

test('the oldest steps go, past 500 steps or 100 million characters', () => {
  const history = new History({ text: '' });
  for (let step = 1; step <= 600; step++) history.record({ text: String(step) });
  expect([history.state.past.length, history.state.past[0]]).toEqual([500, { text: '100' }]);
  for (const letter of 'abcde') history.record({ text: letter.repeat(30_000_000) });
  expect(history.state.past.map(({ text }) => text[0])).toEqual(['b', 'c', 'd']);
});
