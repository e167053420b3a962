// Prints the editorial's figures: each bot's mean number of shots over many games.
// Run it after `npm run build`, as `node tests/bots/measure.js`.
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { createSeaBattle } from 'seabattle';
import { root } from '../../scripts/lib/run.js';
import { problemFolder } from '../../scripts/lib/texts.js';
import { python } from '../api/support.js';

const GAMES = 2000;
/** Not the seed of a submission. */
const SEED = 2;

/** The number of shots in each game. The command plays only a submission's fleets. */
async function play(file, fleets) {
  const bot = spawn(python(), [file], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(bot.stdout)[Symbol.asyncIterator]();
  const say = (word) => bot.stdin.write(`${word}\n`);
  const counts = [];
  say(fleets.length);
  for (const { ships } of fleets) {
    const whole = ships.map(({ cells }) => new Set(cells.map(([r, c]) => `${r + 1} ${c + 1}`)));
    const isAfloat = () => whole.some(({ size }) => size > 0);
    let shots = 0;
    for (; isAfloat(); shots++) {
      const { value: shot, done } = await lines.next();
      if (done || shots === 100) throw new Error(`${file} did not win game ${counts.length + 1}.`);
      const ship = whole.find((cells) => cells.delete(shot));
      if (!isAfloat()) say('win');
      else if (ship) say(ship.size > 0 ? 'hit' : 'sunk');
      else say('miss');
    }
    counts.push(shots);
  }
  bot.stdin.end();
  return counts;
}

const average = (values) => values.reduce((sum, value) => sum + value) / values.length;

const sb = await createSeaBattle();
const empty = {
  board: Array(10).fill('.'.repeat(10)),
  fleet: '4 3 3 2 2 2 1 1 1 1',
  touching: 'none',
};
const fleets = await sb.sample(empty, { seed: SEED, count: GAMES });
const folder = join(root, 'tests/bots');
const bots = readdirSync(folder).filter((name) => name.endsWith('.py'));
const model = join(problemFolder('gunner'), 'programs/model.py');
for (const file of [...bots.map((name) => join(folder, name)), model]) {
  const counts = await play(file, fleets);
  const mean = average(counts);
  const error = Math.sqrt(average(counts.map((count) => (count - mean) ** 2)) / (GAMES - 1));
  console.log(`${basename(file).padEnd(16)} ${mean.toFixed(2)} ± ${error.toFixed(2)}`);
}
