// A ship seen from above, in units of cells.
import { html, svg } from 'lit';
import type { Cell } from '../../../wasm/types.js';

export function boxOf(cells: readonly Cell[]) {
  const [rows, columns] = [cells.map(([row]) => row), cells.map(([, column]) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, height: Math.max(...rows) - top + 1, width: Math.max(...columns) - left + 1 };
}

/** The custom properties by which the styles place and size a ship. */
export function boxStyle(cells: readonly Cell[]): Record<string, string> {
  const sides = Object.entries(boxOf(cells));
  return Object.fromEntries(sides.map(([name, value]) => [`--${name}`, String(value)]));
}

/** A straight ship has a round stern and a pointed bow. */
function straightHull(length: number, isUpright: boolean) {
  const bow = length - 0.04;
  const shoulder = length === 1 ? 0.42 : length - 0.75;
  const outline = `M.36 .14H${shoulder}Q${bow - 0.16} .16 ${bow} .5Q${bow - 0.16} .84 ${shoulder} .86H.36Q.08 .86 .08 .5T.36 .14z`;
  return svg`<path class="hull" d=${outline} transform=${isUpright ? `translate(0 ${length}) rotate(-90)` : 'rotate(0)'} />`;
}

/** Any other is a thick line between the centres of neighbouring cells. */
function bentHull(cells: readonly Cell[]) {
  const has = (row: number, column: number) => cells.some(([r, c]) => r === row && c === column);
  const links = cells.map(([row, column]) => {
    const start = `M${column + 0.5} ${row + 0.5}`;
    return (has(row, column + 1) ? `${start}h1` : '') + (has(row + 1, column) ? `${start}v1` : '');
  });
  return svg`<path class="hull bent" d=${links.join('')} />`;
}

/** Each cell is a group with its number in `data-part`, which tells where the ship is held. */
export function shipView(cells: readonly Cell[]) {
  const { top, left, height, width } = boxOf(cells);
  const own = cells.map(([row, column]): Cell => [row - top, column - left]);
  const parts = own.map(
    ([row, column], part) => svg`<g transform="translate(${column} ${row})">
      <circle class="turret" cx=".5" cy=".5" r=".15" />
      <rect data-part=${part} width="1" height="1" />
    </g>`,
  );
  const hull = height > 1 && width > 1 ? bentHull(own) : straightHull(cells.length, height > 1);
  return html`<svg class="silhouette" viewBox="0 0 ${width} ${height}" aria-hidden="true">${hull}${parts}</svg>`;
}
