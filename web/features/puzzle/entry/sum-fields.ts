// The fields around the grid in which the sums are typed.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../../lib/translator.js';
import { type Axis, columnName } from '../../../ui/board/coordinates.js';
import { type Draft, sumAt } from './draft.js';
import { fullestLine, SumTyping } from './sum-typing.js';

export interface SumFieldsHost {
  root: ParentNode;
  draft(): Draft;
  lengths(): readonly number[];
  onSum(axis: Axis, index: number, sum: number | undefined): void;
  /** A paste of more than sums, which may be a whole puzzle. */
  onText(text: string): void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Returns the view of one field. */
export function sumFields(host: SumFieldsHost) {
  const fieldAt = (slot: number) =>
    host.root.querySelector<HTMLInputElement>(`.entry-sum[data-slot="${slot}"]`);

  function placeOf(slot: number): [Axis, number] {
    const { rows } = host.draft();
    return slot < rows ? ['rows', slot] : ['columns', slot - rows];
  }

  const textAt = (slot: number) => String(sumAt(host.draft(), ...placeOf(slot)) ?? '');

  function largest(slot: number): number {
    const { rows, columns } = host.draft();
    return slot < rows + columns ? fullestLine(host.lengths(), slot < rows ? columns : rows) : -1;
  }

  function focus(slot: number): void {
    // The clues come next. Leaving the fields also puts a phone's keyboard away.
    const brush = host.root.querySelector<HTMLElement>('.entry-palette [aria-pressed="true"]');
    (fieldAt(Math.max(slot, 0)) ?? brush)?.focus();
  }

  const set = (slot: number, sum: number | undefined) => host.onSum(...placeOf(slot), sum);
  const typing = new SumTyping({ set, focus, largest });

  // A phone's keyboard names no key, so what was typed is taken from this event.
  function onInput(event: InputEvent, slot: number): void {
    const field = event.target as HTMLInputElement;
    if (event.data) typing.type(slot, event.data);
    else {
      typing.reset();
      set(slot, /^\d{1,2}$/.test(field.value) ? Number(field.value) : undefined);
    }
    field.value = textAt(slot);
  }

  function onKey(event: KeyboardEvent, slot: number): void {
    const step = event.key === 'Backspace' && !textAt(slot) ? -1 : STEPS[event.key];
    if (event.key === 'Enter') typing.moveOn(slot);
    else if (step) focus(slot + step);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onPaste(event: ClipboardEvent, slot: number): void {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    event.preventDefault();
    if (/^[\d\s,;]*$/.test(text) && !/\d{3}/.test(text)) typing.type(slot, `${text} `);
    else host.onText(text);
  }

  function onFocus({ target }: { target: HTMLInputElement }): void {
    typing.reset();
    target.select();
  }

  return (t: Translator, axis: Axis, index: number) => {
    const slot = axis === 'rows' ? index : host.draft().rows + index;
    const line = axis === 'rows' ? index + 1 : columnName(t, index);
    return html`<input
      class="entry-sum"
      type="text"
      inputmode="numeric"
      enterkeyhint="next"
      autocomplete="off"
      data-slot=${slot}
      aria-label=${t.text(`entry.sum.${axis}`, { line })}
      ?autofocus=${slot === 0 && !textAt(0) && matchMedia('(hover: hover)').matches}
      .value=${live(textAt(slot))}
      @focus=${onFocus}
      @input=${(event: InputEvent) => onInput(event, slot)}
      @keydown=${(event: KeyboardEvent) => onKey(event, slot)}
      @paste=${(event: ClipboardEvent) => onPaste(event, slot)}
    />`;
  };
}
