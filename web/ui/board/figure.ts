// Scenes with no board: circles, and lines of arithmetic.
import { html, nothing, svg } from 'lit';
import type { Circle, Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';

const [WIDTH, HEIGHT, MARGIN] = [400, 280, 16];

function fitted(circles: Circle[]): Circle[] {
  const span = (axis: 'x' | 'y') => {
    const low = Math.min(...circles.map((circle) => circle[axis] - circle.radius));
    const high = Math.max(...circles.map((circle) => circle[axis] + circle.radius));
    return { middle: (low + high) / 2, length: high - low || 1 };
  };
  const [across, up] = [span('x'), span('y')];
  const scale = Math.min((WIDTH - 2 * MARGIN) / across.length, (HEIGHT - 2 * MARGIN) / up.length);
  return circles.map(({ x, y, radius }) => ({
    x: WIDTH / 2 + (x - across.middle) * scale,
    y: HEIGHT / 2 - (y - up.middle) * scale,
    radius: radius * scale,
  }));
}

export function circlesPicture(t: Translator, scene: Scene) {
  const circles = fitted(scene.circles);
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t.text('figure.circles')}>
    <polyline points=${circles.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${circles.map(
      ({ x, y, radius }, i) => svg`<g class="ring-${i}">
        <circle class="ring" cx=${x} cy=${y} r=${radius} />
        <circle cx=${x} cy=${y} r="3" />
        <text x=${x + (i === 0 ? -22 : 8)} y=${y - 7}>${i + 1}</text>
      </g>`,
    )}
  </svg>`;
}

export function figure(t: Translator, scene: Scene, isStale: boolean) {
  if (scene.circles.length === 0 && scene.working.length === 0) return nothing;
  return html`<div class="figure ${isStale ? 'stale' : ''}">
    ${scene.circles.length > 0 ? circlesPicture(t, scene) : nothing}
    ${scene.working.map((line) => html`<p class="working">${line}</p>`)}
  </div>`;
}
