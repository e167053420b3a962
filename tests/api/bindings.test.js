// wasm/bindings against wasm/protocol.ts. Both are written by hand, so every function is called
// in bindings/, and its arguments and results are compared with the declared types.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { judge, passChallenge } from './bindings/judge.js';
import { BOARD, CELLS, finished, LAB } from './bindings-arguments.js';
import { callsOn, startCore } from './raw-core.js';
import { readInterface, TypeCoverage } from './type-coverage.js';

const { checker, methods } = readInterface(join(root, 'wasm/protocol.ts'), 'CoreFunctions');
const core = await startCore();
const callers = await Promise.all(
  readdirSync(new URL('bindings', import.meta.url)).map((name) => import(`./bindings/${name}`)),
);

test('the core exports just the declared functions', () => {
  // Only Embind's functions have an argCount.
  const exported = Object.keys(core).filter((name) => core[name]?.argCount !== undefined);
  assert.deepEqual(exported.sort(), [...methods.keys()].sort());
});

test('every function takes and returns just what is declared', () => {
  const [sent, read, returned] = [1, 2, 3].map(() => new TypeCoverage(checker));
  const uncalled = new Set(methods.keys());
  const call = (name, ...args) => {
    uncalled.delete(name);
    const { parameters, result } = methods.get(name);
    assert.equal(args.length, parameters.length, `the arguments of ${name}`);
    assert.equal(core[name].argCount, parameters.length, `the parameters of ${name}`);
    const watched = args.map((argument, i) => {
      sent.check(argument, parameters[i], `${name}#${i}`);
      return read.watch(argument, parameters[i], `${name}#${i}`);
    });
    const value = callsOn(core)(name, ...watched);
    returned.check(value, result, `${name}()`);
    return value;
  };

  const constants = call('constants');
  for (const { default: callAll } of callers) callAll(call, constants);

  assert.deepEqual([...uncalled], [], 'not called by this test');
  assert.deepEqual(sent.unseen, [], 'never sent by this test');
  assert.deepEqual(read.unseen, [], 'never read by the bindings');
  assert.deepEqual(returned.unseen, [], 'never returned by the bindings');
});

test('a right program gets every group’s points, and the star', () => {
  const { points, groups, hasStar } = passChallenge(callsOn(core)).score;
  assert.deepEqual([points, hasStar], [100, true]);
  assert.deepEqual(
    groups.map(({ group }) => group),
    ['small', 'edges', 'random', 'largest'],
  );
});

test('an unknown name is an error', () => {
  const call = callsOn(core);
  for (const args of [
    ['labView', { ...LAB, mode: 'unknown' }, undefined],
    ['labView', LAB, { kind: 'unknown' }],
    ['labView', LAB, { kind: 'tap', cells: CELLS, labBrush: 'unknown' }],
    ['testFiles', 'equation', 'unknown'],
    ['judgeRun', 'equation', 'x+1=2', { ...finished(''), end: 'unknown' }, undefined],
  ]) {
    assert.throws(() => call(...args), { code: 'internal', message: 'Unknown name: unknown' });
  }
});

test('judging resumes in another instance of the core, from a state that went through JSON', async () => {
  const [first, second] = [callsOn(core), callsOn(await startCore())];
  const resume = (name, state, ...rest) => second(name, JSON.parse(JSON.stringify(state)), ...rest);
  const steps = judge(first, 3, resume);
  assert.deepEqual(steps, judge(first, 3));
  assert.deepEqual(steps[3].newFailure, { test: 3, shrunk: false });
  assert.deepEqual(steps.findLast((step) => step.newFailure).newFailure, { test: 3, shrunk: true });
});

test('an oversized text is refused by its length alone', () => {
  const view = (texts) => callsOn(core)('view', { problem: 'last-boat', part: 0, ...texts });
  const oversized = { length: core.maxTextBytes + 1 };
  assert.equal(view({ input: oversized }).error.code, 'too-large');
  assert.equal(view({ input: BOARD, output: oversized }).judgement.verdict, 'PE');
});
