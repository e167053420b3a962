// The grid of the puzzle that is being entered, and the palette of its clues.
import { html } from 'lit';
import type { Cell } from '../../../../wasm/types.js';
import type { Translator } from '../../../lib/translator.js';
import type { Axis } from '../../../ui/board/coordinates.js';
import {
  type PuzzleHighlight,
  pieceIcon,
  pieceName,
  puzzleGrid,
} from '../../../ui/puzzle/index.js';
import { CLUES, type Draft, NO_CLUE, visiblePart } from './draft.js';

export interface CluesProps {
  draft: Draft;
  brush: string;
  highlight: PuzzleHighlight | undefined;
  sumView(axis: Axis, index: number): unknown;
  onBrush(clue: string): void;
  onPress(cell: Cell): void;
  onClue(cell: Cell, clue: string): void;
}

/** The digits serve the layouts that lack the clues' own characters, as the Russian one does. */
function clueOfKey({ key, code }: KeyboardEvent): string | undefined {
  if (['Delete', 'Backspace', '0', NO_CLUE].includes(key)) return NO_CLUE;
  if (CLUES.includes(key.toLowerCase())) return key.toLowerCase();
  // The Kazakh layout has letters on the digits' keys.
  return CLUES[Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
}

function paletteView(t: Translator, { brush, onBrush }: CluesProps) {
  const clueButton = (clue: string, index: number) => html`<button
    type="button"
    class="button"
    aria-label=${pieceName(t, clue)}
    title="${pieceName(t, clue)} (${index + 1})"
    aria-pressed=${clue === brush}
    @click=${() => onBrush(clue)}
  >${pieceIcon(clue)}</button>`;
  return html`<div class="choices entry-palette" role="group" aria-label=${t.text('entry.palette')}>
      ${CLUES.map(clueButton)}
    </div>
    <p class="help entry-help">
      ${t.text('entry.palette.help', { piece: pieceName(t, brush) })}
      <span class="entry-keys">${t.text('entry.palette.keys')}</span>
    </p>`;
}

export function cluesView(t: Translator, props: CluesProps) {
  const { draft, highlight, sumView, onPress, onClue } = props;
  function onKey(cell: Cell, event: KeyboardEvent): void {
    const clue = event.ctrlKey || event.metaKey ? undefined : clueOfKey(event);
    if (!clue) return;
    event.preventDefault();
    onClue(cell, clue);
  }
  const editor = { onPress, onKey, sumView };
  return html`<div class="entry-grid">${puzzleGrid(t, { puzzle: visiblePart(draft), highlight, editor })}</div>
    ${paletteView(t, props)}`;
}
