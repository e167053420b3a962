// Replays the levels on the fleets of a `gunner` submission, and rewrites the table of their shots.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playLevels } from './lib/levels.js';
import { root } from './lib/run.js';
import { main } from './lib/stages.js';

const FILE = join(root, 'core/problems/gunner/levels.hpp');
const GAMES_PER_LINE = 20;

/** @param {number[]} shots */
const lines = (shots) =>
  shots.map((count, game) => `${game % GAMES_PER_LINE ? ' ' : '\n      '}${count},`).join('');

await main(async () => {
  const levels = await playLevels('gunner');
  const table = /(?<=\{Level::k\w+, \{)[^}]*/g;
  const text = readFileSync(FILE, 'utf8');
  writeFileSync(
    FILE,
    text.replace(table, () => `${lines(levels.shift() ?? [])}\n  `),
  );
});
