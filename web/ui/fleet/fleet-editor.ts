import './texts.js';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FleetEntry } from '../../../wasm/lab-types.js';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { button, iconButton } from '../widgets/controls.js';
import { keptRows } from './kept-rows.js';
import { describeDrawing, isDrawing } from './message-view.js';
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
  const row = (entry: FleetEntry, rows: FleetEntry[], onEmptied: (entry: FleetEntry) => void) => {
    const change = (by: number) => () => {
      if (entry.ships + by === 0) onEmptied(entry);
      onCount(fleetWith(rows, entry, by));
    };
    const label = (action: 'fewer' | 'more') =>
      isDrawing(entry.name)
        ? `${t.text(`fleet.${action}.drawn`)} ${describeDrawing(t, entry.name)}`
        : t.text(`fleet.${action}`, { ship: entry.name });
    return html`<li class=${entry.ships === 0 ? 'unused' : ''}>
      <span class="ship-box">${shipPicture(entry.picture)}</span>
      ${iconButton('minus', label('fewer'), change(-1), { disabled: !!error || shipCount === 1 || entry.ships === 0 })}
      <b>${entry.ships}</b>
      ${iconButton('plus', label('more'), change(1), { disabled: !!error })}
    </li>`;
  };
  const list = keptRows(fleet, (rows, onEmptied) =>
    rows.map((entry) => row(entry, rows, onEmptied)),
  );
  return html`<ul class="ship-types">${list}</ul>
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
