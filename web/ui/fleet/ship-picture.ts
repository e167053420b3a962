import { html, svg } from 'lit';
import { type Board, Look } from '../../../wasm/types.js';

export function shipPicture({ rows, columns, looks }: Board) {
  const side = Math.min(9, 72 / columns, 36 / rows);
  const squares = [...looks].map((look, i) =>
    look === Look.water
      ? ''
      : `M${(i % columns) + 0.06} ${Math.floor(i / columns) + 0.06}h.88v.88h-.88z`,
  );
  return html`<svg class="ship" width=${columns * side} height=${rows * side} viewBox="0 0 ${columns} ${rows}" aria-hidden="true">
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}
