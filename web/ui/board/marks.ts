// The layers over the ships: numbers, shots, marks and the cursor.
import { type Cell, Look, type Mark } from '../../../wasm/types.js';
import type { Frame } from './frame.js';
import { heatLabel } from './heat.js';

/** A mark stays visible on a board whose cells are a pixel or less. */
const SMALLEST_MARK = 10;
const SMALLEST_LABELLED_CELL = 22;

/** The steps that are drawn only while they are the current one. */
const OUTLINED: Mark['kind'][] = ['focus', 'cause', 'fault', 'contact'];

export function drawNumbers(frame: Frame): void {
  const { board, palette } = frame;
  if (!frame.hasNumbers) return;
  frame.forEachVisible((index, row, column) => {
    if (frame.shotAt(index) || !board.numbers[index]) return;
    const onShip = frame.shipColour(index) !== undefined;
    const text = String(board.numbers[index]);
    const colour = onShip ? palette['on-ship'] : palette.ink;
    frame.write(
      text,
      [row, column],
      colour,
      (board.strip ? 1.3 : 1) * (text.length > 2 ? 0.29 : 0.36),
      onShip ? 700 : 400,
    );
  });
}

export function drawLabels(frame: Frame): void {
  const { board, palette } = frame;
  frame.forEachVisible((index, row, column) => {
    const text = String(board.labels[index] || '');
    if (!text) return;
    const [colour, weight] = frame.shipColour(index)
      ? [palette['on-ship'], 700]
      : [palette.ink, 400];
    frame.write(text, [row, column], colour, text.length > 2 ? 0.34 : 0.44, weight);
  });
}

export function drawChances(frame: Frame): void {
  const { board, palette, view } = frame;
  if (!frame.hasHeat || board.labels.length > 0 || view.cellSize < SMALLEST_LABELLED_CELL) return;
  frame.forEachVisible((index, row, column) => {
    const chance = board.heat[index];
    if (chance && !frame.shotAt(index))
      frame.write(heatLabel(chance), [row, column], palette.ink, 0.38, 400);
  });
}

/** Strokes with a pale edge, which shows on any background. */
function stroke(frame: Frame, path: Path2D, colour: string, dashed = false): void {
  const { context, view, palette } = frame;
  const width = Math.min(Math.max(view.cellSize * 0.06, 2), 6);
  context.lineCap = 'round';
  context.setLineDash(dashed ? [width * 1.5, width * 2.2] : []);
  for (const [style, lineWidth] of [
    [palette.surface, width + 2] as const,
    [colour, width] as const,
  ]) {
    context.strokeStyle = style;
    context.lineWidth = lineWidth;
    context.stroke(path);
  }
  context.setLineDash([]);
}

function boxes({ view }: Frame, cells: Cell[]): Path2D {
  const path = new Path2D();
  const size = Math.max(view.cellSize - 4, SMALLEST_MARK);
  for (const cell of cells) {
    const { x, y } = view.centreOf(cell);
    path.roundRect(x - size / 2, y - size / 2, size, size, size * 0.16);
  }
  return path;
}

/** The rectangle that has these two cells for opposite corners. */
function rectangle({ view }: Frame, [first = [0, 0], last = first]: Cell[]): Path2D {
  const side = (axis: 0 | 1) => {
    const cells = Math.abs(last[axis] - first[axis]) + 1;
    const length = Math.max(cells * view.cellSize - 4, SMALLEST_MARK);
    return { middle: (first[axis] + last[axis] + 1) / 2, length };
  };
  const [down, across] = [side(0), side(1)];
  const [x, y] = [
    view.xOf(across.middle) - across.length / 2,
    view.yOf(down.middle) - down.length / 2,
  ];
  const path = new Path2D();
  path.roundRect(x, y, across.length, down.length, view.cellSize * 0.14);
  return path;
}

/** One line around all the cells, with none between them. */
function contour(frame: Frame, cells: Cell[]): Path2D {
  const { view } = frame;
  if (cells.length === 1 || view.cellSize < SMALLEST_MARK) return boxes(frame, cells);
  const inside = new Set(cells.map(String));
  const path = new Path2D();
  for (const [row, column] of cells) {
    for (const side of [0, 1]) {
      if (!inside.has(String([row + 2 * side - 1, column]))) {
        path.moveTo(view.xOf(column), view.yOf(row + side));
        path.lineTo(view.xOf(column + 1), view.yOf(row + side));
      }
      if (!inside.has(String([row, column + 2 * side - 1]))) {
        path.moveTo(view.xOf(column + side), view.yOf(row));
        path.lineTo(view.xOf(column + side), view.yOf(row + 1));
      }
    }
  }
  return path;
}

function cross(path: Path2D, x: number, y: number, reach: number): void {
  for (const side of [-reach, reach]) {
    path.moveTo(x - reach, y - side);
    path.lineTo(x + reach, y + side);
  }
}

function sight(path: Path2D, x: number, y: number, radius: number): void {
  const reach = radius * 1.6;
  path.addPath(new Path2D(`M${x - reach} ${y}h${2 * reach}M${x} ${y - reach}v${2 * reach}`));
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawShots(frame: Frame): void {
  const { context, view, palette } = frame;
  const [misses, hits, sights] = [new Path2D(), new Path2D(), new Path2D()];
  frame.forEachVisible((index, row, column) => {
    const shot = frame.shotAt(index);
    if (!shot && frame.board.looks[index] !== Look.target) return;
    const { x, y } = view.centreOf([row, column]);
    if (!shot) {
      sight(sights, x, y, view.cellSize * 0.22);
    } else if (shot === 'miss') {
      misses.moveTo(x, y);
      misses.arc(x, y, view.cellSize * 0.09, 0, 2 * Math.PI);
    } else {
      cross(hits, x, y, view.cellSize * 0.16);
    }
  });
  context.fillStyle = palette.muted;
  context.fill(misses);
  stroke(frame, hits, palette.fault);
  context.strokeStyle = palette.fault;
  context.lineWidth = Math.max(view.cellSize * 0.055, 1);
  context.stroke(sights);
}

/** A crossed ring on the corner that two cells share. */
function drawContact(frame: Frame, [first, second]: Cell[]): void {
  if (!first || !second) return;
  const { context, view, palette } = frame;
  const { x, y } = view.centreOf([(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
  const radius = Math.max(view.cellSize * 0.22, SMALLEST_MARK / 2);
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = palette.surface;
  context.fill(path);
  cross(path, x, y, radius * 0.36);
  stroke(frame, path, palette.fault);
}

/** For a cell off the board, an arrow towards it in the nearest cell. Undefined for any other. */
function arrowOffBoard({ view, board }: Frame, [row, column]: Cell): Path2D | undefined {
  const nearest = (index: number, count: number) => Math.min(Math.max(index, 0), count - 1);
  const edge: Cell = [nearest(row, board.rows), nearest(column, board.columns)];
  const [down, right] = [Math.sign(row - edge[0]), Math.sign(column - edge[1])];
  if (down === 0 && right === 0) return undefined;
  const { x, y } = view.centreOf(edge);
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  const path = new Path2D();
  const place = new DOMMatrix().translate(x, y).rotate(degrees).scale(view.cellSize);
  path.addPath(new Path2D('M-.3 0H.46M.18-.26.46 0 .18.26'), place);
  return path;
}

function drawMark(frame: Frame, { kind, cells, box }: Mark): void {
  const { palette } = frame;
  const arrow = kind === 'miss' && cells[0] && arrowOffBoard(frame, cells[0]);
  const focus = frame.hasHeat || box ? palette.ink : palette['place-mark'];
  if (arrow) stroke(frame, arrow, palette.fault);
  else if (kind === 'contact') drawContact(frame, cells);
  else
    stroke(
      frame,
      (box ? rectangle : contour)(frame, cells),
      kind === 'focus' ? focus : palette.fault,
    );
}

export function drawMarks(frame: Frame): void {
  const { marks, steps, cursor, held, drawsRectangle } = frame.drawing;
  const { palette } = frame;
  for (const mark of marks) drawMark(frame, mark);
  const step = steps.at(-1);
  if (step && OUTLINED.includes(step.kind)) drawMark(frame, step);
  const isOutlinedBox = step?.box && OUTLINED.includes(step.kind);
  if (step?.kind === 'take-back') stroke(frame, rectangle(frame, step.cells), palette.fault, true);
  else if (step?.cells[0] && !isOutlinedBox)
    stroke(frame, rectangle(frame, step.cells.slice(0, step.box ? 2 : 1)), palette.ink);
  if (held)
    stroke(frame, rectangle(frame, [held, (drawsRectangle && cursor) || held]), palette.ink, true);
  if (cursor) stroke(frame, boxes(frame, [cursor]), palette.accent);
}
