// The variant maker: the rules on one side, and the problem that they make on the other.
import './texts.js';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { VariantForm } from '../../../../wasm/variant-types.js';
import type { Key, Translator } from '../../../lib/translator.js';
import { fleetEditor } from '../../../ui/fleet/fleet-editor.js';
import { touchingSelect } from '../../../ui/fleet/rule-selects.js';
import { button, labelled, select } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { loading } from '../../../ui/widgets/status.js';
import { elementPreview } from '../element-preview.js';
import { shipChoice } from './ship-choice.js';
import type { VariantMaker } from './variant-maker.js';

interface MakerProps {
  maker: VariantMaker;
  theme: string;
  onDrawShip(): void;
  onUse(id: string): unknown;
}

function shipsView(t: Translator, { kind, fleet: text }: VariantForm, props: MakerProps) {
  const { maker, onDrawShip } = props;
  const { fleet, palette, fleetError: error } = maker.state;
  const setFleet = (changed: string) => maker.change({ fleet: changed });
  if (kind === 'fleet') {
    const handlers = { onCount: setFleet, onType: setFleet, onDrawShip };
    return fleetEditor(t, { text, fleet, error, underShips: nothing, ...handlers });
  }
  return [
    shipChoice(t, { palette, chosen: fleet, isSingle: kind === 'ship', onChoose: setFleet }),
    button('plus', t.text('fleet.draw-ship'), onDrawShip),
    refusalView(t, error),
  ];
}

function sizeView(t: Translator, form: VariantForm, maker: VariantMaker) {
  const side = (axis: 'rows' | 'columns') => html`<label class="field">
    ${t.text(`size.${axis}`)}
    <input
      type="number"
      min="1"
      inputmode="numeric"
      .value=${Number.isNaN(form[axis]) ? '' : String(form[axis])}
      @input=${({ target }: { target: HTMLInputElement }) => maker.change({ [axis]: target.valueAsNumber })}
    />
  </label>`;
  return html`<h3>${t.text(form.isSizeFixed ? 'maker.size' : 'maker.largest')}</h3>
    <div class="maker-pair">${side('rows')}${side('columns')}</div>`;
}

const optionalText = (t: Translator, label: Key, value: string, onInput: (text: string) => void) =>
  html`<label class="field">
    ${t.text(label)}
    <input
      type="text"
      autocomplete="off"
      placeholder=${t.text('maker.optional')}
      .value=${live(value)}
      @input=${({ target }: { target: HTMLInputElement }) => onInput(target.value)}
    />
  </label>`;

function drawView(t: Translator, maker: VariantMaker) {
  const onKey = ({ key, target }: KeyboardEvent) =>
    key === 'Enter' && target instanceof HTMLInputElement && maker.draw();
  return html`<div class="maker-pair maker-draw" @keydown=${onKey}>
    ${optionalText(t, 'maker.word', maker.state.word, (word) => maker.setWord(word))}
    ${button('dice', t.text('maker.draw'), () => maker.draw())}
  </div>`;
}

function rulesView(t: Translator, form: VariantForm, props: MakerProps) {
  const { maker } = props;
  const families = labelled(maker.state.families, (id) => t.title(id));
  return html`<div class="maker-rules">
    ${select(t.text('teacher.problem'), families, form.family, (id) => maker.open(id))}
    ${drawView(t, maker)}
    ${sizeView(t, form, maker)}
    ${touchingSelect(t, form.touching, (touching) => maker.change({ touching }), form.touchings)}
    <h3>${t.text(`maker.${form.kind}`)}</h3>
    ${shipsView(t, form, props)}
    ${optionalText(t, 'maker.test-seed', form.seed, (seed) => maker.change({ seed }))}
  </div>`;
}

/** It stays in view while the rest scrolls, so that a refusal is seen from any control. */
function resultView(t: Translator, { maker, onUse }: MakerProps) {
  const { made, refusal, fleetError, form } = maker.state;
  const { id } = maker;
  const isMade = made && !refusal && !fleetError;
  const note = made?.id === form?.family ? 'maker.stock' : 'maker.stock-passes';
  return html`<div class="maker-result">
    <div>
      ${refusalView(t, refusal)}
      ${isMade ? html`<code>${made.id}</code>` : nothing}
      ${isMade && made.stockSolutionPasses ? html`<p class="help">${t.text(note)}</p>` : nothing}
    </div>
    ${button('check', t.text('maker.use'), () => id && onUse(id), { primary: true, disabled: !id })}
  </div>`;
}

export function makerView(t: Translator, props: MakerProps) {
  const { form, made, refusal, fleetError } = props.maker.state;
  if (!form) return refusal ? refusalView(t, refusal) : loading(t);
  const shared = { problem: made?.id, lang: t.locale, theme: props.theme };
  const previews = [{ panels: 'statement', readonly: '1' }, { panels: 'answer,board' }].map(
    (settings) => elementPreview({ ...shared, ...settings }),
  );
  return html`<div class="maker">
      ${rulesView(t, form, props)}
      <section class="maker-preview ${refusal || fleetError ? 'outdated' : ''}" ?inert=${Boolean(refusal || fleetError)} aria-label=${t.text('embed.preview')}>
        ${made ? previews : nothing}
      </section>
    </div>
    ${resultView(t, props)}`;
}
