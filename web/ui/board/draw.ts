import { drawCells, drawCoordinates, drawGrid, drawHatching } from './background.js';
import { type Drawing, Frame } from './frame.js';
import { drawChances, drawLabels, drawMarks, drawNumbers, drawShots } from './marks.js';
import { canvasContext, type Palette } from './palette.js';
import { drawClues, drawPuzzleMargins } from './puzzle.js';
import { drawPlaces, drawShips } from './ships.js';
import { Viewport } from './viewport.js';

/** Below this many pixels a cell, ships are plain squares. */
const DETAIL_SIZE = 14;
const SHOT_SIZE = 4;

function drawPane(frame: Frame): void {
  const { context, view, palette } = frame;
  const detailed = view.cellSize >= DETAIL_SIZE;
  const edge = new Path2D();
  const width = Math.max(Math.min(view.width, view.columns * view.cellSize), 2);
  const height = Math.max(Math.min(view.height, view.rows * view.cellSize), 2);
  if (detailed) edge.roundRect(view.left, view.top, width, height, 6);
  else edge.rect(view.left, view.top, Math.round(width), Math.round(height));
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  context.save();
  context.clip(edge);
  drawCells(frame, !detailed);
  drawGrid(frame);
  if (detailed) {
    drawHatching(frame);
    drawPlaces(frame);
    drawShips(frame);
    drawNumbers(frame);
    drawLabels(frame);
    drawChances(frame);
  }
  drawClues(frame);
  if (view.cellSize >= SHOT_SIZE) drawShots(frame);
  context.restore();

  context.strokeStyle = palette.grid;
  context.lineWidth = 1.5;
  context.stroke(edge);

  // A mark on the border spills a little over it.
  const spill = new Path2D();
  const sideways = frame.board.strip ? 0 : 2;
  spill.rect(view.left - sideways, view.top - 2, view.width + 2 * sideways, view.height + 4);
  context.save();
  context.clip(spill);
  drawMarks(frame);
  context.restore();
  drawCoordinates(frame);
  drawPuzzleMargins(frame);
}

export function drawBoard(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  drawing: Drawing,
): void {
  for (const pane of view.panes) drawPane(new Frame(context, pane, palette, drawing));
}

/** Fills the canvas with the board alone, and its sums if it has any. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  palette: Palette,
  drawing: Drawing,
  side = 72,
): void {
  const view = new Viewport();
  view.layOut(drawing.board, { x: 280, y: 280 }, 28);
  const [width, height] = [view.width + view.right, view.height + view.right];
  const scale = (side * Math.max(devicePixelRatio, 2)) / Math.max(width, height);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(scale, scale);
  context.translate(-view.left, -view.top);
  drawBoard(context, view, palette, drawing);
}

/** The whole board as a PNG, whatever part of it is on the screen. */
export function drawPicture(palette: Palette, drawing: Drawing): Promise<Blob | null> {
  const [margin, side] = [16, 4000];
  const view = new Viewport();
  view.layOut(drawing.board, { x: drawing.board.strip ? 1000 : side, y: side }, 80);
  const [width, height] = [
    view.left + view.width + view.right,
    view.top + view.height + view.bottom,
  ];
  const context = canvasContext(width + 2 * margin, height + 2 * margin);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.translate(margin, margin);
  drawBoard(context, view, palette, drawing);
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}
