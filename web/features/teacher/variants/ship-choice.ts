// Ships to pick from, where a variant has one ship or a set of shapes.
import { html } from 'lit';
import type { FleetEntry } from '../../../../wasm/lab-types.js';
import type { Translator } from '../../../lib/translator.js';
import { describeDrawing, isDrawing } from '../../../ui/fleet/message-view.js';
import { shipPicture } from '../../../ui/fleet/ship-picture.js';

interface ShipChoiceProps {
  palette: readonly FleetEntry[];
  chosen: readonly FleetEntry[];
  isSingle: boolean;
  /** Gets the chosen ships as a fleet's text. */
  onChoose(fleet: string): unknown;
}

/** Straight ships, Ls and drawn ships, each from small to large. */
const inPaletteOrder = (a: FleetEntry, b: FleetEntry) =>
  Number(isDrawing(a.name)) - Number(isDrawing(b.name)) ||
  a.name.localeCompare(b.name, 'en', { numeric: true });

export function shipChoice(
  t: Translator,
  { palette, chosen, isSingle, onChoose }: ShipChoiceProps,
) {
  const names = chosen.map(({ name }) => name);
  const choice = ({ name, picture }: FleetEntry) => {
    const isChosen = names.includes(name);
    const others = isSingle ? [] : names.filter((other) => other !== name);
    // The last ship stays, as a fleet cannot be empty.
    const next = isChosen && others.length > 0 ? others : [...others, name];
    return html`<button
      type="button"
      class="button"
      aria-label=${isDrawing(name) ? describeDrawing(t, name) : t.text('maker.ship-named', { ship: name })}
      aria-pressed=${isChosen}
      @click=${() => onChoose(next.join(' '))}
    >${shipPicture(picture)}</button>`;
  };
  const label = t.text(isSingle ? 'maker.ship' : 'maker.shapes');
  return html`<div class="ship-choice" role="group" aria-label=${label}>${[...palette].sort(inPaletteOrder).map(choice)}</div>`;
}
