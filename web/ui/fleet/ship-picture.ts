import { html, svg } from 'lit';
import { type Board, Look } from '../../../wasm/types.js';

type Picture = Pick<Board, 'rows' | 'columns' | 'looks'>;

/** A ship wider than 8 cells or higher than 4 is drawn with smaller cells. */
export function shipPicture({ rows, columns, looks }: Picture, cellSide = 9) {
  const side = cellSide * Math.min(1, 8 / columns, 4 / rows);
  const squares = [...looks].map((look, i) =>
    look === Look.water
      ? ''
      : `M${(i % columns) + 0.06} ${Math.floor(i / columns) + 0.06}h.88v.88h-.88z`,
  );
  return html`<svg class="ship" width=${columns * side} height=${rows * side} viewBox="0 0 ${columns} ${rows}" aria-hidden="true">
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}
