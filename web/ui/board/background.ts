// The layers under the ships: the cells' colours, the grid and the coordinates.
import { Look } from '../../../wasm/types.js';
import { type Axis, spanOf } from './coordinates.js';
import { FONT, type Frame } from './frame.js';
import { canvasContext, mix, toCss, toRgb } from './palette.js';

let scratch: CanvasRenderingContext2D | undefined;

/**
 * One pixel a cell, stretched. Where cells are smaller than pixels only some are looked at, so the
 * cost depends on the screen and not on the board.
 */
export function drawCells(frame: Frame, withShips: boolean): void {
  const { context, view, board } = frame;
  const { firstRow, endRow, firstColumn, endColumn } = view.visible;
  const stride = Math.ceil(1 / view.cellSize);
  const width = Math.ceil((endColumn - firstColumn) / stride);
  const height = Math.ceil((endRow - firstRow) / stride);
  if (width < 1 || height < 1) return;

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const pixelAt = (index: number) => {
    // A cell this small has no room for the cross of a hit.
    const hull =
      board.looks[index] === Look.hitShip ? frame.palette.fault : frame.shipColour(index);
    const ship = withShips ? hull : undefined;
    const [red, green, blue] = ship ? toRgb(ship) : frame.backgroundColour(index);
    return (255 << 24) | (blue << 16) | (green << 8) | red;
  };
  // With no numbers, a cell's colour follows from its look and its ship's size.
  const known = new Int32Array(1 << 16);
  for (let y = 0, at = 0; y < height; y++) {
    let index = (firstRow + y * stride) * board.columns + firstColumn;
    for (let x = 0; x < width; x++, index += stride) {
      const kind = ((board.looks[index] ?? 0) << 8) | (board.sizes[index] ?? 0);
      if (known[kind] === 0 || frame.isShaded) known[kind] = pixelAt(index);
      pixels[at++] = known[kind] ?? 0;
    }
  }

  scratch ??= canvasContext(width, height);
  Object.assign(scratch.canvas, { width, height });
  scratch.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  const size = stride * view.cellSize;
  const [x, y] = [view.xOf(firstColumn), view.yOf(firstRow)];
  context.drawImage(scratch.canvas, x, y, Math.max(width * size, 2), Math.max(height * size, 2));
}

export function drawGrid({ context, view, palette }: Frame): void {
  if (view.cellSize < 8) return;
  const { firstRow, endRow, firstColumn, endColumn } = view.visible;
  const [left, top] = [view.xOf(firstColumn), view.yOf(firstRow)];
  context.fillStyle = palette.grid;
  for (let row = firstRow + 1; row < endRow; row++) {
    context.fillRect(left, Math.round(view.yOf(row)), view.xOf(endColumn) - left, 1);
  }
  for (let column = firstColumn + 1; column < endColumn; column++) {
    context.fillRect(Math.round(view.xOf(column)), top, 1, view.yOf(endRow) - top);
  }
}

/** Hatches the cells where no ship may lie. */
export function drawHatching(frame: Frame): void {
  const { context, view, board, palette } = frame;
  const lines = new Path2D();
  const hatch = new Path2D('M0 .5 .5 0M0 1 1 0M.5 1 1 .5');
  frame.forEachVisible((index, row, column) => {
    if (board.looks[index] !== Look.zone && board.looks[index] !== Look.land) return;
    lines.addPath(hatch, {
      a: view.cellSize,
      d: view.cellSize,
      e: view.xOf(column),
      f: view.yOf(row),
    });
  });
  context.strokeStyle = toCss(mix(palette.grid, palette.muted, 0.25));
  context.lineWidth = 1;
  context.stroke(lines);
}

/** 25·10¹⁶ for a long round number. */
function shortened(number: bigint): string {
  const [, digits, zeros] = /^(\d*?[1-9])(0{5,})$/.exec(String(number)) ?? [];
  const power = String(zeros?.length).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
  return digits ? `${digits}·10${power}` : String(number);
}

/** The least of 1, 2, 5, 10, 20, 50… cells that spans `pixels`. */
function labelStride(pixels: number, cellSize: number): number {
  for (let power = 1; ; power *= 10) {
    const stride = [power, 2 * power, 5 * power].find((cells) => cells * cellSize >= pixels);
    if (stride) return stride;
  }
}

export function drawCoordinates({ context, view, palette, board, drawing }: Frame): void {
  const { firstRow, endRow, firstColumn, endColumn } = view.visible;
  const { labelSize, left, top } = view;
  const labels = (first: number, end: number, pixels: number) => {
    const stride = labelStride(pixels, view.cellSize);
    const start = Math.ceil((first + 1) / stride);
    return Array.from(
      { length: Math.floor(end / stride) - start + 1 },
      (_, i) => (start + i) * stride,
    );
  };
  context.font = `${labelSize}px ${FONT}`;
  context.fillStyle = palette.muted;

  const name = (axis: Axis, square: number) =>
    axis === 'columns' && drawing.nameColumn
      ? drawing.nameColumn(square - 1)
      : shortened(spanOf(board, axis, square - 1)[1]);
  const longest = Math.max(
    name('columns', endColumn).length,
    name('columns', Math.max(endColumn - 1, 1)).length,
  );
  const labelWidth = labelSize * 0.6 * longest;
  let lastX = Number.NEGATIVE_INFINITY;
  for (const column of labels(firstColumn, endColumn, labelWidth + labelSize * 0.7)) {
    const x = Math.min(view.xOf(column - 0.5), left + view.width - labelWidth / 2);
    // The last label is pushed in from the edge, and may then meet the one before it.
    const hasRoom = x - lastX > labelWidth + 2;
    lastX = x;
    if (hasRoom && x > left && view.xOf(column - 0.5) < left + view.width) {
      context.fillText(name('columns', column), x, top - labelSize * 0.85);
    }
  }
  if (board.strip) return;
  context.textAlign = 'right';
  for (const row of labels(firstRow, endRow, labelSize * 1.5)) {
    const y = view.yOf(row - 0.5);
    if (y > top && y < top + view.height) {
      const lowest = top + view.height - labelSize / 2;
      context.fillText(name('rows', row), left - labelSize * 0.5, Math.min(y, lowest));
    }
  }
}
