// The tables of docs/estimates.md: what a default estimate costs, and whether its errors are honest.
import { createSeaBattle } from 'seabattle';
import { median, printTable, seeded } from './measure.js';

const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };
const GERMAN = { fleet: '5 4 4 3 3 3 2 2 2 2', touching: 'none' };
const L_SHAPED = { fleet: 'L7 L5 L3 L3 1 1', touching: 'none' };
const PRESETS = {
  Russian: RUSSIAN,
  'Milton Bradley': { fleet: '5 4 3 3 2', touching: 'any' },
  German: GERMAN,
  'L-shaped': L_SHAPED,
};
const GAMES = 8;

const sb = await createSeaBattle();
const open = (rows, columns = rows) => Array(rows).fill('.'.repeat(columns));
const largest = (values) => values.reduce((a, b) => Math.max(a, b));
const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 2 : 1)}%`;
const russianFleets = (count) => ({ ...RUSSIAN, fleet: `${RUSSIAN.fleet} `.repeat(count) });

/** A random placement after some shots: misses on a sixth of the water, sunk ships and open hits. */
async function midGame(rules, side, { sunk, hits, seed }) {
  const random = seeded(seed * 7919);
  const pick = (items) => Math.floor(random() * items.length);
  const [{ board, ships }] = await sb.sample(
    { board: open(side), ...rules },
    { seed, approximate: true },
  );
  const marks = board.map((row) =>
    [...row].map((cell) => (cell === '.' && random() < 1 / 6 ? 'o' : '.')),
  );
  const afloat = ships.map(({ cells }) => cells);
  for (let count = 0; count < sunk; count++) {
    for (const [row, column] of afloat.splice(pick(afloat), 1)[0]) marks[row][column] = '#';
  }
  // Each ship afloat keeps a cell that is not hit.
  const targets = afloat.flatMap((cells) => cells.toSpliced(pick(cells), 1));
  for (let count = 0; count < hits && targets.length > 0; count++) {
    const [row, column] = targets.splice(pick(targets), 1)[0];
    marks[row][column] = 'x';
  }
  return { board: marks, ...rules };
}

/** The empty board, and games with 1 to 8 hits. */
async function gamesOf(rules, side) {
  const games = [{ board: open(side), ...rules }];
  for (let hits = 1; hits <= GAMES; hits++) {
    games.push(await midGame(rules, side, { sunk: hits % 3, hits, seed: hits }));
  }
  return games;
}

let nextSeed = 1;

/** Processor time, which other work on the machine disturbs less than the clock's. */
async function timedEstimate(position) {
  const before = process.cpuUsage();
  const estimate = await sb.estimate(position, { seed: nextSeed++ });
  const { user, system } = process.cpuUsage(before);
  return { ...estimate, seconds: (user + system) / 1e6 };
}

function effortColumns(estimates) {
  const seconds = estimates.map((estimate) => estimate.seconds);
  return [
    `${median(seconds).toFixed(1)} s`,
    largest(estimates.flatMap(({ errors }) => errors.flat())).toFixed(4),
    percent(largest(estimates.map(({ log10Error }) => log10Error * Math.LN10))),
  ];
}

async function compareWithExact(positions) {
  const [estimates, cells, countMisses] = [[], [], []];
  for (const position of positions) {
    const exact = await sb.heatmap(position);
    const estimate = await timedEstimate(position);
    const [odds, errors] = [estimate.odds.flat(), estimate.errors.flat()];
    estimates.push(estimate);
    countMisses.push(Math.abs(10 ** estimate.log10Total / Number(exact.total) - 1));
    for (const [i, count] of exact.cells.flat().entries()) {
      // A certain cell is always within its errors, and would flatter the share.
      if (count === 0n || count === exact.total) continue;
      cells.push({
        miss: Math.abs(odds[i] - Number(count) / Number(exact.total)),
        error: errors[i],
      });
    }
  }
  return [
    ...effortColumns(estimates),
    largest(cells.map(({ miss }) => miss)).toFixed(4),
    percent(largest(countMisses)),
    percent(cells.filter(({ miss, error }) => miss <= 2 * error).length / cells.length),
  ];
}

const EFFORT = ['Positions', 'Time', 'Largest error', 'Error of the count'];

const exactRows = [];
for (const [name, rules] of Object.entries(PRESETS)) {
  exactRows.push([`${name}, 10×10`, ...(await compareWithExact(await gamesOf(rules, 10)))]);
}
const tight = [
  { board: open(7), ...RUSSIAN },
  { board: open(5, 10), ...RUSSIAN },
  { board: open(8, 9), ...GERMAN },
  { board: open(7), ...L_SHAPED },
  { board: open(10), fleet: '1 '.repeat(25), touching: 'none' },
  { board: open(10), fleet: '2 '.repeat(18), touching: 'none' },
];
exactRows.push(['Six nearly full boards', ...(await compareWithExact(tight))]);
printTable(
  'Estimates beside exact answers',
  [...EFFORT, 'Worst cell', 'Worst count', 'Within 2 errors'],
  exactRows,
);

const groups = {};
for (const [name, rules] of Object.entries(PRESETS))
  groups[`${name}, 30×30`] = await gamesOf(rules, 30);
groups['150 ships, 100×100, empty'] = [{ board: open(100), ...russianFleets(15) }];
groups['The same, 45 sunk, 60 hits'] = [
  await midGame(russianFleets(15), 100, { sunk: 45, hits: 60, seed: 1 }),
];
groups['700 ships, 100×100, empty'] = [{ board: open(100), ...russianFleets(70) }];
const largeRows = [];
for (const [name, positions] of Object.entries(groups)) {
  const estimates = [];
  for (const position of positions) estimates.push(await timedEstimate(position));
  largeRows.push([name, ...effortColumns(estimates)]);
}
printTable('Estimates on larger boards', EFFORT, largeRows);
