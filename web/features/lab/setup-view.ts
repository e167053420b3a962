// The Lab's settings: what is asked, of which fleet, by which rule.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { fleetEditor } from '../../ui/fleet/fleet-editor.js';
import { gameSelect, touchingSelect } from '../../ui/fleet/rule-selects.js';
import { checkbox, choices, labelled, linkButton } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import type { RulesControl } from './lab-data.js';
import type { LabState } from './lab-state.js';
import { MODES } from './work.js';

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

export function setupView(t: Translator, lab: LabState, onDrawShip: () => void) {
  const { mode, touching, anyNumber } = lab.work;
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
  const anyNumberBox = checkbox(t.text('lab.any-number'), anyNumber, () =>
    lab.setRules('text', { anyNumber: !anyNumber }),
  );
  return html`<div class="setup card">
    <h2>${t.text('lab.rules')}</h2>
    ${gameSelect(t, lab.work, (rules) => lab.setRules('game', rules))}
    ${touchingSelect(t, touching, (rule) => lab.setRules('game', { touching: rule }))}
    ${refusal('game')}
    <h2>${t.text('lab.fleet')}</h2>
    ${editor} ${mode === 'validate' ? anyNumberBox : nothing} ${refusal('text')}
  </div>`;
}
