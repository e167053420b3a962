import './texts.js';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FleetEntry } from '../../../wasm/lab-types.js';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { button, iconButton } from '../widgets/controls.js';
import { shipPicture } from './ship-picture.js';

export interface FleetEditorProps {
  text: string;
  /** The ships of the last text that could be read. */
  fleet: readonly FleetEntry[];
  error: Remark | undefined;
  /** Stands under the buttons that change the ships. */
  underShips: unknown;
  /** Gets the fleet's text with one ship more or fewer. */
  onCount(text: string): void;
  /** Keystrokes have the same `group`. */
  onType(text: string, group: unknown): void;
  onDrawShip(): void;
}

function fleetWith(fleet: readonly FleetEntry[], changed: FleetEntry, by: number): string {
  const count = (entry: FleetEntry) => entry.ships + (entry === changed ? by : 0);
  return fleet.flatMap((entry) => Array(count(entry)).fill(entry.name)).join(' ');
}

export function fleetEditor(
  t: Translator,
  { text, fleet, error, underShips, onCount, onType, onDrawShip }: FleetEditorProps,
) {
  const shipCount = fleet.reduce((sum, { ships }) => sum + ships, 0);
  const row = (entry: FleetEntry) => {
    const change = (by: number) => () => onCount(fleetWith(fleet, entry, by));
    const ship = { ship: entry.name };
    return html`<li>
      <span class="ship-box">${shipPicture(entry.picture)}</span>
      ${iconButton('minus', t.text('fleet.fewer', ship), change(-1), { disabled: !!error || shipCount === 1 })}
      <b>${entry.ships}</b>
      ${iconButton('plus', t.text('fleet.more', ship), change(1), { disabled: !!error })}
    </li>`;
  };
  return html`<ul class="ship-types">${fleet.map(row)}</ul>
    ${button('plus', t.text('fleet.draw-ship'), onDrawShip)} ${underShips}
    <label class="field">
      ${t.text('fleet.text')}
      <input
        type="text"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        aria-invalid=${error ? 'true' : 'false'}
        aria-describedby="fleet-help"
        .value=${live(text)}
        @input=${({ target }: { target: HTMLInputElement }) => onType(target.value, target)}
      />
    </label>
    <p id="fleet-help" class=${error ? 'field-error' : 'help'}>${error ? t.remark(error) : t.text('fleet.help')}</p>`;
}
