import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type IconName, icon } from './icons.js';

interface ButtonState {
  disabled?: boolean;
  pressed?: boolean;
  primary?: boolean;
  /** Drops the label where there is little room. */
  compact?: boolean;
  iconOnly?: boolean;
}

// `aria-disabled` keeps the focus on a button that its own press disables, as Undo's can.
export const button = (
  name: IconName | undefined,
  label: string,
  press: (event: Event) => void,
  state: ButtonState = {},
) => html`<button
  type="button"
  class="button ${state.primary ? 'primary' : ''} ${state.compact ? 'compact' : ''} ${state.iconOnly ? 'icon-only' : ''}"
  title=${state.iconOnly || state.compact ? label : nothing}
  aria-label=${state.iconOnly || state.compact ? label : nothing}
  aria-disabled=${state.disabled ? 'true' : nothing}
  aria-pressed=${state.pressed ?? nothing}
  @click=${(event: Event) => state.disabled || press(event)}
>${name ? icon(name) : nothing}${state.iconOnly ? nothing : html`<span>${label}</span>`}</button>`;

export const iconButton = (
  name: IconName,
  label: string,
  press: (event: Event) => void,
  state: ButtonState = {},
) => button(name, label, press, { ...state, iconOnly: true });

export const select = <Value extends string>(
  label: string,
  named: (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value, element: HTMLSelectElement) => void,
) => html`<select
  aria-label=${label}
  @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value as Value, target)}
>${named.map(
  ([value, text]) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
)}</select>`;

/** A row of buttons of which one is chosen. */
export const choices = <Value extends string>(
  label: string,
  named: (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
) => html`<div class="choices" role="group" aria-label=${label}>
  ${named.map(([value, text]) => button(undefined, text, () => choose(value), { pressed: value === chosen }))}
</div>`;

export const checkbox = (label: unknown, isTicked: boolean, toggle: () => void) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isTicked)} @change=${toggle} />${label}</label>`;

export const linkButton = (label: string, press: (event: Event) => unknown) =>
  html`<button type="button" class="link" @click=${press}>${label}</button>`;

/** Pairs each value with its label, for `select` and `choices`. */
export const labelled = <Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
) => values.map((value) => [value, labelOf(value)] as const);
