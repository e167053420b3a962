// A stored game of Play, and the cells of its boards.
import { readFileSync } from 'node:fs';

const KEY = 'seabattle:game:current';

const sample = (name) =>
  readFileSync(new URL(`../../formats/${name}`, import.meta.url), 'utf8').trim();

/** Four shots in, with the player to move. Both fleets have their longest ship on A1–D1. */
export const SAVED = JSON.parse(sample('game-v1.json'));
export const LINK = sample('game-link-v1.txt');

export const stored = (page) => page.evaluate((key) => JSON.parse(localStorage[key]), KEY);

export const store = (page, change = {}) =>
  page.addInitScript(
    ([key, game]) => {
      localStorage[key] ??= game;
    },
    [KEY, JSON.stringify({ ...SAVED, ...change })],
  );

export const cellOf = ({ scope }, side, [row, column]) =>
  scope.locator(`.side.${side} [role=row]`).nth(row).getByRole('button').nth(column);
