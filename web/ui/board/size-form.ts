// What cannot be drawn: the board's size, and the input's other numbers.
import { html, nothing } from 'lit';
import type { BoardEdit } from '../../../wasm/page-types.js';
import type { Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { icon } from '../widgets/icons.js';
import { type Axis, sizeOf } from './coordinates.js';

const AXES: Axis[] = ['rows', 'columns'];

export interface SizeProps {
  scene: Scene | undefined;
  resizable: boolean;
}

function contentsOf({ scene, resizable }: SizeProps) {
  const board = scene?.board;
  const size = AXES.map((axis) => [axis, board ? sizeOf(board, axis) : 10n] as const);
  return { size: resizable ? size : [], settings: scene?.settings ?? [] };
}

export function sizeButton(t: Translator, props: SizeProps, onOpen: () => void) {
  const { size, settings } = contentsOf(props);
  const sides = size.map(([, cells]) => cells).join('×');
  const short = (value: string) => (value.length > 6 ? `${value.slice(0, 5)}…` : value);
  const numbers = settings.map(({ name, value }) => `${name}=${short(value)}`);
  const label = [sides, ...numbers].join(' ').trim();
  if (!label) return nothing;
  return html`<button
    type="button"
    class="button ${numbers.length > 0 ? 'compact' : ''}"
    aria-haspopup="dialog"
    aria-label="${t.text('size.title')}: ${label}"
    title=${t.text('size.title')}
    @click=${onOpen}
  >${numbers.length > 0 ? icon('sliders') : nothing}<span>${numbers.length > 3 ? `${sides} …` : label}</span></button>`;
}

export function sizeForm(t: Translator, props: SizeProps, onApply: (edit: BoardEdit) => void) {
  const { size, settings } = contentsOf(props);
  // A sandboxed frame may forbid forms, so this does without a submit event.
  const apply = (event: Event) => {
    event.preventDefault();
    const form = (event.target as Element).closest('form') as HTMLFormElement;
    if (!form.reportValidity()) return;
    const values = new FormData(form);
    onApply({
      kind: 'resize',
      rows: Number(values.get('rows')),
      columns: Number(values.get('columns')),
      numbers: values.getAll('setting').join(' '),
    });
  };
  return html`<form class="size-form" @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && apply(event)}>
    ${size.map(
      ([axis, cells], i) => html`<label>
        ${t.text(`size.${axis}`)}
        <input name=${axis} type="number" min="1" max="1000000000" required ?autofocus=${i === 0} value=${String(cells)} />
      </label>`,
    )}
    ${settings.map(
      ({ name, label, value }, i) => html`<label class=${settings.length === 1 ? 'wide' : ''}>
        ${t.message(label)}, ${name}
        <input name="setting" type="number" min="0" required ?autofocus=${i + size.length === 0} value=${value} />
      </label>`,
    )}
    <button type="button" class="button primary wide size-apply" @click=${apply}>${t.text('size.apply')}</button>
  </form>`;
}
