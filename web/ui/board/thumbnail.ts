// A problem's small picture: the scene of the input that it opens on.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { core } from '../../../wasm/browser-core.js';
import { TextArgument } from '../../../wasm/client.js';
import type { Board, ProblemInfo, Scene } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import { conceal } from '../../services/state/conceal.js';
import { drawThumbnail } from './draw.js';
import { circlesPicture } from './figure.js';
import { readPalette } from './palette.js';

function canvas(board: Board, { marks }: Scene) {
  // The colours can be read only once the canvas is in the tree.
  const draw = (element?: Element) =>
    element instanceof HTMLCanvasElement &&
    queueMicrotask(() => drawThumbnail(element, readPalette(element), { board, marks, steps: [] }));
  return html`<canvas ${ref(draw)}></canvas>`;
}

async function picture(screen: Screen, { id, opening }: ProblemInfo) {
  const solved = await core.call('solve', [id, new TextArgument(opening), 0]);
  const scene = screen.options.exercise ? conceal(solved.scene) : solved.scene;
  if (scene.board) return canvas(scene.board, scene);
  return scene.circles.length > 0 ? circlesPicture(screen, scene) : opening;
}

export const thumbnail = (screen: Screen, info: ProblemInfo) =>
  html`<span class="thumbnail figure" aria-hidden="true">${guard([info], () => until(picture(screen, info).catch(() => nothing)))}</span>`;
