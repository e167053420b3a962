import { spawnSync } from 'node:child_process';
import { createSeaBattle } from 'seabattle';
import { missing, publicPuzzles, withoutClues } from '../api/public-puzzles.js';
import { buildBaseline, median, ms, printTable, ratio } from './measure.js';
import { randomPuzzle } from './random-puzzle.js';

const BASELINE_TIMEOUT = 10_000;
const MEDIAN_ROUNDS = 9;
const REACH_SEEDS = 10;

/** The baseline's own time, without its start or its reading. */
function runBaseline(program, { rowSums, columnSums, fleet, board }, limit) {
  const sizes = [rowSums.length, columnSums.length, fleet.split(' ').length];
  const clues = board ?? rowSums.map(() => '.'.repeat(columnSums.length));
  const input = [...sizes, fleet, ...rowSums, ...columnSums, ...clues].join('\n');
  const most = String(Math.min(limit, Number.MAX_SAFE_INTEGER));
  const { stdout, error } = spawnSync(program, [most], { input, timeout: BASELINE_TIMEOUT });
  if (error?.code === 'ETIMEDOUT') return { spent: BASELINE_TIMEOUT };
  if (error) throw error;
  const [count, spent] = stdout.toString().split(' ');
  return { count: BigInt(count), spent: Number(spent) };
}

async function runWasm(sb, puzzle, limit) {
  const start = performance.now();
  const { count } = await sb.solitaire(puzzle, { limit });
  return { count, spent: performance.now() - start };
}

const total = (runs) => runs.reduce((sum, { spent }) => sum + spent, 0);
const longest = (runs) => Math.max(...runs.map(({ spent }) => spent));

function summary(job, rounds) {
  const middle = (side, figure) => median(rounds.map((round) => figure(round[side])));
  const [own, plain] = [middle('own', total), middle('plain', total)];
  const stopped = rounds[0].plain.filter(({ count }) => count === undefined).length;
  const baseline = ms(plain) + (stopped ? `, ${stopped} stopped` : '');
  return [job, ms(own), ms(middle('own', longest)), baseline, ratio(plain, own)];
}

async function compare(sb) {
  const program = buildBaseline('plain_solitaire');
  const [csplib, minizinc] = ['csplib', 'minizinc'].map((set) =>
    publicPuzzles(set).map(({ puzzle }) => puzzle),
  );
  const jobs = [
    [`Prove ${csplib.length} CSPLib puzzles unique`, csplib, 2, 3 * MEDIAN_ROUNDS],
    ['Count their solutions without clues', csplib.map(withoutClues), Infinity, 3],
    [`Solve ${minizinc.length} MiniZinc puzzles`, minizinc, 1, 1],
  ];
  const rows = [];
  for (const [job, puzzles, limit, count] of jobs) {
    // The programs take turns, so that a change in the machine's load affects both alike.
    const rounds = [];
    while (rounds.length < count) {
      const own = [];
      for (const puzzle of puzzles) own.push(await runWasm(sb, puzzle, limit));
      const plain = puzzles.map((puzzle) => runBaseline(program, puzzle, limit));
      if (plain.some(({ count }, i) => count !== undefined && count !== own[i].count)) {
        throw new Error(`${job}: the counts differ`);
      }
      rounds.push({ own, plain });
    }
    rows.push(summary(job, rounds.slice(0, MEDIAN_ROUNDS)));
    if (count > MEDIAN_ROUNDS) {
      rows.push(summary('The same, first round', rounds.slice(0, 1)));
      rows.push(summary('The same, last rounds', rounds.slice(-MEDIAN_ROUNDS)));
    }
  }
  printTable(
    'Solitaire against the baseline',
    ['Work', 'Wasm', 'Slowest', 'Baseline', 'Ratio'],
    rows,
  );
}

async function reachCell(sb, side, percent) {
  const times = [];
  for (let seed = 1; seed <= REACH_SEEDS; seed++) {
    try {
      times.push((await runWasm(sb, randomPuzzle(side, percent, seed), 1)).spent);
    } catch (error) {
      if (error.code !== 'too-large') throw error;
      times.push(Infinity);
    }
  }
  const refused = times.filter((spent) => spent === Infinity).length;
  return `${ms(median(times))} / ${refused ? `${refused} refused` : ms(Math.max(...times))}`;
}

async function reach(sb) {
  const percents = [20, 26, 32];
  const rows = [];
  for (const side of [12, 15, 17, 20]) {
    const row = [`${side}×${side}`];
    for (const percent of percents) row.push(await reachCell(sb, side, percent));
    rows.push(row);
  }
  printTable(
    `One solution of ${REACH_SEEDS} random puzzles with no clues: median / slowest`,
    ['Board', ...percents.map((percent) => `Ships on ${percent}%`)],
    rows,
  );
}

const sb = await createSeaBattle();
if (missing) console.log(`\nThe comparison with the baseline is skipped: ${missing}.`);
else await compare(sb);
await reach(sb);
