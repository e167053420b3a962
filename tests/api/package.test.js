import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { createSeaBattle, Look, SeaBattleError } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { FIELD, IDS } from './support.js';

const sb = await createSeaBattle();
const OVERSIZED = new Uint8Array(32 * 2 ** 20 + 1);

test('problems lists each problem with samples that its checker accepts', async () => {
  const problems = await sb.problems();
  for (const id of IDS)
    assert.ok(
      problems.some((problem) => problem.id === id),
      id,
    );
  for (const { id, title, source, samples } of problems) {
    assert.ok(title && source && samples.length > 0, id);
    for (const { input, output } of samples) {
      assert.equal((await sb.check(id, input, output)).verdict, 'OK');
    }
  }
});

test('solve gives the output, notes and a scene of plain values', async () => {
  const solution = await sb.solve('last-boat', '*..');
  assert.equal(solution.output, '1\n');
  assert.deepEqual(
    solution.notes.map(({ code, line, column }) => [code, line, column]),
    [['bare-field', 1, 1]],
  );
  assert.deepEqual(solution.notes[0].cause.args, { rows: '1', columns: '3' });
  assert.deepEqual(solution.scene.board.looks, Uint8Array.of(Look.ship, Look.water, Look.place));
  assert.deepEqual(structuredClone(solution), solution);
});

test('solve draws the field that `part` names', async () => {
  const { scene } = await sb.solve('l-ships', '2\n1 1\n*\n2 2\n.*\n*.\n', { part: 1 });
  assert.deepEqual([scene.part, scene.answer, [...scene.parts]], [1, 'NO', [1, 0]]);
  assert.deepEqual(scene.marks[0].cells.flat(), [0, 1, 1, 0]);
});

test('bytes are read in any encoding, and left to the caller', async () => {
  const view = Buffer.from(`??${FIELD}??`).subarray(2, -2);
  const windows1251 = Buffer.from(`\xC2\xE2\xEE\xE4\n${FIELD}`, 'latin1');
  for (const bytes of [view, windows1251, Buffer.from(`\uFEFF${FIELD}`, 'utf16le')]) {
    assert.equal((await sb.solve('last-boat', bytes)).output, '4\n');
  }
  assert.equal(view.toString(), FIELD);
});

test('bad input rejects with its code and place', async () => {
  const failure = sb.solve('last-boat', '1 2\r\n.ж');
  await assert.rejects(failure, SeaBattleError);
  await assert.rejects(failure, {
    code: 'stray-character',
    line: 2,
    column: 2,
    message: 'Line 2, column 2: “ж” is not a cell. Cells are: . *',
  });
  await assert.rejects(sb.solve('last-boat', '1 2\n.\uD800'), { code: 'stray-character' });
  await assert.rejects(sb.solve('last-boat', ''), { code: 'empty' });
});

test('check gives each verdict', async () => {
  const cases = [
    [FIELD, '4', 'OK', /right/],
    [FIELD, '5', 'WA', /is 4, not 5/],
    [FIELD, 'four', 'PE', /four/],
    ['4 4', '4', 'FAIL', /Row 1 of 4/],
  ];
  for (const [input, output, verdict, message] of cases) {
    const judgement = await sb.check('last-boat', input, output);
    assert.equal(judgement.verdict, verdict);
    assert.match(judgement.message, message);
  }
});

test('a wrong argument rejects, and never throws', async () => {
  const calls = [
    sb.problems({ signal: 'stop' }),

    sb.solve(),
    sb.solve(493, FIELD),
    sb.solve('last-boat', null),
    sb.solve('last-boat', new ArrayBuffer(4)),
    sb.solve('last-boat', FIELD, { part: -1 }),
    sb.solve('last-boat', FIELD, { part: 0.5 }),
    sb.check('last-boat', FIELD, 4),
  ];
  await Promise.all(calls.map((call) => assert.rejects(call, { code: 'bad-argument' })));
  await assert.rejects(sb.solve('boat', FIELD), { code: 'unknown-problem', message: /last-boat/ });
  await assert.rejects(sb.check('boat', FIELD, '4'), { code: 'unknown-problem' });
});

test('too large is refused by its size alone', async () => {
  await assert.rejects(sb.solve('last-boat', OVERSIZED), { code: 'too-large' });
  await assert.rejects(sb.solve('last-boat', 'ж'.repeat(2 ** 24 + 1)), { code: 'too-large' });
  await assert.rejects(sb.solve('last-boat', '4001 4000'), { code: 'too-large', line: 1 });

  const judge = async (input, output) => {
    const { verdict, reason } = await sb.check('last-boat', input, output);
    return `${verdict} ${reason.code}`;
  };
  assert.equal(await judge(OVERSIZED, '4'), 'FAIL too-large');
  assert.equal(await judge(FIELD, OVERSIZED), 'PE too-large');
  assert.equal(await judge('', OVERSIZED), 'FAIL empty');
});

test('calls made at once each get their own answer', async () => {
  const digits = [1, 2, 3, 4, 5];
  const solutions = await Promise.all(digits.map((digit) => sb.solve('equation', `x+0=${digit}`)));
  assert.deepEqual(
    solutions.map(({ output }) => Number(output)),
    digits,
  );
});

test('a signal cancels its own call and no other', async () => {
  await assert.rejects(sb.solve('last-boat', FIELD, { signal: AbortSignal.abort() }), {
    name: 'AbortError',
  });

  const controller = new AbortController();
  const long = `4000 4000\n${`${'*'.repeat(4000)}\n`.repeat(4000)}`;
  const cancelled = sb.solve('l-ships', long, { signal: controller.signal });
  const queued = sb.solve('last-boat', FIELD);
  // By now the job has been sent to the worker.
  await new Promise(setImmediate);
  const reason = new Error('no longer needed');
  controller.abort(reason);
  await assert.rejects(cancelled, reason);
  assert.equal((await queued).output, '4\n');
});

test('a Node program ends by itself, but not before its answer', () => {
  const program = `
    import { createSeaBattle } from 'seabattle';
    const sb = await createSeaBattle();
    await sb.solve('equation', '').catch(() => {});
    sb.solve('equation', 'x+5=7').then(({ output }) => process.stdout.write(output));`;
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: root,
    encoding: 'utf8',
    // Only so that a program that hangs fails the test rather than stalls it.
    timeout: 120_000,
  });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '2\n' });
});
