// A statement's paragraph `[ships: 2×### #./##]`: pictures of ships, each with its number if it has one.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { paragraphs } from '../widgets/prose.js';
import { drawingView } from './message-view.js';

function shipView(t: Translator, ship: string) {
  const [drawing = '', count] = ship.split('×').reverse();
  return html`<li>${count ? `${count} ×` : nothing}${drawingView(t, drawing)}</li>`;
}

export const paragraphsWithShips = (t: Translator, text: string) =>
  text.split('\n').map((paragraph) => {
    const ships = paragraph.match(/^\[ships: (.+)\]$/)?.[1]?.split(' ');
    if (!ships) return paragraphs(paragraph);
    return html`<ul class="ship-row">${ships.map((ship) => shipView(t, ship))}</ul>`;
  });
