// The review's state, with the real core.
import { expect, test } from 'vitest';
import { ReviewState } from '../../web/services/state/review-state.js';
import { realCore } from './support.js';

/** One ship of two cells in a row of five. The odds start at 25, 50, 50, 50 and 25%. */
const LOG = {
  rows: 1,
  columns: 5,
  touching: 'none',
  ships: [[0, 1].map((column) => [0, column])],
  shots: [4, 1, 2, 0].map((column) => [0, column]),
};

/** `onShot` is called before the core is asked for a shot. */
const watching = (onShot) => ({
  call(name, args, options) {
    if (name === 'reviewShot') onShot(args[1]);
    return realCore.call(name, args, options);
  },
});

test('each shot is set against the best, and the game is summed up', async () => {
  const review = new ReviewState(realCore, LOG);
  await review.resume();
  const { shots, summary } = review.state;
  expect(
    shots.map(({ chance, before, reply }) => [chance.percent, before.best.percent, reply]),
  ).toEqual([
    ['25.0', '50.0', 'miss'],
    ['66.7', '66.7', 'hit'],
    ['50.0', '50.0', 'miss'],
    ['100', '100', 'win'],
  ]);
  expect(summary).toMatchObject({ hits: 2, skillPercent: 91, luck: 'even', costliest: [0] });
  expect([summary.mean.percent, summary.bestMean.percent]).toEqual(['60.4', '66.7']);
});

test('the shot in view is worked out first, and none twice', async () => {
  const asked = [];
  const core = watching((shot) => asked.push(shot) === 1 && review.seek(3));
  const review = new ReviewState(core, LOG, 1);
  await review.resume();
  expect(asked).toEqual([1, 3, 0, 2]);
});

test('a suspended review goes on where it stopped', async () => {
  const asked = [];
  const core = watching((shot) => asked.push(shot) === 3 && review.suspend());
  const review = new ReviewState(core, LOG);
  await review.resume();
  expect(review.state).toMatchObject({ summary: undefined, error: undefined });
  await review.resume();
  expect(asked).toEqual([0, 1, 2, 2, 3]);
  expect(review.state.summary.hits).toBe(2);
});

test('a failure is reported, and cleared by another try', async () => {
  const core = { call: () => Promise.reject(new Error('offline')) };
  const review = new ReviewState(core, LOG);
  await review.resume();
  expect(review.state.error).toBeDefined();
  core.call = realCore.call.bind(realCore);
  await review.resume();
  expect(review.state).toMatchObject({ error: undefined, summary: { hits: 2 } });
});

test('the step stays between the first shot and the end', () => {
  const review = new ReviewState(realCore, LOG);
  const steps = [-1, 2, 9].map((step) => {
    review.seek(step);
    return review.state.step;
  });
  expect(steps).toEqual([0, 2, 4]);
});
