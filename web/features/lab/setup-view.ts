// The lab's settings: what is asked, of which fleet, by which rule.
import { html, nothing } from 'lit';
import type { Screen } from '../../app/views/screen.js';
import { fleetEditor } from '../../ui/fleet/fleet-editor.js';
import { choices, select } from '../../ui/widgets/controls.js';
import type { Lab } from './lab-state.js';
import { LAB_MODES, LAB_PRESETS, TOUCHING_RULES } from './work.js';

type PresetName = keyof typeof LAB_PRESETS;

export function modes({ t }: Screen, lab: Lab) {
  const named = LAB_MODES.map((mode) => [mode, t.text(`lab.mode.${mode}`)] as const);
  return html`<div class="lab-modes">
    ${choices(t.text('lab.mode'), named, lab.work.mode, (mode) => lab.showMode(mode))}
    <p class="intro">${t.text(`lab.intro.${lab.work.mode}`)}</p>
  </div>`;
}

function presetSelect({ t }: Screen, lab: Lab) {
  const { fleet, touching } = lab.work;
  const names = Object.keys(LAB_PRESETS) as PresetName[];
  const present = names.find(
    (name) => LAB_PRESETS[name].fleet === fleet && LAB_PRESETS[name].touching === touching,
  );
  const named = [...names, ...(present ? [] : ['own' as const])].map(
    (name) => [name, t.text(`lab.preset.${name}`)] as const,
  );
  return select(t.text('lab.preset'), named, present ?? 'own', (name) => {
    if (name !== 'own') lab.change(LAB_PRESETS[name]);
  });
}

export function setup(screen: Screen, lab: Lab) {
  const { t } = screen;
  const { mode, touching, anyNumber } = lab.work;
  const rules = TOUCHING_RULES.map((rule) => [rule, t.text(`lab.touching.${rule}`)] as const);
  const anyNumberBox = html`<label class="tick">
    <input type="checkbox" .checked=${anyNumber} @change=${() => lab.change({ anyNumber: !anyNumber })} />
    ${t.text('lab.any-number')}
  </label>`;
  return html`<div class="setup card">
    <h2>${t.text('lab.rules')}</h2>
    ${presetSelect(screen, lab)}
    ${select(t.text('lab.touching'), rules, touching, (rule) => lab.change({ touching: rule }))}
    <h2>${t.text('lab.fleet')}</h2>
    ${fleetEditor(screen, lab)} ${mode === 'validate' ? anyNumberBox : nothing}
  </div>`;
}
