// What the steps of a step-through add to a board.
import { type Board, type Cell, Link, Look, type Mark } from '../../../wasm/types.js';
import { cellsInBox } from './coordinates.js';

const SIDES = [
  [-1, 0, Link.up],
  [0, 1, Link.right],
  [1, 0, Link.down],
  [0, -1, Link.left],
] as const;

/** The board is redrawn when it is another object, so the last result is kept. */
const played = new WeakMap<Board, { last: Mark | undefined; board: Board }>();

function linksOf([row, column]: Cell, ship: Set<string>): number {
  const joined = SIDES.filter(([down, right]) => ship.has(String([row + down, column + right])));
  return joined.reduce((links, [, , link]) => links | link, 0);
}

function play(start: Board, steps: Mark[]): Board {
  const board = { ...start, looks: start.looks.slice(), links: start.links.slice() };
  for (const { kind, cells: given, box, zone = [] } of steps) {
    for (const [row, column] of zone) board.looks[row * board.columns + column] = Look.zone;
    const cells = box ? cellsInBox(given) : given;
    const ship = new Set(cells.map(String));
    for (const cell of cells) {
      const index = cell[0] * board.columns + cell[1];
      // A ship that is found keeps its shape, and is lit.
      if (kind === 'found' && start.looks[index] === Look.ship) {
        board.looks[index] = Look.newShip;
        continue;
      }
      board.looks[index] = kind === 'ship' ? Look.ship : Look.place;
      board.links[index] = kind === 'ship' ? linksOf(cell, ship) : 0;
    }
  }
  return board;
}

/** The steps that have added to the board, without those that were taken back. */
export function standingSteps(steps: Mark[]): Mark[] {
  const standing: Mark[] = [];
  for (const step of steps) {
    if (step.kind === 'take-back') standing.pop();
    else if (step.kind === 'found' || step.kind === 'ship') standing.push(step);
  }
  return standing;
}

export function afterSteps(start: Board, steps: Mark[]): Board {
  const adding = standingSteps(steps);
  if (adding.length === 0) return start;
  const [known, last] = [played.get(start), adding.at(-1)];
  const board = known && known.last === last ? known.board : play(start, adding);
  played.set(start, { last, board });
  return board;
}
