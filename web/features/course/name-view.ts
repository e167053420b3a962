// The field for a student's name.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Key, Translator } from '../../lib/translator.js';
import { nameKey } from '../../services/assignment/personal.js';
import { cleanName, LONGEST_NAME } from '../../services/assignment/student-name.js';
import { button } from '../../ui/widgets/controls.js';

export interface NameProps {
  name: string;
  onName(name: string): void;
  onDone(): void;
}

export const nameField = (t: Translator, label: Key, { name, onName, onDone }: NameProps) =>
  html`<label class="field">
    ${t.text(label)}
    <input
      type="text"
      autocomplete="off"
      autofocus
      maxlength=${LONGEST_NAME}
      .value=${live(name)}
      @input=${({ target }: { target: HTMLInputElement }) => onName(target.value)}
      @keydown=${(event: KeyboardEvent) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        // Otherwise the same press would reach the button that gets the focus back from a dialog.
        event.preventDefault();
        onDone();
      }}
    />
  </label>`;

export interface NameFormProps extends Omit<NameProps, 'onDone'> {
  /** Whether it corrects a name that already has variants. */
  isChange: boolean;
  onSave(name: string): void;
}

/** Asks for the name that seeds the variants. */
export function nameForm(t: Translator, { name, isChange, onName, onSave }: NameFormProps) {
  const isValid = nameKey(name) !== '';
  const onDone = () => isValid && onSave(cleanName(name));
  const label = t.text(isChange ? 'name.save' : 'name.start');
  return html`<p>${t.text(isChange ? 'name.warning' : 'name.help')}</p>
    ${nameField(t, 'name.label', { name, onName, onDone })}
    <p class="note name-refusal" role="status">${isValid || !name.trim() ? '' : t.text('name.no-letters')}</p>
    ${button(undefined, label, onDone, { primary: true, disabled: !isValid })}`;
}
