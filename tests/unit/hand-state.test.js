// The boards to solve by hand, over the real core.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { HandState } from '../../web/features/by-hand/hand-state.js';
import { startApp } from './support.js';

async function openHand(problem) {
  const { app, core, board } = await startApp({ problem });
  const start = async () => {
    const hand = new HandState(problem, core, app.progress);
    await hand.start();
    return hand;
  };
  return { app, core, board, start, hand: await start() };
}

const press = (hand, ...cells) => hand.tap(cells, {});

async function resultOf(hand) {
  await hand.check();
  return hand.view.result;
}

test('only a right answer counts, and the next visit opens the first unsolved board', async () => {
  const { app, hand, start } = await openHand('largest-ship');
  await hand.type('seven');
  assert.equal(await resultOf(hand), 'malformed');
  assert.equal(hand.attempt.hasBeenWrong, false);
  await hand.type('7');
  assert.equal(hand.view.result, undefined);
  assert.equal(await resultOf(hand), 'wrong');
  assert.equal(hand.attempt.hasBeenWrong, true);
  await hand.reveal();
  const [answer] = hand.view.answer;
  assert.deepEqual(app.progress.solvedByHand('largest-ship'), []);

  await hand.open(0);
  await hand.type(answer);
  assert.equal(await resultOf(hand), 'right');
  assert.deepEqual(app.progress.solvedByHand('largest-ship'), [0]);
  assert.equal(app.progress.standing('largest-ship'), 'new');
  assert.equal((await start()).state.index, 1);
});

test('taps are counted until a number is typed, and again after the next tap', async () => {
  const { hand } = await openHand('last-boat');
  await Promise.all([press(hand, [1, 1]), press(hand, [0, 1]), press(hand, [0, 1])]);
  assert.equal(hand.view.tapped, '1');
  await hand.type('3');
  assert.equal(await resultOf(hand), 'wrong');
  await press(hand, [1, 0]);
  await press(hand, [1, 0]);
  assert.equal(await resultOf(hand), 'right');
  await press(hand, [1, 0]);
  assert.equal(hand.view.result, 'right');
});

test('a stroke marks or clears by its first cell, and a fleet goes on to the next board', async () => {
  const { hand } = await openHand('hardest-fleet');
  const drag = async (...columns) => {
    const stroke = {};
    for (const column of columns) await hand.tap([[0, column]], stroke);
    return hand.attempt.entry.cells.map(([, column]) => column).sort();
  };
  await drag(1);
  assert.deepEqual(await drag(0, 1, 2), [0, 1, 2]);
  assert.deepEqual(await drag(2, 3), [0, 1]);
  await hand.next();
  assert.deepEqual(await drag(), [0, 1]);
  await hand.clearCells();
  assert.deepEqual(await drag(), []);
  await hand.open(0);
  assert.deepEqual(await drag(), [0, 1]);
});

test('one cell is chosen at a time', async () => {
  const { hand } = await openHand('best-cell');
  await press(hand, [0, 0]);
  await press(hand, [1, 2]);
  assert.equal(hand.view.tapped, '2 3');
  assert.deepEqual(hand.attempt.entry.cells, [[1, 2]]);
});

test('numbers typed after Yes do not spoil No', async () => {
  const { hand } = await openHand('l-ships');
  await hand.choose('YES');
  assert.equal(hand.takesText, true);
  await hand.type('1 1');
  await hand.choose('NO');
  assert.equal(hand.takesText, false);
  assert.equal(await resultOf(hand), 'right');
});

test('words fill their places in turn, and one can be changed', async () => {
  const { hand } = await openHand('referee');
  await hand.choose('hit');
  await hand.choose('miss');
  hand.choosePlace(0);
  await hand.choose('sunk');
  assert.deepEqual(hand.attempt.entry.words.slice(0, 3), ['sunk', 'miss', '']);
  assert.equal(hand.attempt.place, 2);
});

test('a verdict that comes after the student has moved on counts, and is not shown', async () => {
  const { app, hand } = await openHand('last-boat');
  await hand.type('1');
  await Promise.all([hand.check(), hand.open(2)]);
  assert.deepEqual(app.progress.solvedByHand('last-boat'), [0]);
  assert.deepEqual([hand.state.shown.index, hand.view.result], [2, undefined]);
});

test('a cell is explained only with the answer', async () => {
  const { hand } = await openHand('last-boat');
  await hand.point([1, 1]);
  assert.equal(hand.state.pointed.mark, undefined);
  await hand.reveal();
  await hand.point([1, 1]);
  assert.equal(hand.state.pointed.mark.message.key, 'last-boat.free-by-corner');
});

test('a failure of the core is shown, and the entry is kept', async () => {
  const { core, hand } = await openHand('last-boat');
  await hand.type('1');
  const { call } = core;
  core.call = () => Promise.reject(new Error('The worker is gone'));
  await hand.check();
  assert.equal(hand.state.error.code, 'internal');
  core.call = call;
  assert.equal(await resultOf(hand), 'right');
  assert.equal(hand.state.error, undefined);
});
