// The Lab's settings: what is asked, of which fleet, by which rule.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { fleetEditor } from '../../ui/fleet/fleet-editor.js';
import { choices, labelled, linkButton, select } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import type { RulesControl } from './lab-data.js';
import type { LabState } from './lab-state.js';
import { MODES, PRESETS, TOUCHING_RULES } from './work.js';

type PresetName = keyof typeof PRESETS;

export function modesView(t: Translator, lab: LabState, editable: boolean) {
  const { mode, dealMarks } = lab.work;
  const modes = labelled(MODES, (name) => t.text(`lab.mode.${name}`));
  const hasOwnBoard = mode === 'deal' && dealMarks !== undefined;
  return html`<div class="lab-modes">
    ${choices(t.text('lab.mode'), modes, mode, (name) => lab.setMode(name))}
    <p class="intro">${t.text(`lab.intro.${hasOwnBoard ? 'deal-own' : mode}`)}</p>
    ${hasOwnBoard && editable ? linkButton(t.text('lab.use-count'), () => lab.useCountMarks()) : nothing}
  </div>`;
}

function gameSelect(t: Translator, lab: LabState) {
  const { fleet, touching } = lab.work;
  const names = Object.keys(PRESETS) as PresetName[];
  const present = names.find(
    (name) => PRESETS[name].fleet === fleet && PRESETS[name].touching === touching,
  );
  const games = labelled(present ? names : [...names, 'own' as const], (name) =>
    t.text(`lab.preset.${name}`),
  );
  return select(t.text('lab.preset'), games, present ?? 'own', (name) => {
    if (name !== 'own') lab.setRules('game', PRESETS[name]);
  });
}

export function setupView(t: Translator, lab: LabState, onDrawShip: () => void) {
  const { mode, touching, anyNumber } = lab.work;
  const rules = labelled(TOUCHING_RULES, (rule) => t.text(`lab.touching.${rule}`));
  const refusal = (control: RulesControl) => refusalView(t, lab.refusalAt(control));
  const editor = fleetEditor(t, {
    text: lab.work.fleet,
    fleet: lab.state.fleet,
    error: lab.state.fleetError,
    underShips: refusal('ships'),
    onCount: (fleet) => lab.setRules('ships', { fleet }),
    onType: (fleet, group) => lab.setRules('text', { fleet }, group),
    onDrawShip,
  });
  const anyNumberBox = html`<label class="tick">
    <input type="checkbox" .checked=${anyNumber} @change=${() => lab.setRules('text', { anyNumber: !anyNumber })} />
    ${t.text('lab.any-number')}
  </label>`;
  return html`<div class="setup card">
    <h2>${t.text('lab.rules')}</h2>
    ${gameSelect(t, lab)}
    ${select(t.text('lab.touching'), rules, touching, (rule) => lab.setRules('game', { touching: rule }))}
    ${refusal('game')}
    <h2>${t.text('lab.fleet')}</h2>
    ${editor} ${mode === 'validate' ? anyNumberBox : nothing} ${refusal('text')}
  </div>`;
}
