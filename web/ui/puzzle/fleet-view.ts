// A puzzle's fleet, with the finished ships ticked off.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { PuzzleShip } from '../../../wasm/puzzle-view-types.js';
import type { Translator } from '../../lib/translator.js';
import { icon } from '../widgets/icons.js';
import { pieceIcon } from './pieces.js';

/** No board has room for a longer ship, but a link may name one. */
const LONGEST_DRAWN = 20;

/** A line holds 25 cells, or up to 31 smaller ones if that saves a second line. A gap is half a cell. */
function cellsInLine(fleet: readonly PuzzleShip[]): number {
  const cells = fleet.reduce((sum, { length }) => sum + length + 0.5, 0);
  return cells > 31 ? 25 : Math.max(cells, 25);
}

const BADGES = { found: 'check', extra: 'close' } as const;

function shipView(t: Translator, { length, state }: PuzzleShip) {
  const pieces = length === 1 ? '@' : `<${'+'.repeat(Math.min(length, LONGEST_DRAWN) - 2)}>`;
  const label = t.text(`puzzle-grid.ship.${state}`, { size: length });
  return html`<li data-state=${state} aria-label=${label} title=${label}>
    ${[...pieces].map((piece) => pieceIcon(piece))}${state === 'missing' ? nothing : icon(BADGES[state])}
  </li>`;
}

export function puzzleFleet(t: Translator, fleet: readonly PuzzleShip[]) {
  const count = fleet.filter(({ state }) => state === 'found').length;
  const total = fleet.filter(({ state }) => state !== 'extra').length;
  return html`<div class="solitaire-fleet">
    <ul style=${styleMap({ '--line-cells': cellsInLine(fleet) })} aria-label=${t.text('puzzle-grid.fleet')}>${fleet.map((ship) => shipView(t, ship))}</ul>
    <span class="visually-hidden" aria-live="polite" aria-atomic="true">${t.text('puzzle-grid.found', { count, total })}</span>
  </div>`;
}
