// How long `makeSolitaire` takes, how many clues it gives, and how long a hint takes.
import { createSeaBattle } from 'seabattle';
import { callsOn, startCore } from '../api/raw-core.js';
import { median, ms, printTable } from './measure.js';

const SEEDS = 100;
const FEW_SEEDS = 10;
const LEVELS = ['easy', 'medium', 'hard'];
const BOARDS = [
  [6, '3 2 2 1 1 1'],
  [8, '4 3 3 2 2 2 1 1 1 1'],
  [10, '4 3 3 2 2 2 1 1 1 1'],
  [12, '5 4 4 3 3 3 2 2 2 2 1 1 1 1 1'],
];
// A level that the fleet cannot reach, and a fleet that barely fits.
const WORST_CASES = [
  [12, '2 1'],
  [12, Array(28).fill(2).join(' ')],
];

const sb = await createSeaBattle();
const call = callsOn(await startCore());

async function make(side, fleet, level, seeds) {
  const [puzzles, times] = [[], []];
  for (let seed = 0; seed < seeds; seed++) {
    const start = performance.now();
    try {
      puzzles.push(await sb.makeSolitaire({ rows: side, columns: side, fleet, level }, { seed }));
    } catch (error) {
      if (error.code !== 'not-found') throw error;
    }
    times.push(performance.now() - start);
  }
  return { puzzles, times };
}

function slowestHint(puzzle) {
  let slowest = 0;
  let hint = { marks: puzzle.board.map((row) => '.'.repeat(row.length)) };
  while (hint.kind !== 'solved') {
    const start = performance.now();
    hint = call('puzzleHint', puzzle, hint.marks, []);
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

const clueCount = ({ board }) => board.join('').replaceAll('.', '').length;

const rows = [];
for (const [side, fleet] of BOARDS) {
  for (const level of LEVELS) {
    const { puzzles, times } = await make(side, fleet, level, SEEDS);
    const clues = puzzles.map(clueCount);
    rows.push([
      `${side}×${side}`,
      level,
      puzzles.length,
      `${median(clues)} (${Math.min(...clues)}–${Math.max(...clues)})`,
      ms(median(times)),
      ms(Math.max(...times)),
      ms(Math.max(...puzzles.slice(0, FEW_SEEDS).map(slowestHint))),
    ]);
  }
}
const header = ['Board', 'Level', 'Made', 'Clues', 'Median', 'Worst', 'Slowest hint'];
printTable(`Puzzles from ${SEEDS} seeds`, header, rows);

const worst = [];
for (const [side, fleet] of WORST_CASES) {
  const { puzzles, times } = await make(side, fleet, 'hard', FEW_SEEDS);
  worst.push([`${side}×${side}`, fleet.split(' ').length, puzzles.length, ms(Math.max(...times))]);
}
printTable(
  `Hard puzzles at the limits, ${FEW_SEEDS} seeds`,
  ['Board', 'Ships', 'Made', 'Worst'],
  worst,
);
