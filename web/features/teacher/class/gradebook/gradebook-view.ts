// The choices for the gradebook's file, and what it will lack.
import { html, nothing } from 'lit';
import type { Key, Translator } from '../../../../lib/translator.js';
import { button, choices, labelled } from '../../../../ui/widgets/controls.js';
import { nameList } from '../roster/names.js';
import { isWaiting, type KeyField, keyFields, sortRows } from './gradebook-csv.js';
import { type GradeRow, type GradeSheet, SEPARATORS, type Separator } from './grades.js';

export interface GradebookProps {
  sheet: GradeSheet;
  field: KeyField | undefined;
  separator: Separator;
  onField(field: KeyField | undefined): void;
  onSeparator(separator: Separator): void;
  onSave(): void;
}

function warning(t: Translator, key: Key, rows: GradeRow[]) {
  if (rows.length === 0) return nothing;
  const names = nameList(rows.map(({ name }) => name));
  return html`<p class="note">${t.text(key, { count: rows.length })} <bdi>${names}</bdi></p>`;
}

function keyChoice(t: Translator, { sheet, field, onField }: GradebookProps) {
  const fields = keyFields(sheet);
  if (fields.length === 0) return html`<p class="note">${t.text('gradebook.no-roster')}</p>`;
  const options = labelled([...fields, 'none'], (each) => t.text(`gradebook.key.${each}`));
  const label = t.text('gradebook.key');
  return html`<div class="field">
    <b>${label}</b>
    ${choices(label, options, field ?? 'none', (each) => onField(each === 'none' ? undefined : each))}
    <p class="help">${t.text(field ? 'gradebook.key-help' : 'gradebook.key-none')}</p>
  </div>`;
}

export function gradebookView(t: Translator, props: GradebookProps) {
  const { sheet, field, separator, onSeparator, onSave } = props;
  const { written, keyless, repeated } = sortRows(sheet, field);
  const separators = labelled(SEPARATORS, (each) => t.text(`gradebook.separator.${each}`));
  const absent = written.filter(({ grades }) => !grades.some(Boolean));
  const count = written.length;
  return html`${keyChoice(t, props)}
    <div class="field">
      <b>${t.text('gradebook.separator')}</b>
      ${choices(t.text('gradebook.separator'), separators, separator, onSeparator)}
      <p class="help">${t.text('gradebook.separator-help')}</p>
    </div>
    <div class="gradebook-warnings" role="status">
      ${field ? warning(t, `gradebook.keyless.${field}`, keyless) : nothing}
      ${warning(t, 'gradebook.repeated', repeated)}
      ${warning(t, 'gradebook.not-judged', written.filter(isWaiting))}
      ${warning(t, 'gradebook.absent', absent)}
    </div>
    ${button('download', t.text('gradebook.save', { count }), onSave, { primary: true, disabled: count === 0 })}
    ${field ? html`<p class="help">${t.text('gradebook.steps')}</p>` : nothing}`;
}
