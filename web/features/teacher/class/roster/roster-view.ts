// The roster's form: the pasted text, how it was read, and its errors.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { chooseFile } from '../../../../lib/files.js';
import type { Translator } from '../../../../lib/translator.js';
import { button, checkbox, labelled, select } from '../../../../ui/widgets/controls.js';
import { refusalView } from '../../../../ui/widgets/refusal.js';
import { nameList } from './names.js';
import type { RosterError } from './read-roster.js';
import { COLUMN_ROLES, type ColumnRole } from './roster.js';
import type { RosterForm } from './roster-form.js';

const SAMPLE_ROWS = 3;
const MOST_ERRORS = 5;

export interface RosterProps {
  form: RosterForm;
  onApply(): void;
  /** Present if the class has a roster. */
  onRemove: (() => void) | undefined;
}

/** A column is a row here, so that a wide export fits a phone. */
function columnList(t: Translator, form: RosterForm) {
  const { table, roster } = form.state.reading;
  if (roster.columns.length === 0) return nothing;
  const roles = labelled(COLUMN_ROLES, (role) => t.text(`roster.role.${role}`));
  const column = (role: ColumnRole, index: number) => {
    const heading = table.header?.cells[index] || t.text('roster.column', { number: index + 1 });
    const cells = table.rows.map(({ cells }) => cells[index]).filter(Boolean);
    return html`<li class=${role}>
      <div><b>${heading}</b><small>${cells.slice(0, SAMPLE_ROWS).join(' · ')}</small></div>
      ${select(heading, roles, role, (chosen) => form.setRole(index, chosen))}
    </li>`;
  };
  return html`<ul class="roster-columns">${roster.columns.map(column)}</ul>`;
}

function errorList(t: Translator, errors: RosterError[]) {
  const count = errors.length - MOST_ERRORS;
  return html`<div class="roster-errors" id="roster-errors" role="status">
    ${errors.slice(0, MOST_ERRORS).map(({ key, args }) => html`<p class="field-error">${t.text(key, args)}</p>`)}
    ${count > 0 ? html`<p class="field-error">${t.text('roster.more-errors', { count })}</p>` : nothing}
  </div>`;
}

function summary(t: Translator, form: RosterForm) {
  const { table, roster } = form.state.reading;
  const { students } = roster;
  if (students.length === 0) return nothing;
  const count = table.rows.length - students.length;
  // A title or a total among the rows shows here too.
  const keyless = students.filter(({ id, email }) => !id && !email).map(({ name }) => name);
  const lack =
    keyless.length === students.length
      ? t.text('roster.no-keys')
      : t.text('roster.keyless', { count: keyless.length, names: nameList(keyless) });
  return html`${count > 0 ? html`<p class="note">${t.text('roster.left-out', { count })}</p>` : nothing}
    ${keyless.length > 0 ? html`<p class="note">${lack}</p>` : nothing}`;
}

export function rosterView(t: Translator, { form, onApply, onRemove }: RosterProps) {
  const { reading, fileRefusal } = form.state;
  const { text, hasHeader, students } = reading.roster;
  const count = students.length;
  const openFile = () => chooseFile((file) => form.openFile(file));
  const line = reading.table.header?.line ?? reading.table.rows[0]?.line;
  const header =
    line && checkbox(t.text('roster.header', { line }), hasHeader, () => form.toggleHeader());
  return html`<label class="help" for="roster-text">${t.text('roster.help')}</label>
    <textarea
      id="roster-text"
      rows="6"
      spellcheck="false"
      autocapitalize="off"
      aria-describedby="roster-errors"
      aria-invalid=${reading.errors.length > 0}
      .value=${live(text)}
      @input=${({ target }: { target: HTMLTextAreaElement }) => form.setText(target.value)}
    ></textarea>
    ${errorList(t, reading.errors)} ${header ?? nothing} ${columnList(t, form)} ${summary(t, form)}
    <div class="actions">
      ${button('check', count > 0 ? t.text('roster.apply-count', { count }) : t.text('roster.apply'), onApply, { primary: true, disabled: count === 0 })}
      ${button('open', t.text('roster.file'), openFile)}
      ${onRemove ? button('clear', t.text('roster.remove'), onRemove, { iconOnly: true }) : nothing}
    </div>
    ${refusalView(t, fileRefusal)}`;
}
