// What a solitaire puzzle gives: the clues on the cells, and the sums and the fleet beside them.
import type { BoardPuzzle } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { FONT, type Frame } from './frame.js';
import { standingSteps } from './steps.js';

const WAVE = 'q.09-.12 .18 0t.18 0 .18 0';
const END = 'M-.2 .22V0A.2 .2 0 0 1 .2 0V.22Z';

/** Each clue's outline in a cell of side 1 around the origin, and the degrees to turn it by. */
const CLUES: Record<string, [outline: string, degrees: number]> = {
  o: [`M-.27-.1${WAVE}M-.27 .1${WAVE}`, 0],
  '@': ['M-.2 0a.2 .2 0 1 0 0-.001', 0],
  '#': ['M0-.24 .24 0 0 .24-.24 0Z', 0],
  '+': ['M-.2-.2H.2V.2H-.2Z', 0],
  '^': [END, 0],
  '>': [END, 90],
  v: [END, 180],
  '<': [END, 270],
};

export function drawClues(frame: Frame): void {
  const { context, view, board, palette } = frame;
  if (!board.puzzle) return;
  frame.forEachVisible((index, row, column) => {
    const clue = board.puzzle?.clues[index] ?? '';
    const [outline, degrees] = CLUES[clue] ?? [];
    if (!outline) return;
    const { x, y } = view.centreOf([row, column]);
    const path = new Path2D();
    const place = new DOMMatrix().translate(x, y).rotate(degrees).scale(view.cellSize);
    path.addPath(new Path2D(outline), place);
    const colour = frame.shipColour(index) ? palette['on-ship'] : palette.ink;
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = Math.max(view.cellSize * 0.045, 1);
    if (clue === 'o') context.stroke(path);
    else context.fill(path);
  });
}

/** A sum that is met is on a pale disc, and one that is passed on a red square. */
function drawSum(frame: Frame, x: number, y: number, text: number, lacking: number): void {
  const { context, view, palette } = frame;
  // With no room a cell is under a pixel wide, and a negative radius throws.
  const side = Math.min(view.right * 0.8, Math.max(view.cellSize - 1, 0));
  if (lacking <= 0) {
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, lacking < 0 ? side / 6 : side);
    context.fillStyle = lacking < 0 ? palette.fault : palette.place;
    context.fill();
  }
  context.font = `${lacking === 0 ? 400 : 700} ${Math.round(side * 0.68)}px ${FONT}`;
  context.fillStyle = lacking < 0 ? palette['on-ship'] : palette.ink;
  context.fillText(String(text), x, y + side * 0.04, side);
}

function drawSums(frame: Frame, { rowSums, columnSums, showsRemainders }: BoardPuzzle): void {
  const { view, board } = frame;
  const [right, bottom] = [view.left + view.width, view.top + view.height];
  const lacking = (sum: number, first: number, step: number, count: number) =>
    sum - Array.from({ length: count }).filter((_, i) => frame.shipColour(first + i * step)).length;
  rowSums.forEach((sum, row) => {
    const [y, rest] = [view.yOf(row + 0.5), lacking(sum, row * board.columns, 1, board.columns)];
    if (y > view.top && y < bottom)
      drawSum(frame, right + view.right * 0.58, y, showsRemainders ? rest : sum, rest);
  });
  columnSums.forEach((sum, column) => {
    const [x, rest] = [view.xOf(column + 0.5), lacking(sum, column, board.columns, board.rows)];
    if (x > view.left && x < right)
      drawSum(frame, x, bottom + view.right * 0.58, showsRemainders ? rest : sum, rest);
  });
}

/** One line of small ships, longest first. Those that the steps have placed are pale. */
function drawFleet({ context, view, palette, drawing }: Frame, puzzle: BoardPuzzle): void {
  const GAP = 0.6;
  // A puzzle with no solution may ask for a ship of any length.
  const longest = Math.max(view.rows, view.columns) + 1;
  const lengths = Array.from(puzzle.lengths, (length) => Math.min(length, longest));
  const units = lengths.reduce((total, length) => total + length + GAP, -GAP);
  const unit = Math.min(view.right * 0.5, (view.width + view.right) / units);
  const placed = standingSteps(drawing.steps).length;
  const y = view.top + view.height + view.right * 1.6 - unit / 2;
  let x = view.left + Math.max(view.width - units * unit, 0) / 2;
  lengths
    .sort((a, b) => b - a)
    .forEach((length, ship) => {
      context.beginPath();
      for (let i = 0; i < length; i++, x += unit) {
        const [start, end] = [i === 0 ? unit / 2 : 0, i === length - 1 ? unit / 2 : 0];
        context.roundRect(x, y, unit * 0.92, unit * 0.92, [start, end, end, start]);
      }
      context.fillStyle = ship < placed ? palette.grid : palette.ship;
      context.fill();
      x += unit * GAP;
    });
}

export function drawPuzzleMargins(frame: Frame): void {
  const { puzzle } = frame.board;
  if (!puzzle) return;
  frame.context.textAlign = 'center';
  drawSums(frame, puzzle);
  drawFleet(frame, puzzle);
}

/** For a screen reader. */
export const describePuzzle = (t: Translator, { rowSums, columnSums, lengths }: BoardPuzzle) =>
  t.text('board.puzzle', {
    rows: rowSums.join(' '),
    columns: columnSums.join(' '),
    ships: lengths.join(' '),
  });
