// The fleet: its pictures, and its editor.
import { html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { core } from '../../../wasm/browser-core.js';
import type { FleetEntry } from '../../../wasm/lab-types.js';
import { type Board, Look } from '../../../wasm/types.js';
import type { Screen } from '../../app/views/screen.js';
import type { Lab } from '../../features/lab/lab-state.js';
import { toRemark } from '../../lib/latest-request.js';
import { button, iconButton } from '../widgets/controls.js';

const SHAPE_SIDE = 6;

function shipPicture({ rows, columns, looks }: Board) {
  const side = Math.min(9, 72 / columns, 36 / rows);
  const squares = [...looks].map((look, i) =>
    look === Look.water
      ? ''
      : `M${(i % columns) + 0.06} ${Math.floor(i / columns) + 0.06}h.88v.88h-.88z`,
  );
  return html`<svg class="ship" width=${columns * side} height=${rows * side} viewBox="0 0 ${columns} ${rows}" aria-hidden="true">
    ${svg`<path d=${squares.join('')} />`}
  </svg>`;
}

/** The ships still afloat and the rule, which stay beside the board. */
export function fleetStrip({ t }: Screen, lab: Lab) {
  const { mode, touching, anyNumber } = lab.work;
  const isUnlimited = mode === 'validate' && anyNumber;
  const entry = ({
    name,
    picture,
    afloat,
  }: FleetEntry) => html`<li class=${afloat === 0 ? 'gone' : ''}>
    ${shipPicture(picture)}<span class="visually-hidden">${name}</span>${isUnlimited ? '×∞' : `×${afloat}`}
  </li>`;
  const title = t.text(mode === 'count' || mode === 'deal' ? 'lab.afloat' : 'lab.fleet');
  return html`<div class="fleet-strip">
    <span class="fleet-title" aria-hidden="true">${title}:</span>
    <ul aria-label=${title}>${lab.fleet.map(entry)}</ul>
    <span>${t.text(`lab.touching.${touching}`)}</span>
  </div>`;
}

function fleetWith(fleet: FleetEntry[], changed: FleetEntry, by: number): string {
  const count = (entry: FleetEntry) => entry.ships + (entry === changed ? by : 0);
  return fleet.flatMap((entry) => Array(count(entry)).fill(entry.name)).join(' ');
}

export function fleetEditor({ t, ui }: Screen, lab: Lab) {
  const { fleet, fleetError } = lab;
  const shipCount = fleet.reduce((sum, { ships }) => sum + ships, 0);
  const row = (entry: FleetEntry) => {
    const change = (by: number) => () => lab.change({ fleet: fleetWith(fleet, entry, by) });
    const ship = { ship: entry.name };
    return html`<li>
      <span class="ship-box">${shipPicture(entry.picture)}</span>
      ${iconButton('minus', t.text('lab.fewer', ship), change(-1), { disabled: !!fleetError || shipCount === 1 })}
      <b>${entry.ships}</b>
      ${iconButton('plus', t.text('lab.more', ship), change(1), { disabled: !!fleetError })}
    </li>`;
  };
  return html`<ul class="squadrons">${fleet.map(row)}</ul>
    ${button('plus', t.text('lab.draw-ship'), () => {
      ui.set({ shape: [], shapeError: undefined });
      ui.open('shape');
    })}
    <label class="field">
      ${t.text('lab.fleet-text')}
      <input
        type="text"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        aria-invalid=${fleetError ? 'true' : 'false'}
        aria-describedby="fleet-help"
        .value=${live(lab.work.fleet)}
        @input=${({ target }: { target: HTMLInputElement }) => lab.change({ fleet: target.value }, target)}
      />
    </label>
    <p id="fleet-help" class=${fleetError ? 'field-error' : 'help'}>${fleetError ? t.remark(fleetError) : t.text('lab.fleet-help')}</p>`;
}

export function shapeDialog({ t, ui, bench: { lab } }: Screen) {
  if (!lab) return nothing;
  const lines = Array.from({ length: SHAPE_SIDE }, (_, i) => i);
  const isDrawn = (row: number, column: number) => ui.shape.includes(row * SHAPE_SIDE + column);
  const cell = (row: number, column: number) => {
    const index = row * SHAPE_SIDE + column;
    const others = ui.shape.filter((drawn) => drawn !== index);
    return html`<button
      type="button"
      aria-label=${t.text('cell.place', { row: row + 1, column: column + 1 })}
      aria-pressed=${isDrawn(row, column)}
      @click=${() => ui.set({ shape: isDrawn(row, column) ? others : [...others, index], shapeError: undefined })}
    ></button>`;
  };
  // The core says whether the drawing is a ship, and how it is best written.
  const add = async () => {
    const fleet = lines
      .map((row) => lines.map((column) => (isDrawn(row, column) ? '#' : '.')).join(''))
      .join('/');
    try {
      const [ship] = await core.call('labFleet', [{ ...lab.work, board: '', fleet }]);
      lab.change({ fleet: `${lab.work.fleet.trim()} ${ship?.name}`.trim() });
      ui.close();
    } catch (error) {
      ui.set({ shapeError: toRemark(error) });
    }
  };
  return html`<p class="help">${t.text('lab.draw-help')}</p>
    <div class="shape-grid">${lines.map((row) => lines.map((column) => cell(row, column)))}</div>
    <div role="alert">${ui.shapeError ? html`<p class="field-error">${t.remark(ui.shapeError)}</p>` : nothing}</div>
    ${button('plus', t.text('lab.add-ship'), add, { primary: true, disabled: ui.shape.length === 0 })}`;
}
