// Small boards with a caption, inside a text.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { Translator } from '../../lib/translator.js';
import { drawBoard } from '../board/draw.js';
import { PALETTE_PROBE, readPalette } from '../board/palette.js';
import { Viewport } from '../board/viewport.js';
import { paragraphs, withCode } from '../widgets/prose.js';
import { CELL_NAMES, drawingOf, type Field, type Picture, parsePicture } from './notation.js';
import type texts from './texts/en.json';

declare module '../../lib/translator.js' {
  interface TextFiles {
    picture: typeof texts;
  }
}

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

/** In CSS pixels. The margin holds the board's outline. */
const [CELL_SIZE, MARGIN] = [26, 2];

function draw(canvas: HTMLCanvasElement, field: Field): void {
  const drawing = { ...drawingOf(field), steps: [] };
  const view = new Viewport();
  view.layOut(drawing.board, { x: Infinity, y: Infinity }, CELL_SIZE);
  const [width, height] = [view.width + 2 * MARGIN, view.height + 2 * MARGIN];
  const scale = Math.max(Math.ceil(devicePixelRatio), 2);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.style.width = `${width}px`;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(scale, scale);
  // The coordinates fall outside the canvas.
  context.translate(MARGIN - view.left, MARGIN - view.top);
  drawBoard(context, view, readPalette(canvas), drawing);
}

function describe(t: Translator, field: Field): string {
  const rows = field.map((row, i) => {
    const cells = row.map((symbol) => t.text(`picture.${CELL_NAMES[symbol]}`)).join(', ');
    return t.text('picture.row', { number: i + 1, cells });
  });
  return rows.join(' ');
}

function fieldView(t: Translator, field: Field) {
  // The colours can be read only once the canvas is in the tree. A change of any starts a transition.
  const redraw = (canvas?: EventTarget | null) =>
    canvas instanceof HTMLCanvasElement && queueMicrotask(() => draw(canvas, field));
  return html`<canvas
    role="img"
    aria-label=${describe(t, field)}
    .style=${`text-shadow: ${PALETTE_PROBE}`}
    @transitionend=${({ target }: Event) => redraw(target)}
    ${ref(redraw)}
  ></canvas>`;
}

const pictureView = (t: Translator, { fields, caption }: Picture) =>
  html`<figure class="picture">
    <div>${fields.map((field) => fieldView(t, field))}</div>
    <figcaption>${withCode(caption)}</figcaption>
  </figure>`;

/** One of our own texts, in which a paragraph may be a picture. */
export const paragraphsWithPictures = (t: Translator, text: string) =>
  guard([t, text], () =>
    text.split('\n').map((paragraph) => {
      const picture = parsePicture(paragraph);
      return picture ? pictureView(t, picture) : paragraphs(paragraph);
    }),
  );
