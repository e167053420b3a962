// What the generator is asked for: by the player, or by the date.
import type { PuzzleLevel } from '../../../wasm/solitaire-types.js';

export const FLEETS = {
  6: '3 2 2 1 1 1',
  7: '4 3 2 2 1 1 1',
  8: '4 3 3 2 2 1 1 1',
  9: '4 3 3 2 2 2 1 1 1 1',
  10: '4 3 3 2 2 2 1 1 1 1',
  11: '5 4 3 3 2 2 2 1 1 1 1',
  12: '5 4 4 3 3 3 2 2 2 2 1 1 1 1 1',
};

export type Side = keyof typeof FLEETS;
export const SIDES = Object.keys(FLEETS).map(Number) as Side[];

export interface Recipe {
  side: Side;
  level: PuzzleLevel;
}

/** From Sunday. A change here gives people with different releases different puzzles on one day. */
const WEEK: Recipe[] = [
  { side: 10, level: 'hard' },
  { side: 6, level: 'easy' },
  { side: 7, level: 'easy' },
  { side: 8, level: 'easy' },
  { side: 8, level: 'medium' },
  { side: 9, level: 'medium' },
  { side: 10, level: 'medium' },
];

/** The date in the user's time zone, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export const dailyRecipe = (date: string) => WEEK[new Date(date).getUTCDay()] as Recipe;

export const dailySeed = (date: string) => Number(date.replaceAll('-', ''));
