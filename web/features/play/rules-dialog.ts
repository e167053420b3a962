// The dialog in which the board, the fleet and the touching rule are chosen.
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PlayRules } from '../../../wasm/play-types.js';
import type { Translator } from '../../lib/translator.js';
import type { Overlays } from '../../services/state/overlays.js';
import { fleetEditor } from '../../ui/fleet/fleet-editor.js';
import type { GameRules } from '../../ui/fleet/presets.js';
import { gameSelect, touchingSelect } from '../../ui/fleet/rule-selects.js';
import { openShapeDialog } from '../../ui/fleet/shape-dialog.js';
import { button, linkButton } from '../../ui/widgets/controls.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { activity } from '../../ui/widgets/status.js';
import { DEFAULT_RULES } from './game.js';
import type { RulesDraft } from './rules-draft.js';

export interface RulesDialogProps {
  draft: RulesDraft;
  /** Those of the Lab's present work, if it has any. */
  labRules: (GameRules & { board: string }) | undefined;
  deal(rules: PlayRules, signal: AbortSignal): Promise<void>;
}

interface DialogHost {
  readonly t: Translator;
  readonly overlays: Overlays;
}

function sideField(t: Translator, draft: RulesDraft, side: 'rows' | 'columns') {
  // The core names the limits. What is not a small whole number reaches it as 0.
  const onInput = ({ target: { value } }: { target: HTMLInputElement }) =>
    draft.change({ [side]: /^\d{1,4}$/.test(value) ? Number(value) : 0 });
  const cells = draft.state.rules[side];
  return html`<label class="field">
    ${t.text(`size.${side}`)}
    <input type="number" inputmode="numeric" .value=${live(cells > 0 ? String(cells) : '')} @input=${onInput} />
  </label>`;
}

function rulesView(host: DialogHost, props: RulesDialogProps) {
  const { t, overlays } = host;
  const { draft, labRules, deal } = props;
  const { rules, ships, fleetError, refusal, isDealing } = draft.state;
  const apply = async () => (await draft.apply(deal)) && overlays.closeDialog();
  return html`${gameSelect(t, rules, (preset) => draft.change({ ...DEFAULT_RULES, ...preset }))}
    ${labRules ? linkButton(t.text('play.rules.from-lab'), () => draft.take(labRules)) : nothing}
    ${touchingSelect(t, rules.touching, (touching) => draft.change({ touching }))}
    <div class="size-form">${sideField(t, draft, 'rows')} ${sideField(t, draft, 'columns')}</div>
    ${fleetEditor(t, {
      text: rules.fleet,
      fleet: ships,
      error: fleetError,
      underShips: nothing,
      onCount: (fleet) => draft.change({ fleet }),
      onType: (fleet) => draft.change({ fleet }),
      onDrawShip: () => openShapeDialog(host, (drawing) => draft.addShip(drawing)),
    })}
    <div class="rules-end ${fleetError ? '' : 'sticky'}">
      ${refusalView(t, refusal)} ${isDealing ? activity(t.text('play.rules.dealing')) : nothing}
      ${button('check', t.text('play.rules.apply'), apply, { primary: true, disabled: isDealing || !!fleetError })}
    </div>`;
}

export function openRulesDialog(host: DialogHost, props: RulesDialogProps): void {
  const { overlays } = host;
  const open = () =>
    overlays.openDialog({
      name: 'rules',
      title: 'play.rules',
      render: () => rulesView(host, props),
    });
  open();
  // The dialog for drawing a ship takes this one's place, which it gets back.
  let last: string | undefined;
  const stop = computed(() => overlays.state.dialog?.name).subscribe((name) => {
    const wasDrawing = last === 'shape';
    last = name;
    if (name) return;
    if (wasDrawing) return open();
    props.draft.cancel();
    stop();
  });
}
