// The size and the fleet of the puzzle that is being entered.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Remark } from '../../../../wasm/types.js';
import type { Translator } from '../../../lib/translator.js';
import type { Axis } from '../../../ui/board/coordinates.js';
import { puzzleFleet } from '../../../ui/puzzle/index.js';
import { labelled, select } from '../../../ui/widgets/controls.js';
import { type Draft, FLEET_PRESETS, MAX_SIDE } from './draft.js';

export interface RulesProps {
  draft: Draft;
  isFleetTyped: boolean;
  lengths: readonly number[];
  fleetError: Remark | undefined;
  onResize(axis: Axis, length: number): void;
  onChooseFleet(preset: string): void;
  onTypeFleet(fleet: string): void;
}

const SIDES = Array.from({ length: MAX_SIDE }, (_, i) => String(i + 1));
const OTHER_FLEET = 'other';
/** No board has room for more. */
const MOST_SHIPS_DRAWN = 100;

function sideField(t: Translator, { draft, onResize }: RulesProps, axis: Axis) {
  const label = t.text(`size.${axis}`);
  const onChoose = (length: string) => onResize(axis, Number(length));
  return html`<label class="field">
    ${label} ${select(label, labelled(SIDES, String), String(draft[axis]), onChoose)}
  </label>`;
}

function fleetField(t: Translator, { draft, fleetError, onTypeFleet }: RulesProps) {
  // The core's advice on a ship that it cannot read offers shapes, which a puzzle does not have.
  const isUnreadable = fleetError?.cause.key === 'bad-fleet';
  const error = isUnreadable
    ? t.text('entry.fleet.unreadable', fleetError.cause.args)
    : fleetError && t.remark(fleetError);
  return html`<label class="field">
      ${t.text('entry.fleet.lengths')}
      <input
        type="text"
        autocomplete="off"
        aria-invalid=${error ? 'true' : 'false'}
        aria-describedby=${error ? 'entry-fleet-error' : nothing}
        .value=${live(draft.fleet)}
        @input=${({ target }: { target: HTMLInputElement }) => onTypeFleet(target.value)}
      />
    </label>
    ${error ? html`<p id="entry-fleet-error" class="field-error" role="alert">${error}</p>` : nothing}`;
}

export function rulesView(t: Translator, props: RulesProps) {
  const { draft, lengths, fleetError, onChooseFleet } = props;
  const isTyped = props.isFleetTyped || !FLEET_PRESETS.includes(draft.fleet);
  const label = t.text('entry.fleet');
  const fleets = labelled([...FLEET_PRESETS, OTHER_FLEET], (fleet) =>
    fleet === OTHER_FLEET ? t.text('entry.fleet.other') : fleet,
  );
  const ships = lengths
    .slice(0, MOST_SHIPS_DRAWN)
    .map((length) => ({ length, state: 'missing' as const }));
  return html`<div class="entry-rules">
      ${sideField(t, props, 'rows')} ${sideField(t, props, 'columns')}
      <label class="field">
        ${label} ${select(label, fleets, isTyped ? OTHER_FLEET : draft.fleet, onChooseFleet)}
      </label>
    </div>
    ${isTyped ? fleetField(t, props) : nothing}
    <div class="entry-fleet" aria-hidden="true">${fleetError ? nothing : puzzleFleet(t, ships)}</div>`;
}
