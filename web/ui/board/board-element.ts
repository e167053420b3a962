import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import type { Board, Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import controlStyles from '../widgets/controls.css?inline';
import { iconButton } from '../widgets/controls.js';
import boardStyles from './board.css?inline';
import { columnName } from './coordinates.js';
import { Cursor, type CursorHost } from './cursor.js';
import { drawBoard, drawPicture } from './draw.js';
import type { Drawing } from './frame.js';
import { Gestures } from './gestures.js';
import { PALETTE_PROBE, readPalette } from './palette.js';
import { describePuzzle } from './puzzle.js';
import type { Tool } from './tools.js';
import { Viewport } from './viewport.js';

const THINNEST_BOARD = 16;

/** Draws any scene's board, and reports what is done to it. It knows no rules. */
export class BoardElement extends LitElement implements CursorHost {
  static override styles = [
    unsafeCSS(controlStyles),
    unsafeCSS(boardStyles),
    unsafeCSS(`.probe { text-shadow: ${PALETTE_PROBE}; transition: text-shadow 1ms; }`),
  ];
  static override properties = {
    drawing: { attribute: false },
    tool: { attribute: false },
    t: { attribute: false },
    lettered: { type: Boolean },
    panning: { state: true },
  };

  declare drawing: Drawing;
  declare tool: Tool | undefined;
  declare t: Translator;
  /** Labels the columns with letters, as players do. */
  declare lettered: boolean;
  declare panning: boolean;
  onPoint: (cell: Cell | undefined) => void = () => undefined;

  readonly view = new Viewport();
  readonly #cursor = new Cursor(this);
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  readonly #onWindowResize = () => this.#measure();
  #space = { x: 0, y: 0 };
  #largestCell = 0;
  #drawn: { board?: Board; rest?: string } = {};

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    window.addEventListener('resize', this.#onWindowResize);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    window.removeEventListener('resize', this.#onWindowResize);
  }

  redraw(): void {
    this.requestUpdate();
  }

  /** Brings a cell into view, at a size at which it can be read. */
  showCell(cell: Cell): void {
    this.#cursor.zoom(Math.max(24 / this.view.cellSize, 1));
    const { x, y } = this.view.centreOf(cell);
    const { left, top, width, height } = this.view;
    this.#cursor.pan({ x: left + width / 2 - x, y: top + height / 2 - y });
    this.#cursor.moveTo(cell);
  }

  /** Gives the keyboard to the board. */
  focusCells(): void {
    this.#canvas.focus({ preventScroll: true });
  }

  picture(): Promise<Blob | null> {
    return drawPicture(readPalette(this), this.#labelled);
  }

  get #labelled(): Drawing {
    if (!this.lettered) return this.drawing;
    return { ...this.drawing, nameColumn: (column) => columnName(this.t, column) };
  }

  get #canvas(): HTMLCanvasElement {
    return this.renderRoot.querySelector('canvas') as HTMLCanvasElement;
  }

  // Measured rarely: asking for a size after every edit would force a layout.
  #measure(): void {
    const style = getComputedStyle(this);
    this.#space = { x: this.clientWidth, y: Number.parseFloat(style.maxHeight) || 520 };
    this.#largestCell = Number.parseFloat(style.getPropertyValue('--largest-cell')) || 60;
    this.redraw();
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A new tool comes with another problem, which may leave the board more room.
    if (!this.hasUpdated || changed.has('tool')) this.#measure();
    const { view } = this;
    const { board } = this.drawing;
    const isNewSize = board.rows !== view.rows || board.columns !== view.columns;
    view.layOut(board, this.#space, this.#largestCell);
    // Seen whole, a long thin board would be a hairline.
    const thickness = Math.min(board.rows, board.columns) * view.cellSize;
    if (isNewSize && thickness < THINNEST_BOARD && this.#space.x > 0 && !view.perLine) {
      view.zoom(THINNEST_BOARD / view.cellSize, { x: view.left, y: view.top });
    }
  }

  protected override firstUpdated(): void {
    new Gestures(this.#canvas, this.#cursor);
  }

  protected override updated(): void {
    this.toggleAttribute('zoomable', this.#cursor.isZoomable());
    const { view } = this;
    const canvas = this.#canvas;
    const width = Math.ceil(view.left + view.width + view.right + 2);
    const height = Math.ceil(view.top + view.height + view.bottom + 2);
    const scale = Math.min(window.devicePixelRatio, 3);
    const pixels = { width: Math.round(width * scale), height: Math.round(height * scale) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
      Object.assign(canvas, pixels);
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    const { held, drawsRectangle } = this.tool ?? {};
    const drawing = { ...this.#labelled, cursor: this.#cursor.cell, held, drawsRectangle };
    const palette = readPalette(this);

    // Most updates change nothing on the canvas, and painting it is the costly part of a frame.
    const { board, ...overlay } = drawing;
    const letters = this.lettered && this.t.locale;
    const rest = JSON.stringify([overlay, letters, palette, pixels, view, view.centreOf([0, 0])]);
    if (board === this.#drawn.board && rest === this.#drawn.rest) return;
    this.#drawn = { board, rest };

    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    drawBoard(context, view, palette, drawing);
  }

  #onContextRestored(): void {
    this.#drawn = {};
    this.redraw();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#cursor.pressKey(event)) event.preventDefault();
  }

  #renderZoom() {
    const { t } = this;
    const togglePanning = () => {
      this.panning = !this.panning;
    };
    return html`<div class="zoom">
      ${iconButton('plus', t.text('board.zoom-in'), () => this.#cursor.zoom(2))}
      ${iconButton('minus', t.text('board.zoom-out'), () => this.#cursor.zoom(0.5))}
      ${iconButton('move', t.text('board.pan'), togglePanning, { pressed: this.panning === true })}
    </div>`;
  }

  protected override render() {
    const { board } = this.drawing;
    const { rows, columns } = board.overview ?? board;
    const cursor = this.#cursor;
    const mode = cursor.isPanning() ? 'panning' : this.tool && 'editing';
    return html`<div class="frame">
      <canvas
        class=${mode ?? ''}
        tabindex="0"
        role="application"
        aria-label=${this.t.text('board.label', { rows, columns })}
        aria-describedby="keys"
        @contextrestored=${this.#onContextRestored}
        @keydown=${this.#onKey}
        @focus=${() => this.#canvas.matches(':focus-visible') && cursor.step(0, 0)}
        @blur=${() => cursor.moveTo(undefined)}
      ></canvas>
      <span class="probe" @transitionend=${this.redraw}></span>
      <span id="keys" hidden>${this.t.text(this.tool?.drawsRectangle ? 'board.keys.rectangles' : 'board.keys')} ${board.puzzle && describePuzzle(this.t, board.puzzle)}</span>
      ${cursor.isZoomable() ? this.#renderZoom() : nothing}
    </div>`;
  }
}

/** The board in the same element as `node`. */
export const findBoard = (node: Node) =>
  (node.getRootNode() as ParentNode).querySelector<BoardElement>('sea-battle-board');
