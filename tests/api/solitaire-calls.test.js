// The package's calls for solitaire puzzles. The solver and the generator have tests in tests/core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSeaBattle, SeaBattleError } from 'seabattle';

const sb = await createSeaBattle();
const SAMPLE = { rowSums: [2, 0, 1], columnSums: [1, 1, 1], fleet: '2 1' };
const BOARD = ['<..', '...', '...'];

/** One boat in each row and each column. */
const boats = (side) => ({
  rowSums: Array(side).fill(1),
  columnSums: Array(side).fill(1),
  fleet: '1 '.repeat(side),
});

const rejects = (call, code) =>
  assert.rejects(call, (error) => {
    assert.ok(error instanceof SeaBattleError);
    assert.equal(error.code, code, error.message);
    return true;
  });

test('a solution has the form of a sample', async () => {
  const { count, solution } = await sb.solitaire({ ...SAMPLE, board: BOARD });
  const [sample] = await sb.sample({
    board: ['..o', 'ooo', 'oo.'],
    fleet: '2 1',
    touching: 'none',
  });
  assert.equal(count, 1n);
  assert.deepEqual(solution.board, ['##.', '...', '..#']);
  assert.deepEqual(solution, sample);
});

test('the count stops at the limit, which is 2 by default', async () => {
  // Hertzsprung's problem: 90 ways for six kings, one to a row and a column.
  const limits = [undefined, 1, 3n, 89, 90, 91, 2 ** 70, Infinity];
  const results = await Promise.all(limits.map((limit) => sb.solitaire(boats(6), { limit })));
  assert.deepEqual(
    results.map(({ count }) => count),
    [2n, 1n, 3n, 89n, 90n, 90n, 90n, 90n],
  );
  assert.ok(results.every(({ solution }) => solution.ships.length === 6));
});

test('a board is optional, and is read as any other', async () => {
  assert.equal((await sb.solitaire(SAMPLE)).count, 2n);
  for (const board of [['<.О', '…', '. . .'], BOARD.join('\r\n'), BOARD.map((row) => [...row])]) {
    const rowSums = Uint8Array.from(SAMPLE.rowSums);
    assert.equal((await sb.solitaire({ ...SAMPLE, rowSums, board })).count, 1n);
  }
});

test('a puzzle with no solution counts 0, with the reason if that needs no search', async () => {
  const { contradiction, ...rest } = await sb.solitaire({
    ...SAMPLE,
    board: ['<o.', '...', '...'],
  });
  assert.deepEqual(rest, { count: 0n });
  assert.equal(contradiction.message.key, 'contradiction.water');
  assert.deepEqual(contradiction.cells, [
    [0, 0],
    [0, 1],
  ]);
  for (const change of [
    { fleet: '2 2' },
    { fleet: '9999' },
    { rowSums: [2 ** 31 - 1, 2 ** 31 - 1, 5] },
  ]) {
    assert.equal((await sb.solitaire({ ...SAMPLE, ...change })).count, 0n);
  }
  assert.deepEqual(await sb.solitaire(boats(3)), { count: 0n });
});

test('a malformed puzzle gets the usual errors', async () => {
  for (const [change, code] of [
    [{ rowSums: [2, -1, 2] }, 'bad-argument'],
    [{ rowSums: [1.5, 0.5, 1] }, 'bad-argument'],
    [{ columnSums: ['1', '1', '1'] }, 'bad-argument'],
    [{ columnSums: Array(3) }, 'bad-argument'],
    [{ columnSums: undefined }, 'bad-argument'],
    [{ rowSums: [] }, 'number-too-small'],
    [{ rowSums: Array(21).fill(0) }, 'too-large'],
    [{ fleet: [2, 1] }, 'bad-argument'],
    [{ fleet: '' }, 'bad-fleet'],
    [{ fleet: '2 0' }, 'bad-fleet'],
    [{ fleet: 'L3' }, 'bad-fleet'],
    [{ board: 7 }, 'bad-argument'],
    [{ board: ['...', '', '...'] }, 'bad-argument'],
    [{ board: ['...', '...'] }, 'size-mismatch'],
    [{ board: ['....', '....', '....'] }, 'size-mismatch'],
    [{ board: ['...', '..', '...'] }, 'row-short'],
  ]) {
    await rejects(sb.solitaire({ ...SAMPLE, ...change }), code);
  }
  await rejects(sb.solitaire(), 'bad-argument');
  for (const limit of [0, -1, 1.5, NaN, '2', -Infinity]) {
    await rejects(sb.solitaire(SAMPLE, { limit }), 'bad-argument');
  }
  const stray = sb.solitaire({ ...SAMPLE, board: ['...', '..x', '...'] });
  await assert.rejects(stray, { code: 'stray-character', line: 2, column: 3 });
});

test('a long count reports progress, and can be cancelled', async () => {
  const sums = Array(20).fill(4);
  const crowded = { rowSums: sums, columnSums: sums, fleet: '4 3 3 2 2 2 1 1 1 1 '.repeat(4) };
  const controller = new AbortController();
  const onProgress = (fraction) => fraction >= 0 && fraction <= 1 && controller.abort();
  const cancelled = sb.solitaire(crowded, {
    limit: Infinity,
    signal: controller.signal,
    onProgress,
  });
  await assert.rejects(cancelled, { name: 'AbortError' });
  assert.equal((await sb.solitaire(SAMPLE)).count, 2n);
});

const RULES = { rows: 7, columns: 9, fleet: '1 4 3 2 2 1 1' };

test('a made puzzle goes straight into solitaire, and depends on the seed alone', async () => {
  for (const level of ['easy', 'medium', 'hard', undefined]) {
    const make = (seed) => sb.makeSolitaire({ ...RULES, level }, { seed });
    const puzzle = await make(5);
    assert.deepEqual(Object.keys(puzzle), ['rowSums', 'columnSums', 'fleet', 'board']);
    assert.deepEqual([puzzle.rowSums.length, puzzle.columnSums.length], [7, 9]);
    assert.equal(puzzle.fleet, '4 3 2 2 1 1 1');
    assert.equal((await sb.solitaire(puzzle)).count, 1n);
    assert.deepEqual(await make(5n), puzzle);
    assert.notDeepEqual(await make(6), puzzle);
  }
  assert.notDeepEqual(await sb.makeSolitaire(RULES), await sb.makeSolitaire(RULES));
});

test('bad rules for a puzzle get the usual errors', async () => {
  for (const [change, code] of [
    [{ level: 'exact' }, 'bad-level'],
    [{ level: 1 }, 'bad-argument'],
    [{ rows: 6.5 }, 'bad-argument'],
    [{ rows: 5 }, 'bad-argument'],
    [{ columns: 13 }, 'bad-argument'],
    [{ columns: 21 }, 'too-large'],
    [{ fleet: '##/#.' }, 'bad-fleet'],
    [{ fleet: '10' }, 'impossible'],
  ]) {
    await rejects(sb.makeSolitaire({ ...RULES, ...change }), code);
  }
  await rejects(sb.makeSolitaire(), 'bad-argument');
  await rejects(sb.makeSolitaire(RULES, { seed: 0.5 }), 'bad-argument');
});
