import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Board, Mark, Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { drawThumbnail } from './draw.js';
import { circlesPicture } from './figure.js';
import { readPalette } from './palette.js';

/** A small picture of a scene. Undefined for a scene that is only text. */
export function thumbnail(t: Translator, scene: Scene, side?: number) {
  const { board, marks, circles } = scene;
  if (!board) return circles.length > 0 ? circlesPicture(t, scene) : undefined;
  return boardThumbnail(board, marks, side);
}

export function boardThumbnail(board: Board, marks: Mark[] = [], side?: number) {
  // The colours can be read only once the canvas is in the tree.
  const draw = (element?: Element) =>
    element instanceof HTMLCanvasElement &&
    queueMicrotask(() =>
      drawThumbnail(element, readPalette(element), { board, marks, steps: [] }, side),
    );
  return html`<canvas ${ref(draw)}></canvas>`;
}
