import type { Board } from '../../../wasm/types.js';

export interface Range {
  least: number;
  most: number;
}

const ranges = new WeakMap<object, Range>();

/** The ends of a colour ramp: the least and greatest values that are not zero. */
export function rangeOf(values: Board['heat'] | Board['numbers']): Range | undefined {
  let range = ranges.get(values);
  if (!range) {
    range = { least: Number.POSITIVE_INFINITY, most: 0 };
    for (const value of values) {
      if (value > 0) range.least = Math.min(range.least, value);
      range.most = Math.max(range.most, value);
    }
    ranges.set(values, range);
  }
  return range.most > 0 ? range : undefined;
}

/** Whole percents, but never 0 or 100 for what is merely close to them. */
export function heatLabel(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1';
  return chance < 1 && chance >= 0.995 ? '>99' : String(Math.round(chance * 100));
}
