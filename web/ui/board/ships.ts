// Ships as hulls. Each cell adds a piece that suits its links, and the pieces are filled as one.
import { Link, Look } from '../../../wasm/types.js';
import type { Frame } from './frame.js';
import { mix, toCss } from './palette.js';

/** In clockwise order, starting with the one that pieces are drawn for. */
const SIDES = [Link.up, Link.right, Link.down, Link.left];
const ALL_SIDES = Link.up | Link.right | Link.down | Link.left;

/** Half the ship's width, in cells, for the hull and for the deck inside it. */
const HULL = 0.37;
const DECK = 0.3;

// Pieces lie in a cell of side 1 around the origin. All run clockwise, so overlaps add up.
function bow(half: number): Path2D {
  const tip = half + 0.1 - (HULL - half) * 0.5;
  return new Path2D(
    `M${-half} .2 C${-half} -.1 ${-half * 0.6} ${-tip * 0.7} 0 ${-tip}` +
      `C${half * 0.6} ${-tip * 0.7} ${half} -.1 ${half} .2Z`,
  );
}

function block(half: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(-half, -half, 2 * half, 2 * half, radius);
  return path;
}

function arm(half: number, from: number): Path2D {
  const path = new Path2D();
  path.rect(-half, -0.51, 2 * half, 0.51 - from);
  return path;
}

function boat(half: number): Path2D {
  const [beam, stern] = [half - 0.05, half + 0.03];
  const path = bow(half);
  path.addPath(
    new Path2D(
      `M${half} .19 Q${half} ${stern} ${beam - 0.08} ${stern} H${0.08 - beam} Q${-half} ${stern} ${-half} .19Z`,
    ),
  );
  const slim = new Path2D();
  slim.addPath(path, new DOMMatrix().scale(0.88, 1));
  return slim;
}

function makePiece(links: number, half: number): Path2D {
  const piece = new Path2D();
  const add = (path: Path2D, turns: number) =>
    piece.addPath(path, new DOMMatrix().rotate(90 * turns));
  // Ships head up or to the right, so an end that is linked only down or left is a bow.
  const isBow = links === Link.down || links === Link.left;
  if (links === 0) add(boat(half), 0);
  else if (isBow) add(bow(half), links === Link.down ? 0 : 1);
  else add(block(half, half - 0.1), 0);
  SIDES.forEach((side, turns) => {
    if (links & side) add(arm(half, isBow ? 0.19 : 0), turns);
  });
  return piece;
}

const pieces = new Map<number, Path2D>();

function pieceFor(links: number, half: number): Path2D {
  const piece = pieces.get(links + half) ?? makePiece(links, half);
  pieces.set(links + half, piece);
  return piece;
}

function drawLayer(frame: Frame, half: number, shade: (colour: string) => string): void {
  const { context, view, board } = frame;
  const size = view.cellSize;
  const paths = new Map<string, Path2D>();
  frame.forEachVisible((index, row, column) => {
    const colour = frame.shipColour(index);
    if (!colour) return;
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    const links = (board.links[index] ?? 0) & ALL_SIDES;
    const { x, y } = view.centreOf([row, column]);
    path.addPath(pieceFor(links, half), { a: size, d: size, e: x, f: y });
    // Four cells in a square leave a hole between their pieces.
    const opposite = board.links[index + board.columns + 1] ?? 0;
    if (links & Link.right && links & Link.down && opposite & Link.up && opposite & Link.left) {
      path.rect(x, y, size, size);
    }
  });
  for (const [colour, path] of paths) {
    context.fillStyle = shade(colour);
    context.fill(path);
  }
}

/** A size on the cell that bears the label, and a turret on every other that has no number. */
function drawFittings(frame: Frame): void {
  const { context, view, board, palette } = frame;
  const turrets = new Path2D();
  frame.forEachVisible((index, row, column) => {
    if (!frame.shipColour(index) || frame.shotAt(index) || board.labels[index]) return;
    if (frame.hasClue(index)) return;
    const size = board.sizes[index];
    if (size && (board.links[index] ?? 0) & Link.label) {
      const text = `${size < 255 ? size : ''}${board.looks[index] === Look.misfit ? '!' : ''}`;
      frame.write(text, [row, column], palette['on-ship'], text.length > 2 ? 0.3 : 0.44, 700);
      return;
    }
    const { x, y } = view.centreOf([row, column]);
    turrets.moveTo(x + view.cellSize * 0.1, y);
    turrets.arc(x, y, view.cellSize * 0.1, 0, 2 * Math.PI);
  });
  context.globalAlpha = 0.5;
  context.fillStyle = palette['on-ship'];
  context.fill(turrets);
  context.globalAlpha = 1;
}

export function drawShips(frame: Frame): void {
  drawLayer(frame, HULL, (colour) => toCss(mix(colour, 'black', 0.35)));
  drawLayer(frame, DECK, (colour) => colour);
  if (!frame.hasNumbers) drawFittings(frame);
}

const SAILBOAT = 'M-.5 .2H.5L.3 .45H-.3ZM-.04 .12V-.55L.4 .12ZM-.12 .12H-.42L-.12-.35Z';

/** A sail on each cell where a boat could go. */
export function drawPlaces(frame: Frame): void {
  const { context, view, board, palette } = frame;
  const size = view.cellSize * 0.55;
  const [sailboat, boats] = [new Path2D(SAILBOAT), new Path2D()];
  frame.forEachVisible((index, row, column) => {
    if (
      board.looks[index] !== Look.place ||
      board.labels[index] ||
      frame.shotAt(index) ||
      board.labels[index]
    )
      return;
    const { x, y } = view.centreOf([row, column]);
    boats.addPath(sailboat, { a: size, d: size, e: x, f: y });
  });
  context.fillStyle = palette['place-mark'];
  context.fill(boats);
}
