// Solitaire puzzles from CSPLib and MiniZinc. They are not ours, so they lie outside the repository.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/run.js';

const FOLDER = join(root, '../shared/solitaire');

/** Why the puzzles cannot be read, or false. */
export const missing = !existsSync(FOLDER) && 'there is no folder ../shared/solitaire';

/** The entries of `csplib` or `minizinc`, each with its `puzzle` as the package takes it. */
export function publicPuzzles(set) {
  const entries = readFileSync(join(FOLDER, `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return entries.map((line) => {
    const entry = JSON.parse(line);
    const [, fleet, rows, columns, ...board] = entry.input.trim().split('\n');
    const [rowSums, columnSums] = [rows, columns].map((sums) => sums.split(' ').map(Number));
    return { ...entry, puzzle: { rowSums, columnSums, fleet, board } };
  });
}

export const withoutClues = ({ board, ...sumsAndFleet }) => sumsAndFleet;
