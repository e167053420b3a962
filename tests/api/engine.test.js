import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { createSeaBattle, SeaBattleError } from 'seabattle';
import { seabattle } from './support.js';

const sb = await createSeaBattle();
const open = (rows, columns = rows) => Array(rows).fill('.'.repeat(columns));
const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };

test('counts are bigints, also past 64 bits', async () => {
  assert.equal(await sb.count({ board: open(10), ...RUSSIAN }), 1855545978831780n);
  assert.equal(await sb.count({ board: open(20, 10), ...RUSSIAN }), 252219245543738108854n);
  assert.equal(await sb.count({ board: ['x.', '.x'], fleet: '2 2', touching: 'none' }), 0n);
  assert.equal(await sb.count({ board: ['*..', '...'], remaining: '1', touching: 'corners' }), 3n);
});

test('a heat map has a count for each cell', async () => {
  const map = await sb.heatmap({ board: ['.x.', 'o.o'], fleet: '2', touching: 'any' });
  assert.deepEqual(map, {
    total: 3n,
    cells: [
      [1n, 3n, 1n],
      [0n, 1n, 0n],
    ],
  });
});

test('the command and the wasm agree', async () => {
  const board = ['..o.....', '.x......', '......##', '........', '...o....', '........'];
  for (const touching of ['none', 'corners', 'any']) {
    for (const key of ['fleet', 'remaining']) {
      const ships = '3 L3 ###/.#. 2 1 1';
      const { total, cells } = await sb.heatmap({ board, [key]: ships, touching });
      const run = (command) =>
        seabattle([command, `--${key}`, ships, '--touching', touching], {
          input: board.join('\n'),
        });
      assert.equal(run('count').stdout, `${total}\n`);
      assert.equal(
        run('heatmap').stdout,
        `${[total, ...cells.map((row) => row.join(' '))].join('\n')}\n`,
      );
    }
  }
});

test('the command refuses a bad position with status 2', () => {
  for (const args of [
    ['--fleet', 'L4', '--touching', 'none'],
    ['--fleet', '1', '--remaining', '1', '--touching', 'none'],
    ['--fleet', '1'],
  ]) {
    const { status, stdout, stderr } = seabattle(['count', ...args], { input: '..' });
    assert.deepEqual([status, stdout, stderr.length > 0], [2, '', true]);
  }
});

// tests/core/engine/seeds.cpp holds the native build to the same file.
test('a seed gives the samples that it gives natively', async () => {
  const lines = await readFile(new URL('../formats/samples.txt', import.meta.url), 'utf8');
  for (const line of lines.trim().split('\n')) {
    const [board, fleet, touching, count, last] = line.split(' ');
    const position = { board: board.split('/'), fleet, touching };
    const samples = await sb.sample(position, { seed: 2026, count: Number(count) });
    assert.equal(samples.at(-1).board.join('/'), last);
  }
});

test('a sample lists its ships, and validates', async () => {
  const [{ board, ships }] = await sb.sample({ board: open(10), ...RUSSIAN }, { seed: 1n });
  assert.deepEqual(
    ships.map(({ cells }) => cells.length),
    [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  );
  assert.ok(ships.every(({ cells }) => cells.every(([row, column]) => board[row][column] === '#')));
  assert.equal((await sb.validate({ board, ...RUSSIAN })).valid, true);
});

test('validate takes rows, digits and lists, and names each fault', async () => {
  const forms = [
    ['##.', '..#'],
    [
      [1, 1, 0],
      [0, 0, 1],
    ],
    '[[1,1,0],[0,0,1]]',
    ['1 1 0', '0 0 1'],
  ];
  for (const board of forms) {
    const { valid, ships, faults } = await sb.validate({ board, fleet: '2 1', touching: 'none' });
    assert.deepEqual([valid, ships.length], [false, 2]);
    assert.deepEqual(
      faults.map(({ code, cells }) => [code, cells]),
      [
        [
          'corner-contact',
          [
            [0, 1],
            [1, 2],
          ],
        ],
      ],
    );
  }
  const block = { board: ['####'], fleet: '2', touching: 'any' };
  assert.equal((await sb.validate(block)).valid, false);
  assert.equal((await sb.validate(block, { anyNumber: true })).ships.length, 2);
});

test('on a tight board the hardest placement misses the last shot', async () => {
  const hardest = await sb.hardest({ order: [[1, 3, 2]], fleet: '1 1', touching: 'none' });
  assert.deepEqual([hardest.rounds, hardest.board], [2, ['#.#']]);
  const known = await sb.hardest({
    order: [[1, 3, 2]],
    board: ['.o.'],
    fleet: '1',
    touching: 'any',
  });
  assert.deepEqual(known.ships, [{ cells: [[0, 2]] }]);
});

test('errors have their codes', async () => {
  const tiny = { board: ['..'], fleet: '3', touching: 'none' };
  const calls = {
    impossible: [() => sb.sample(tiny), () => sb.hardest({ ...tiny, order: [[1, 2]] })],
    'too-large': [() => sb.count({ board: open(30), ...RUSSIAN })],
    'bad-fleet': [() => sb.count({ ...tiny, fleet: 'boat' })],
    'bad-touching': [() => sb.count({ ...tiny, touching: 'never' })],
    'row-short': [() => sb.count({ ...tiny, board: ['..', '.'] })],
    'size-mismatch': [() => sb.hardest({ ...tiny, order: [[1]] })],
    'bad-argument': [
      () => sb.count(),
      () => sb.count({ ...tiny, remaining: '1' }),
      () => sb.count({ ...tiny, board: ['..', '', '..'] }),
      () => sb.sample(tiny, { seed: 0.5 }),
      () => sb.hardest(null),
    ],
  };
  for (const [code, list] of Object.entries(calls)) {
    for (const call of list) {
      await assert.rejects(call, (error) => error instanceof SeaBattleError && error.code === code);
    }
  }
});
