import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSeaBattle, SeaBattleError } from 'seabattle';

const sb = await createSeaBattle();
const LEVELS = ['random', 'hunter', 'exact'];
const open = (side) => Array(side).fill('.'.repeat(side));
const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };

test('a shot is [row, column] from 0, with fleet or with remaining', async () => {
  const board = ['#.o', '..o', 'oo.'];
  for (const level of LEVELS) {
    for (const ships of [{ fleet: '1 1' }, { remaining: '1' }]) {
      assert.deepEqual(await sb.nextShot({ board, touching: 'none', ...ships }, { level }), [2, 2]);
    }
  }
  assert.deepEqual(await sb.nextShot({ board: 'oo\nx.', fleet: '2', touching: 'any' }), [1, 1]);
});

test('the level is exact by default', async () => {
  const position = { board: open(7), fleet: '3 2', touching: 'any' };
  const shots = (level) =>
    Promise.all([1, 2, 3, 4, 5, 6].map((seed) => sb.nextShot(position, { level, seed })));
  assert.deepEqual(await shots(undefined), await shots('exact'));
  assert.notDeepEqual(await shots(undefined), await shots('hunter'));
});

test('a seed repeats its shot, and with none ties fall at random', async () => {
  const position = { board: open(4), fleet: '2', touching: 'any' };
  for (const level of LEVELS) {
    const distinct = async (seed) => {
      const shots = Array.from({ length: 40 }, () => sb.nextShot(position, { level, seed }));
      return new Set((await Promise.all(shots)).map(String));
    };
    assert.equal((await distinct(5)).size, 1);
    assert.deepEqual(await distinct(5n), await distinct(5));
    assert.ok((await distinct(undefined)).size > 1);
  }
});

test('each level sinks a Russian fleet, and exact only shoots where a ship can be', async () => {
  const [{ ships }] = await sb.sample({ board: open(10), ...RUSSIAN }, { seed: 1 });
  for (const level of LEVELS) {
    const board = open(10).map((row) => [...row]);
    const isHit = ([row, column]) => board[row][column] !== '.';
    for (let seed = 0; !ships.every(({ cells }) => cells.every(isHit)); seed++) {
      const position = { board, ...RUSSIAN };
      const [row, column] = await sb.nextShot(position, { level, seed });
      assert.equal(board[row][column], '.');
      if (level === 'exact') assert.ok((await sb.heatmap(position)).cells[row][column] > 0n);
      const ship = ships.find(({ cells }) => cells.some(([r, c]) => r === row && c === column));
      board[row][column] = ship ? 'x' : 'o';
      if (ship?.cells.every(isHit)) for (const [r, c] of ship.cells) board[r][c] = '#';
    }
    await assert.rejects(sb.nextShot({ board, ...RUSSIAN }, { level }), { code: 'game-over' });
  }
});

test('a board too large for a heat map gets a shot', async () => {
  const positions = [
    { board: open(100), ...RUSSIAN },
    { board: open(30), fleet: `${RUSSIAN.fleet} `.repeat(9), touching: 'none' },
    { board: open(1000), fleet: '900', touching: 'none' },
  ];
  for (const position of positions) {
    const [row, column] = await sb.nextShot(position, { seed: 1 });
    assert.equal(position.board[row][column], '.');
  }
});

test('bad input is refused with its cause', async () => {
  const tiny = { board: open(2), fleet: '1', touching: 'none' };
  for (const [position, settings, code, cause] of [
    [tiny, { level: 'hard' }, 'bad-level', /random, hunter or exact, not “hard”/],
    [tiny, { level: 2 }, 'bad-argument', /level must be a string/],
    [tiny, { seed: 0.5 }, 'bad-argument', /seed must be a whole number/],
    [undefined, undefined, 'bad-argument', /board/],
    [{ ...tiny, touching: 'never' }, undefined, 'bad-touching', /never/],
    [{ ...tiny, board: ['..', '.'] }, undefined, 'row-short', /row/i],
    [{ ...tiny, fleet: '1 1' }, undefined, 'impossible', /./],
  ]) {
    await assert.rejects(sb.nextShot(position, settings), (error) => {
      assert.ok(error instanceof SeaBattleError);
      assert.equal(error.code, code);
      assert.match(error.message, cause);
      return true;
    });
  }
});

test('a call can be cancelled', async () => {
  const call = sb.nextShot({ board: open(10), ...RUSSIAN }, { signal: AbortSignal.abort() });
  await assert.rejects(call, { name: 'AbortError' });
});
