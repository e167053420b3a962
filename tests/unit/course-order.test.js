import { expect, test } from 'vitest';
import { inCourseOrder, nextProblem } from '../../web/services/progress/course-order.js';
import { realCore } from './support.js';

const problems = await realCore.call('problems', []);
const ordered = inCourseOrder(problems);
const required = ordered.filter(({ warmUp }) => !warmUp).map(({ id }) => id);
const next = (current, passed) => nextProblem(problems, current, (id) => passed.includes(id))?.id;

test('the course starts with the first page, never gets easier, and ends with the warm-ups', () => {
  expect(ordered[0]).toBe(problems[0]);
  const difficulties = ordered.slice(0, required.length).map(({ difficulty }) => difficulty);
  expect(difficulties).toEqual([...difficulties].sort());
  expect(ordered.slice(required.length).map(({ id }) => id)).toEqual(['two-circles', 'equation']);
});

test('the next problem skips passed ones, goes round, and never leads into the warm-ups', () => {
  const [first, second, third] = required;
  expect(next(undefined, [])).toBe(first);
  expect(next(first, [first, second])).toBe(third);
  expect(next(required.at(-1), [first])).toBe(second);
  expect(next(first, required)).toBeUndefined();
  expect(next('two-circles', [])).toBe('equation');
  expect(next('equation', [])).toBe(first);
});
