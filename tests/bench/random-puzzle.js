import { seeded } from './measure.js';

const TRIES_PER_SHIP = 1000;

/** Drops each ship on a random free place. Returns their cells, or nothing if one finds no room. */
function dropShips(side, lengths, random) {
  const below = (bound) => Math.floor(random() * bound);
  const taken = [];
  const isFree = ([row, column]) =>
    taken.every((cell) => Math.abs(cell[0] - row) > 1 || Math.abs(cell[1] - column) > 1);
  for (const length of lengths) {
    let ship;
    for (let tries = 0; !ship?.every(isFree); tries++) {
      if (tries === TRIES_PER_SHIP) return undefined;
      const [line, start, isDown] = [below(side), below(side - length + 1), below(2)];
      ship = Array.from({ length }, (_, i) => (isDown ? [start + i, line] : [line, start + i]));
    }
    taken.push(...ship);
  }
  return taken;
}

/** A solitaire puzzle with no clues. Ships of 6 cells down to 1, in turn, cover `percent` of it. */
export function randomPuzzle(side, percent, seed) {
  const lengths = [];
  for (let cells = 0; cells * 100 < side * side * percent; cells += lengths.at(-1)) {
    lengths.push(6 - (lengths.length % 6));
  }
  lengths.sort((a, b) => b - a);
  const random = seeded(seed * 7919);
  let cells;
  while (!cells) cells = dropShips(side, lengths, random);
  const [rowSums, columnSums] = [0, 1].map((axis) =>
    Array.from({ length: side }, (_, line) => cells.filter((cell) => cell[axis] === line).length),
  );
  return { rowSums, columnSums, fleet: lengths.join(' ') };
}
