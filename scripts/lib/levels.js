// Whole games by the levels of `nextShot`, played natively by tests/bench/levels.cpp.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildNative } from './cmake.js';
import { root } from './run.js';

/**
 * For each player, its shots in each game.
 * @param {string[]} args
 */
export async function playLevels(...args) {
  await buildNative('native', 'levels_bench');
  const output = execFileSync(join(root, 'build/native/levels_bench'), args, { encoding: 'utf8' });
  const games = output
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' ').map(Number));
  return (games[0] ?? []).map((_, player) => games.map((shots) => Number(shots[player])));
}
