import { createSeaBattle, SeaBattleError } from 'seabattle';
import { median, ms, printTable, seeded } from './measure.js';

const RUSSIAN = '4 3 3 2 2 2 1 1 1 1 ';
const FLEETS = {
  Russian: RUSSIAN,
  'Milton Bradley': '5 4 3 3 2',
  German: '5 4 4 3 3 3 2 2 2 2',
  'L-shaped': 'L7 L5 L3 L3 1 1',
};
const SEEDS = [1, 2, 3];

const sb = await createSeaBattle();
const open = (side) => Array(side).fill('.'.repeat(side));

/** What one sample turned out to be, and the processor's milliseconds. */
async function sampleOnce(position, options) {
  const start = process.cpuUsage();
  const kind = await sb.sample(position, options).then(
    ([sample]) => (sample.approximate ? 'approximate' : 'exact'),
    (error) => {
      if (error instanceof SeaBattleError) return error.code;
      throw error;
    },
  );
  const { user, system } = process.cpuUsage(start);
  return { kind, time: (user + system) / 1000 };
}

const kindsOf = (runs) => [...new Set(runs.map(({ kind }) => kind))].join(', ');
const timesOf = (runs) => runs.map(({ time }) => time);

async function overSeeds(position, approximate) {
  const runs = [];
  for (const seed of SEEDS) runs.push(await sampleOnce(position, { seed, approximate }));
  return `${kindsOf(runs)}, ${ms(median(timesOf(runs)))}`;
}

/** A random placement with a third of the cells shot at random, though no ship is sunk. */
async function midGame(rules, side) {
  const [{ board, ships }] = await sb.sample({ board: open(side), ...rules }, { seed: side });
  const random = seeded(side * 7919);
  const mark = (cell) => (random() > 1 / 3 ? '.' : cell === '#' ? 'x' : 'o');
  const marks = board.map((row) => [...row].map(mark));
  for (const { cells } of ships) marks[cells[0][0]][cells[0][1]] = '.';
  return { board: marks.map((row) => row.join('')), ...rules };
}

const crowded = [];
for (const [side, fleets, touching] of [
  [15, 2, 'none'],
  [15, 3, 'none'],
  [15, 2, 'corners'],
  [15, 4, 'any'],
  [30, 5, 'none'],
  [30, 15, 'none'],
  [100, 15, 'none'],
  [100, 20, 'none'],
  [100, 25, 'none'],
  [100, 150, 'none'],
  [100, 18, 'corners'],
  [100, 30, 'any'],
  [300, 50, 'none'],
]) {
  const position = { board: open(side), fleet: RUSSIAN.repeat(fleets), touching };
  crowded.push([
    `${side}×${side}`,
    fleets,
    `\`${touching}\``,
    await overSeeds(position, false),
    await overSeeds(position, true),
  ]);
}
printTable(
  'One sample of several Russian fleets',
  ['Board', 'Fleets', 'Touching', 'By default', 'With `approximate`'],
  crowded,
);

const games = [];
for (const [name, fleet] of Object.entries(FLEETS)) {
  const runs = [];
  for (const touching of ['none', 'corners', 'any']) {
    for (const side of [10, 12, 15, 20, 30]) {
      runs.push(await sampleOnce(await midGame({ fleet, touching }, side), { seed: 1 }));
    }
  }
  games.push([name, kindsOf(runs), ms(median(timesOf(runs))), ms(Math.max(...timesOf(runs)))]);
}
printTable('One sample in mid-game', ['Fleet', 'Result', 'Median', 'Slowest'], games);
