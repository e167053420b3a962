// wasm/bindings against wasm/protocol.ts. Both are written by hand, so every function is called
// here, and its arguments and results are compared with the declared types.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/run.js';
import { readInterface, TypeCoverage } from './type-coverage.js';

const { checker, methods } = readInterface(join(root, 'wasm/protocol.ts'), 'CoreFunctions');
const wasm = await WebAssembly.compile(readFileSync(join(root, 'build/wasm/core.wasm')));
const { default: createCore } = await import(pathToFileURL(join(root, 'build/wasm/core.js')));
const startCore = () =>
  createCore({
    onProgress() {},
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(wasm, imports).then(receive);
      return {};
    },
  });
const core = await startCore();

const BOARD = '...\n...\n';
const LAB = {
  mode: 'count',
  fleet: '2',
  touching: 'none',
  anyNumber: false,
  seed: 1,
  marks: BOARD,
  drawing: '##.\n...\n',
  order: '1 2 3\n4 5 6\n',
};
const OPTIONS = { stopAtFirstFailure: true, shrink: true, challenge: false };
const CELLS = [
  [0, 0],
  [0, 1],
];
const EDITS = [
  { kind: 'paint', cells: CELLS, brush: '*' },
  { kind: 'resize', rows: 2, columns: 2, numbers: '' },
  { kind: 'random', seed: 1 },
  { kind: 'preset', preset: 'rows', seed: 1 },
  ...['erase', 'swap', 'rectangle', 'tap'].map((kind) => ({ kind, cells: CELLS })),
  ...['clear', 'add-part', 'remove-part'].map((kind) => ({ kind })),
];

const finished = (output) => ({ end: 'finished', output, unsupported: false });

/** The core's functions, each of which returns its value or throws. */
function callsOn(module) {
  return (name, ...args) => {
    const { value, error } = module[name](...args);
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return value;
  };
}

/** Judges a program that is right until its run number `firstWrong`. Returns all the steps. */
function judge(call, firstWrong, next = call) {
  const steps = [call('judgeStart', 'equation', OPTIONS)];
  for (let step = steps[0]; step.phase !== 'done'; steps.push(step)) {
    const { output } = call('solve', 'equation', step.input, 0);
    step = next('judgeNext', step.state, finished(steps.length < firstWrong ? output : '99'), 0);
  }
  return steps;
}

/** Judges a right program, which goes on to the challenge. Returns the last step. */
function passChallenge(call) {
  const tests = call('tests', 'largest-ship', true);
  const answerTo = (text) =>
    tests.find(({ input }) => input === text)?.answer ??
    call('solve', 'largest-ship', text, 0).output;
  let step = call('judgeStart', 'largest-ship', { ...OPTIONS, challenge: true });
  while (step.phase !== 'done')
    step = call('judgeNext', step.state, finished(answerTo(step.input)), 0);
  return step;
}

function callHand(call, { handActions }) {
  for (const { id: problem } of call('problems')) {
    const { kind, boards } = call('handBoards', problem);
    for (const { input } of boards.slice(0, 1)) {
      for (const action of handActions) {
        const entry = { cells: CELLS, words: [] };
        call('handView', { problem, input, kind, entry, action });
      }
    }
  }
  const request = { problem: 'l-ships', input: '1\n1 1\n*\n', kind: 'words', action: 'check' };
  call('handView', { ...request, entry: { cells: [], words: ['YES'], text: '1' } });
}

function callProblems(call) {
  for (const { id: problem, opening: input } of call('problems')) {
    call('solve', problem, input, 0);
    call('view', { problem, input, part: 0, cell: [0, 0], trace: true });
    call('view', { problem, input, part: 0, allowOutline: true });
  }
  call('decode', new Uint8Array([49]));
  call('solve', 'row-fleet', '1000000', 0);
  call('solve', 'l-ships', BOARD, 0);
  call('check', 'last-boat', '3 2\n..\n..\n', '1');
  call('inspect', 'last-boat', BOARD, 0, [0, 0]);
  const order = call('tests', 'hardest-fleet', true)[0].input;
  call('statistic', 'hardest-fleet', order);

  const request = { problem: 'last-boat', input: BOARD, part: 0 };
  for (const edit of EDITS) call('view', { ...request, edit });
  call('view', { ...request, input: '*', edit: { kind: 'tap', cells: CELLS } });
  call('view', { ...request, input: '?', output: '1', showMistake: true, concealed: true });
  call('view', { ...request, allowSlow: true, knownAnswer: '6\n' });
  const sketch = { input: order, output: '', isSketch: true, edit: { kind: 'clear' } };
  call('view', { ...request, problem: 'hardest-fleet', ...sketch });
}

function callJudge(call, { runEnds, testNamings }) {
  for (const naming of testNamings) call('testFiles', 'equation', naming);
  call('runLimits', 'equation');
  for (const end of runEnds) call('judgeRun', 'equation', 'x+1=2', { ...finished('1'), end }, '1');
  const memory = { peakBytes: 2, interpreterBytes: 1 };
  for (const depth of [1, 210, 9000]) {
    call(
      'judgeRun',
      'equation',
      'x+1=2',
      { ...finished(''), end: 'stack', depth, memory },
      undefined,
    );
  }
  judge(call, 1);
  judge(call, call('tests', 'equation', false).length + 1);
  passChallenge(call);
}

function callEngine(call, { labModes, labBrushes }) {
  const position = [BOARD, '2', 'none', false];
  call('count', ...position);
  call('heatmap', ...position);
  call('estimate', ...position, 1n, undefined);
  call('sample', ...position, 1n, 1, false);
  const crowded = [
    `${'.'.repeat(30)}\n`.repeat(30),
    '4 3 3 2 2 2 1 1 1 1 '.repeat(9),
    'none',
    false,
  ];
  call('sample', ...crowded, 1n, 1, true);
  call('validate', '#..\n...\n', '2', 'none', false);
  for (const board of [BOARD, new TextEncoder().encode(BOARD), undefined]) {
    call('hardest', LAB.order, board, '2', 'none');
  }

  for (const mode of labModes) call('labAnalysis', { ...LAB, mode }, {});
  for (const touching of ['corners', 'any'])
    call('labAnalysis', { ...LAB, touching }, { allowSlow: true });
  const learnt = {
    isTooLarge: false,
    total: '',
    exactSeconds: 9,
    foundEffort: 0.001,
    errorRatio: 1,
  };
  for (const round of [1, 3]) call('labAnalysis', LAB, { refinement: { ...learnt, round } });
  const noRoom = { ...LAB, marks: '...o...', fleet: '2 2 2', touching: 'any' };
  call('labAnalysis', noRoom, { refinement: { ...learnt, round: 3 } });
  const packed = {
    drawing: `${'.'.repeat(40)}\n`.repeat(40),
    fleet: '4 3 3 2 2 2 1 1 1 1 '.repeat(26),
  };
  call('labView', { ...LAB, ...packed, mode: 'validate' }, { kind: 'random', seed: 1 });
  for (const labBrush of labBrushes) call('labView', LAB, { kind: 'tap', cells: CELLS, labBrush });
  for (const edit of EDITS) call('labView', LAB, edit);
  call('labView', { ...LAB, marks: '?', fleet: '?' }, undefined);
  call('describeFleet', '2');

  const titled = (text) => `Input\n${text}`;
  call('labView', { ...LAB, marks: titled(BOARD) }, undefined);
  call('heatmap', titled(BOARD), '2', 'none', false);
  call('estimate', titled(BOARD), '2', 'none', false, 1n, 10);
  call('validate', titled(BOARD), '2', 'none', false);
  call('hardest', titled(LAB.order), undefined, '2', 'none');
}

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
  callProblems(call);
  callJudge(call, constants);
  callEngine(call, constants);
  callHand(call, constants);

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
