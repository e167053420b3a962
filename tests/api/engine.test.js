import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { createSeaBattle, SeaBattleError } from 'seabattle';
import { seabattle } from './support.js';

const sb = await createSeaBattle();
const open = (rows, columns = rows) => Array(rows).fill('.'.repeat(columns));
const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };
const CROWDED = { board: open(30), fleet: `${RUSSIAN.fleet} `.repeat(9), touching: 'none' };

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

test('the Russian fleet is counted on 13×13, and mapped on 12×12 with no symmetry to use', async () => {
  // The baseline in tests/bench gives the same count modulo 2^64.
  assert.equal(await sb.count({ board: open(13), ...RUSSIAN }), 20659901811094712156n);

  const missed = (row) => ({ board: open(12).with(row, `o${'.'.repeat(11)}`), ...RUSSIAN });
  const { total, cells } = await sb.heatmap(missed(1));
  assert.equal(total, await sb.count(missed(10)));
  assert.equal(
    cells.flat().reduce((sum, count) => sum + count),
    20n * total,
  );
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
    'not-found': [
      () => sb.estimate({ board: ['...o...'], fleet: '2 2 2', touching: 'any' }, { samples: 100 }),
    ],
    impossible: [
      () => sb.sample(tiny),
      () => sb.estimate(tiny),
      () => sb.hardest({ ...tiny, order: [[1, 2]] }),
    ],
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
      ...[0, -1, 1.5, '100', Infinity, null].map((samples) => () => sb.estimate(tiny, { samples })),
      () => sb.hardest(null),
    ],
  };
  for (const [code, list] of Object.entries(calls)) {
    for (const call of list) {
      await assert.rejects(call, (error) => error instanceof SeaBattleError && error.code === code);
    }
  }
});

test('an estimate is near the heat map, by its own errors', async () => {
  const position = { board: ['..o.....', '.x......', '......##', ...open(5, 8)], ...RUSSIAN };
  const { total, cells } = await sb.heatmap(position);
  const { odds, errors, log10Total, log10Error } = await sb.estimate(position, { seed: 1 });
  assert.ok(Math.abs(log10Total - Math.log10(Number(total))) < 4 * log10Error && log10Error < 0.01);
  assert.equal(odds.length, cells.length);
  for (const [row, line] of cells.entries()) {
    for (const [column, count] of line.entries()) {
      const miss = Math.abs(odds[row][column] - Number(count) / Number(total));
      assert.ok(miss <= 5 * errors[row][column] && errors[row][column] < 0.005, `${row} ${column}`);
    }
  }
});

test('an estimate depends on its seed, and more samples narrow its errors', async () => {
  const position = { board: open(30), ...RUSSIAN };
  const run = (seed, samples) => sb.estimate(position, { seed, samples });
  const first = await run(1, 2000);
  assert.deepEqual(await run(1n, 2000), first);
  assert.notDeepEqual(await run(2, 2000), first);
  assert.notDeepEqual(await run(undefined, 2000), await run(undefined, 2000));
  const sum = ({ errors }) => errors.flat().reduce((a, b) => a + b);
  const gain = sum(first) / sum(await run(1, 32_000));
  assert.ok(gain > 3.5 && gain < 5, `${gain}`);
});

test('an endless estimate reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const settings = {
    samples: Number.MAX_SAFE_INTEGER,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  };
  await assert.rejects(sb.estimate({ board: open(10), ...RUSSIAN }, settings), {
    name: 'AbortError',
  });
  assert.equal(await sb.count({ board: ['...'], fleet: '2', touching: 'any' }), 2n);
});

test('the command and the wasm give one estimate for a seed', async () => {
  const board = ['..o.....', '.x......', '......##', '........', '...o....', '........'];
  const fleet = '3 L3 ###/.#. 2 1 1';
  for (const touching of ['none', 'corners', 'any']) {
    // With no --samples, the two must also agree on the default effort.
    const samples = touching === 'none' ? undefined : 3000;
    const { odds, errors, log10Total } = await sb.estimate(
      { board, fleet, touching },
      { seed: 10, samples },
    );
    const flags = ['--estimate', '--seed', '010', ...(samples ? ['--samples', samples] : [])];
    const { stdout } = seabattle(['heatmap', '--fleet', fleet, '--touching', touching, ...flags], {
      input: board.join('\n'),
    });
    const [title, ...rows] = stdout.trimEnd().split('\n');
    const total = (10 ** log10Total).toExponential(3).replace('+', '');
    assert.ok(title.startsWith(`≈ ${total} ± `) && title.includes('estimate'), title);
    const decimals = rows[0].indexOf('±') - '0.'.length;
    const unit = 10 ** decimals;
    const show = (units) => (units / unit).toFixed(decimals);
    const cell = (value, error) =>
      `${show(Math.round(value * unit))}±${show(Math.ceil(error * unit))}`;
    assert.deepEqual(
      rows,
      odds.map((line, row) =>
        line.map((value, column) => cell(value, errors[row][column])).join(' '),
      ),
    );
  }
});

test('the command refuses bad settings of an estimate, and names the flag', () => {
  for (const [flags, cause] of [
    ['--estimate --samples 0', /--samples must be/],
    ['--estimate --samples 1e6', /--samples must be/],
    ['--estimate --seed -1', /--seed must be/],
    ['--seed 1', /--estimate/],
    ['--samples 1', /--estimate/],
  ]) {
    const args = `heatmap --fleet 1 --touching any ${flags}`.split(' ');
    const { status, stdout, stderr } = seabattle(args, { input: '..' });
    assert.deepEqual([status, stdout], [2, ''], flags);
    assert.match(stderr, cause);
  }
});

test('a refusal names the random method that would answer, and no other', async () => {
  const hintOf = (call) => call.then(assert.fail, ({ code, remark }) => [code, remark.hint?.key]);
  const wide = { board: open(30), ...RUSSIAN };
  assert.deepEqual(await hintOf(sb.heatmap(wide)), ['too-large', 'hint.estimate']);
  const { stderr } = seabattle(['count', '--fleet', RUSSIAN.fleet, '--touching', 'none'], {
    input: wide.board.join('\n'),
  });
  assert.match(stderr, /heatmap --estimate/);

  const unlisted = { board: open(1000), fleet: '900', touching: 'none' };
  for (const method of ['count', 'estimate', 'sample']) {
    assert.deepEqual(await hintOf(sb[method](unlisted)), ['too-large', undefined], method);
  }

  assert.deepEqual(await hintOf(sb.sample(CROWDED, { seed: 1 })), [
    'too-large',
    'hint.approximate',
  ]);
});

test('only a near-uniform sample is marked approximate', async () => {
  const [sample] = await sb.sample(CROWDED, { seed: 1, approximate: true });
  assert.equal(sample.approximate, true);
  assert.equal((await sb.validate({ ...CROWDED, board: sample.board })).valid, true);
  const roomy = { board: open(10), ...RUSSIAN };
  assert.deepEqual(
    await sb.sample(roomy, { seed: 1, approximate: true }),
    await sb.sample(roomy, { seed: 1 }),
  );
});
