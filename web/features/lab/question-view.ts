// Asks which ship a stroke meant.
import { html } from 'lit';
import type { ShipChoice, ShipQuestion } from '../../../wasm/lab-types.js';
import type { Translator } from '../../lib/translator.js';
import { findBoard } from '../../ui/board/board-element.js';
import { cellName } from '../../ui/board/coordinates.js';
import { boardThumbnail } from '../../ui/board/thumbnail.js';
import { linkButton } from '../../ui/widgets/controls.js';
import type { LabState } from './lab-state.js';

/** A straight ship by its ends, such as B3–D3, and any other by all its cells. */
function shipName(t: Translator, { cells, isStraight }: ShipChoice): string {
  const names = cells.map((cell) => cellName(t, cell));
  return isStraight && names.length > 1 ? `${names[0]}–${names.at(-1)}` : names.join(' ');
}

export function questionView(t: Translator, lab: LabState, { message, choices }: ShipQuestion) {
  const text = t.message(message);
  const close = (event: Event, choice?: ShipChoice) => {
    // The pressed button is about to go, and the keyboard carries on from the board.
    findBoard(event.target as Node)?.focusCells();
    lab.answer(choice);
  };
  const choiceButton = (choice: ShipChoice) => html`<button
    type="button"
    class="button"
    @click=${(event: Event) => close(event, choice)}
    @pointerenter=${() => lab.preview(choice)}
    @focus=${() => lab.preview(choice)}
    @pointerleave=${() => lab.preview(undefined)}
    @blur=${() => lab.preview(undefined)}
  >${boardThumbnail(choice.picture)}<span>${shipName(t, choice)}</span></button>`;
  return html`<div class="ship-question" role="group" aria-label=${text}>
    <p><b role="alert">${text}</b> ${linkButton(t.text('lab.cancel'), close)}</p>
    <div class="ship-choices">${choices.map(choiceButton)}</div>
  </div>`;
}
