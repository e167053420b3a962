import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { buildBaseline, median, ms, printTable, ratio, seeded, time } from './measure.js';

const BASELINE = buildBaseline('plain_count');
/** A built checkout of another version, to time side by side. */
const OTHER = process.env.SEABATTLE_COMPARE;
const packageOf = (folder) => pathToFileURL(join(folder, 'dist/package/node.js')).href;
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

function baseline({ board, fleet, touching }) {
  const [count, spent] = execFileSync(BASELINE, [touching, ...fleet.split(' ')], {
    input: board.join('\n'),
  })
    .toString()
    .split(' ');
  return { count: BigInt(count), spent: Number(spent) };
}

const JOBS = [
  ['Russian, count', RUSSIAN, 'count'],
  ['Russian, heat map', RUSSIAN, 'heatmap'],
  ['5 4 3 3 2 `any`, heat map', MILTON_BRADLEY, 'heatmap'],
];
const ROUNDS = 15;

/** The programs take turns, so that a change in the machine's load affects all alike. */
async function compare(sb) {
  const versions = OTHER ? [sb, await (await import(packageOf(OTHER))).createSeaBattle()] : [sb];
  const boards = [
    ['empty', open(10)],
    ['2 misses', marked('oo', 1)],
    ['2 other misses', marked('oo', 2)],
  ];
  const rows = [];
  for (const [job, rules, method] of JOBS) {
    for (const [name, board] of boards) {
      const position = { board, ...rules };
      const plain = [];
      const times = versions.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        // With `any`, one run of the baseline takes seconds.
        if (round === 0 || rules === RUSSIAN) plain.push(baseline(position));
        for (const [i, version] of versions.entries()) {
          times[i].push(await time(() => version[method](position), 3));
        }
      }
      const answer = await sb[method](position);
      if ((answer.total ?? answer) !== plain[0].count) throw new Error(`${job}: the counts differ`);
      const [own, ...others] = times.map(median);
      const slower = [median(plain.map(({ spent }) => spent)), ...others];
      rows.push([job, name, ms(own), ...slower.flatMap((spent) => [ms(spent), ratio(spent, own)])]);
    }
  }
  printTable(
    'The wasm engine against the baseline',
    ['Work', 'Board', 'Wasm', 'Baseline', 'Ratio', ...(OTHER ? ['Other', 'Gain'] : [])],
    rows,
  );
}

async function laterInGame(sb) {
  const rows = [];
  for (const marks of ['oooooo', 'oooox', 'ooooxxx', 'ooooxxxxx']) {
    const row = [
      marks
        .replace(/o+/, (run) => `${run.length} misses, `)
        .replace(/x*$/, (run) => (run === 'x' ? '1 hit' : `${run.length} hits`)),
    ];
    for (const [, rules, method] of JOBS) {
      row.push(ms(await time(() => sb[method]({ board: marked(marks, 3), ...rules }), 5)));
    }
    rows.push(row);
  }
  printTable('Later in a game', ['Board', ...JOBS.map(([job]) => job)], rows);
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
    'Russian 10×10 `corners`, heat map': () =>
      sb.heatmap({ board: open(10), ...RUSSIAN, touching: 'corners' }),
    'Russian 10×10 `any`, heat map': () =>
      sb.heatmap({ board: open(10), ...RUSSIAN, touching: 'any' }),
    '`5 4 3 2 2 1 1` 10×10 `any`, heat map': () =>
      sb.heatmap({ board: open(10), fleet: '5 4 3 2 2 1 1', touching: 'any' }),
    'Russian 12×12, count': () => sb.count({ board: open(12), ...RUSSIAN }),
    'Russian 12×12, heat map': () => sb.heatmap({ board: open(12), ...RUSSIAN }),
    'Russian 13×13, count': () => sb.count({ board: open(13), ...RUSSIAN }),
    'Russian 20×10, count': () => sb.count({ board: open(20, 10), ...RUSSIAN }),
    '`4 3` on 100×100, heat map': () =>
      sb.heatmap({ board: open(100), fleet: '4 3', touching: 'none' }),
    'Russian 10×10, 1,000 samples': () =>
      sb.sample({ board: open(10), ...RUSSIAN }, { seed: 1, count: 1000 }),
    'Russian 30×30, hardest': () => sb.hardest({ order, ...RUSSIAN }),
    'Russian 15×15, count: `too-large`': () =>
      sb.count({ board: open(15), ...RUSSIAN }).catch(refused),
    'Russian 100×100, count: `too-large`': () =>
      sb.count({ board: open(100), ...RUSSIAN }).catch(refused),
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) rows.push([name, ms(await time(job, 3))]);
  printTable('Other positions', ['Work', 'Wasm'], rows);
}

/** One call in a new process: the start and the call in milliseconds, and the peak in kilobytes. */
function firstCall(folder, method, position) {
  const script = `
    const { createSeaBattle } = await import(${JSON.stringify(packageOf(folder))});
    const start = performance.now();
    const sb = await createSeaBattle();
    const ready = performance.now();
    await sb.${method}(${JSON.stringify(position)});
    const figures = [ready - start, performance.now() - ready, process.resourceUsage().maxRSS];
    console.log(JSON.stringify(figures));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

function firstCalls() {
  const folders = OTHER ? [root, OTHER] : [root];
  const rows = JOBS.map(([job, rules, method]) => {
    const rounds = Array.from({ length: ROUNDS }, () =>
      folders.map((folder) => firstCall(folder, method, { board: open(10), ...rules })),
    );
    const columns = folders.flatMap((_, i) => {
      const [start, call, peak] = [0, 1, 2].map((k) => median(rounds.map((all) => all[i][k])));
      return [ms(start), ms(call), `${Math.round(peak / 1024)} MB`];
    });
    return [job, ...columns];
  });
  const header = folders.flatMap((_, i) => [i ? 'Other: start' : 'Start', 'First call', 'Peak']);
  printTable('The first call of a process, on an empty board', ['Work', ...header], rows);
}

async function benchEngine() {
  firstCalls();
  const sb = await createSeaBattle();
  await compare(sb);
  await laterInGame(sb);
  await others(sb);
}

await benchEngine();
