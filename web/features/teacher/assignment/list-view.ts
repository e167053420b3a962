// The teacher's assignments.
import './texts.js';
import { html, nothing } from 'lit';
import type { Reason } from '../../../lib/reason.js';
import type { Translator } from '../../../lib/translator.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { button, iconButton, linkButton } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { notice } from '../../../ui/widgets/status.js';

interface ListProps {
  assignments: Assignment[];
  isUnsaved: boolean;
  /** The last one that was removed, which Undo brings back. */
  removed: Assignment | undefined;
  onNew(): void;
  onFromLink(): void;
  onShare(assignment: Assignment): unknown;
  onEdit(assignment: Assignment): void;
  onRemove(assignment: Assignment): void;
  onUndo(): void;
}

export function summaryOf(t: Translator, { problems, due, personal }: Assignment): string {
  const parts = [
    t.text('assign.count', { count: problems.length }),
    due === undefined ? '' : t.text('assign.until', { time: t.dateTime(due) }),
    personal ? t.text('assign.is-personal') : '',
  ];
  return parts.filter(Boolean).join(' · ');
}

function row(t: Translator, assignment: Assignment, props: ListProps) {
  const { title } = assignment;
  return html`<li>
    <div><b><bdi>${title}</bdi></b><p class="help">${summaryOf(t, assignment)}</p></div>
    <div class="assign-row-actions">
      ${button('link', t.text('assign.share'), () => props.onShare(assignment))}
      ${iconButton('pencil', t.text('assign.edit-named', { title }), () => props.onEdit(assignment))}
      ${iconButton('clear', t.text('assign.remove', { title }), () => props.onRemove(assignment))}
    </div>
  </li>`;
}

export function listView(t: Translator, props: ListProps) {
  const { assignments, removed, isUnsaved } = props;
  const undo = button('undo', t.text('control.undo'), props.onUndo);
  const list = html`<ul class="rows assign-list">${assignments.map((each) => row(t, each, props))}</ul>`;
  return html`${assignments.length > 0 ? list : html`<p class="help">${t.text('assign.help')}</p>`}
    <div role="status">${removed ? notice(t.text('assign.removed', { title: removed.title }), undo) : nothing}${isUnsaved ? html`<p class="note">${t.text('assign.unsaved')}</p>` : nothing}</div>
    <div class="assign-new">
      ${button('plus', t.text('assign.new'), props.onNew)}
      ${linkButton(t.text('assign.from-link'), props.onFromLink)}
    </div>`;
}

export const fromLinkView = (
  t: Translator,
  refusal: Reason | undefined,
  onText: (text: string) => unknown,
) => html`<label class="field">
    ${t.text('assign.from-link-help')}
    <input type="text" autocomplete="off" autofocus @input=${({ target }: { target: HTMLInputElement }) => onText(target.value)} />
  </label>
  ${refusalView(t, refusal)}`;
