// The drawing and the name of each character of a puzzle's board.
import './texts.js';
import { html, nothing, svg } from 'lit';
import type { Translator } from '../../lib/translator.js';

export const UNKNOWN = '.';
export const WATER = 'o';
export const UNDECIDED = '#';

/** Paths on a 24×24 grid. Water is stroked, and the rest are filled. */
const PIECES = {
  [UNKNOWN]: ['unknown', ''],
  [WATER]: ['water', 'M6 12q1.5-2.6 3 0t3 0 3 0 3 0'],
  [UNDECIDED]: ['ship', 'M9 5h6a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4z'],
  '@': ['single', 'M12 2.5a9.5 9.5 0 0 0 0 19 9.5 9.5 0 0 0 0-19z'],
  '<': ['left', 'M22 2.5H12a9.5 9.5 0 0 0 0 19h10z'],
  '>': ['right', 'M2 2.5h10a9.5 9.5 0 0 1 0 19H2z'],
  '^': ['top', 'M2.5 22V12a9.5 9.5 0 0 1 19 0v10z'],
  v: ['bottom', 'M2.5 2v10a9.5 9.5 0 0 0 19 0V2z'],
  '+': ['middle', 'M2.5 2.5h19v19h-19z'],
} as const;

const entryOf = (piece: string) => PIECES[piece as keyof typeof PIECES] ?? PIECES[UNKNOWN];

export const isShipPiece = (piece: string) => piece !== UNKNOWN && piece !== WATER;

export const pieceName = (t: Translator, piece: string) =>
  t.text(`puzzle-grid.piece.${entryOf(piece)[0]}`);

/** A clue differs from a mark in more than colour: a ship's piece has a dot, and water two waves. */
export function pieceIcon(piece: string, isClue = false) {
  const [name, path] = entryOf(piece);
  const drawing =
    piece === WATER && isClue
      ? svg`<path d=${path} transform="translate(0 -2.5)" /><path d=${path} transform="translate(0 2.5)" />`
      : svg`<path d=${path} />${isClue && isShipPiece(piece) ? svg`<circle cx="12" cy="12" r="2.2" />` : nothing}`;
  return html`<svg class="solitaire-piece" data-piece=${name} viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`;
}
