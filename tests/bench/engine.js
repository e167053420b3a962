import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { median, ms, printTable, seeded, time } from './measure.js';

const BASELINE = join(root, 'build/plain_count');
const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };
const MILTON_BRADLEY = { fleet: '5 4 3 3 2', touching: 'any' };

const open = (rows, columns = rows) => Array(rows).fill('.'.repeat(columns));

/** A 10×10 board with the marks on seeded cells, no two of them near each other. */
function marked(marks, seed) {
  const random = seeded(seed * 7919);
  const cells = open(10).map((row) => [...row]);
  for (let placed = 0; placed < marks.length; ) {
    const [row, column] = [Math.floor(random() * 10), Math.floor(random() * 10)];
    const around = cells
      .slice(Math.max(row - 1, 0), row + 2)
      .flatMap((line) => line.slice(Math.max(column - 1, 0), column + 2));
    if (cells[row][column] === '.' && !around.includes('x')) cells[row][column] = marks[placed++];
  }
  return cells.map((row) => row.join(''));
}

function baseline({ board, fleet, touching }, runs) {
  const results = Array.from({ length: runs }, () =>
    execFileSync(BASELINE, [touching, ...fleet.split(' ')], { input: board.join('\n') })
      .toString()
      .split(' '),
  );
  return { count: BigInt(results[0][0]), spent: median(results.map(([, spent]) => Number(spent))) };
}

async function compare(sb) {
  const jobs = [
    ['Russian, count', RUSSIAN, 'count', 5],
    ['Russian, heat map', RUSSIAN, 'heatmap', 5],
    ['5 4 3 3 2 `any`, heat map', MILTON_BRADLEY, 'heatmap', 1],
  ];
  const boards = [
    ['empty', open(10)],
    ['2 misses', marked('oo', 1)],
    ['2 other misses', marked('oo', 2)],
  ];
  const rows = [];
  for (const [job, rules, method, baselineRuns] of jobs) {
    for (const [name, board] of boards) {
      const position = { board, ...rules };
      const plain = baseline(position, baselineRuns);
      const answer = await sb[method](position);
      if ((answer.total ?? answer) !== plain.count) throw new Error(`${job}: the counts differ`);
      const spent = await time(() => sb[method](position), 9);
      rows.push([job, name, ms(spent), ms(plain.spent), `${(plain.spent / spent).toFixed(1)}×`]);
    }
  }
  printTable(
    'The wasm engine against the baseline',
    ['Work', 'Board', 'Wasm', 'Baseline', 'Ratio'],
    rows,
  );

  const later = [];
  for (const marks of ['oooooo', 'oooox', 'ooooxx', 'ooooxxx', 'ooooxxxx', 'ooooxxxxx']) {
    const row = [
      marks
        .replace(/o+/, (run) => `${run.length} misses, `)
        .replace(/x*$/, (run) => `${run.length} hits`),
    ];
    for (const [, rules, method] of jobs) {
      row.push(ms(await time(() => sb[method]({ board: marked(marks, 3), ...rules }), 5)));
    }
    later.push(row);
  }
  printTable('Later in a game', ['Board', ...jobs.map(([job]) => job)], later);
}

async function others(sb) {
  const order = open(30).map((_, row) =>
    Array.from({ length: 30 }, (_, column) => row * 30 + column + 1),
  );
  const refused = (error) => {
    if (error.code !== 'too-large') throw error;
  };
  const jobs = {
    'German 10×10, heat map': () =>
      sb.heatmap({ board: open(10), fleet: '5 4 4 3 3 3 2 2 2 2', touching: 'none' }),
    'Russian 12×12, count': () => sb.count({ board: open(12), ...RUSSIAN }),
    'Russian 20×10, count': () => sb.count({ board: open(20, 10), ...RUSSIAN }),
    '`4 3` on 100×100, heat map': () =>
      sb.heatmap({ board: open(100), fleet: '4 3', touching: 'none' }),
    'Russian 10×10, 1,000 samples': () =>
      sb.sample({ board: open(10), ...RUSSIAN }, { seed: 1, count: 1000 }),
    'Russian 30×30, hardest': () => sb.hardest({ order, ...RUSSIAN }),
    'Russian 14×14, count: `too-large`': () =>
      sb.count({ board: open(14), ...RUSSIAN }).catch(refused),
    'Russian 100×100, count: `too-large`': () =>
      sb.count({ board: open(100), ...RUSSIAN }).catch(refused),
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) rows.push([name, ms(await time(job, 3))]);
  printTable('Other positions', ['Work', 'Wasm'], rows);
}

/** In a process of its own, as wasm memory never shrinks. */
function heatMapMemory() {
  const script = `
    const sb = await (await import('seabattle')).createSeaBattle();
    await sb.heatmap(${JSON.stringify({ board: open(10), ...RUSSIAN })});
    console.log(process.resourceUsage().maxRSS);`;
  const kilobytes = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
  });
  console.log(
    `\nThe Russian heat map peaks at ${Math.round(Number(kilobytes) / 1024)} MB, Node included.`,
  );
}

async function benchEngine() {
  const source = join(root, 'tests/bench/plain_count.cpp');
  execFileSync(process.env.CXX ?? 'c++', [
    '-std=c++20',
    '-O3',
    '-march=native',
    source,
    '-o',
    BASELINE,
  ]);
  heatMapMemory();
  const sb = await createSeaBattle();
  await compare(sb);
  await others(sb);
}

await benchEngine();
