// The strength and the speed of `nextShot`'s levels.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createSeaBattle } from 'seabattle';
import { playLevels } from '../../scripts/lib/levels.js';
import { root } from '../../scripts/lib/run.js';
import { wholeBrowser } from '../browser/support/launch.js';
import { serve } from '../browser/support/server.js';
import { median, ms, printTable } from './measure.js';

const LEVELS = ['random', 'hunter', 'exact'];
const RUSSIAN = { fleet: '4 3 3 2 2 2 1 1 1 1', touching: 'none' };
const FLEETS_SEED = 2027;
const GAMES = Number(process.env.SEABATTLE_GAMES ?? 600);
const TIMED_GAMES = 10;

function meanWithError(values) {
  const sum = (list) => list.reduce((a, b) => a + b);
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / values.length).toFixed(2)}`;
}

async function benchStrength() {
  const players = await playLevels(String(FLEETS_SEED), String(GAMES));
  const exact = players[LEVELS.indexOf('exact')];
  const rows = [...LEVELS.map((level) => `\`${level}\``), 'Long ships first'].map((name, i) => [
    name,
    meanWithError(players[i]),
    players[i] === exact ? '' : meanWithError(players[i].map((shots, game) => shots - exact[game])),
  ]);
  printTable(
    `Shots to sink ${GAMES} Russian fleets`,
    ['Player', 'Mean', 'Less `exact`, fleet by fleet'],
    rows,
  );
}

/** In the page: the time of each of the first `limit` moves against these ships. */
async function timeMoves({ side, rules, ships, level, limit }) {
  const sb = await customElements.get('sea-battle').createSeaBattle();
  const board = Array.from({ length: side }, () => Array(side).fill('.'));
  const isHit = ([row, column]) => board[row][column] !== '.';
  const times = [];
  while (times.length < limit && !ships.every((cells) => cells.every(isHit))) {
    const start = performance.now();
    const [row, column] = await sb.nextShot({ board, ...rules }, { level, seed: times.length });
    times.push(performance.now() - start);
    const ship = ships.find((cells) => cells.some(([r, c]) => r === row && c === column));
    board[row][column] = ship ? 'x' : 'o';
    if (ship?.every(isHit)) for (const [r, c] of ship) board[r][c] = '#';
  }
  return times;
}

/** Each game has a new browser, so that its first move meets code that is not yet optimised. */
async function timeGame(url, game) {
  const browser = await chromium.launch(wholeBrowser);
  const page = await browser.newPage();
  await page.goto(url);
  // The browser's own start would compete for the processor. The core starts after this.
  await page.waitForTimeout(1500);
  const times = await page.evaluate(timeMoves, game);
  await browser.close();
  return times;
}

async function benchSpeed() {
  const sb = await createSeaBattle();
  const pages = {
    '/': { body: '<!doctype html><script src="seabattle.js"></script>' },
    '/seabattle.js': { body: readFileSync(join(root, 'dist/package/seabattle.js')) },
  };
  const site = await serve({ pages });
  const rows = [];
  for (const [level, side, count, limit] of [
    ['random', 10, 1, 100],
    ['hunter', 10, 1, 100],
    ['exact', 10, TIMED_GAMES, 100],
    ['exact', 15, 1, 10],
    ['exact', 100, 1, 10],
  ]) {
    const empty = { board: Array(side).fill('.'.repeat(side)), ...RUSSIAN };
    const games = [];
    for (const fleet of await sb.sample(empty, { seed: FLEETS_SEED, count, approximate: true })) {
      const ships = fleet.ships.map(({ cells }) => cells);
      games.push(await timeGame(site.url, { side, rules: RUSSIAN, ships, level, limit }));
    }
    const moves = games.flat();
    const times = [median(moves), Math.max(...games.map(([first]) => first)), Math.max(...moves)];
    rows.push([`\`${level}\``, `${side}×${side}`, moves.length, ...times.map(ms)]);
  }
  await site.close();
  const header = ['Level', 'Board', 'Moves', 'Median', 'Worst first move', 'Worst move'];
  printTable('A move in Chromium', header, rows);
}

await benchSpeed();
if (GAMES > 1) await benchStrength();
