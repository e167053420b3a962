import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSeaBattle } from 'seabattle';
import { missing, publicPuzzles, withoutClues } from './public-puzzles.js';

const sb = await createSeaBattle();
const options = { skip: missing };

const transposed = (rows) => [...rows[0]].map((_, at) => rows.map((row) => row[at]).join(''));
const sumsOf = (rows) => rows.map((row) => row.replaceAll('.', '').length);

async function assertSolves({ name, puzzle }, { board }) {
  assert.deepEqual(sumsOf(board), puzzle.rowSums, name);
  assert.deepEqual(sumsOf(transposed(board)), puzzle.columnSums, name);
  const { valid } = await sb.validate({ board, fleet: puzzle.fleet, touching: 'none' });
  assert.equal(valid, true, name);
}

test('each CSPLib puzzle has exactly one solution', options, async () => {
  for (const entry of publicPuzzles('csplib')) {
    const { count, solution } = await sb.solitaire(entry.puzzle);
    assert.equal(count, 1n, entry.name);
    await assertSolves(entry, solution);
  }
});

test('the sums of each CSPLib puzzle have the published number of solutions', options, async () => {
  for (const { name, puzzle, solutionsWithoutHints } of publicPuzzles('csplib')) {
    const { count } = await sb.solitaire(withoutClues(puzzle), { limit: Infinity });
    assert.equal(count, BigInt(solutionsWithoutHints), name);
  }
});

test('each MiniZinc puzzle is solved', options, async () => {
  for (const entry of publicPuzzles('minizinc')) {
    const { solution } = await sb.solitaire(entry.puzzle, { limit: 1 });
    await assertSolves(entry, solution);
  }
});
