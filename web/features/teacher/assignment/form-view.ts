// The form of an assignment: its problems on one side, and its terms on the other.
import './texts.js';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../../lib/translator.js';
import { LONGEST_TITLE, MOST_PROBLEMS } from '../../../services/assignment/assignment.js';
import { button, checkbox, linkButton } from '../../../ui/widgets/controls.js';
import { refusalView } from '../../../ui/widgets/refusal.js';
import { problemChecklist } from '../problem-checklist.js';
import type { AssignmentForm, FormFault } from './assignment-form.js';

interface FormProps {
  form: AssignmentForm;
  offered: string[];
  /** The stock problems for which a name draws other rules, and not only other tests. */
  families: string[];
  /** Whether an earlier version of it may be with the students. */
  isSaved: boolean;
  onMakeVariant(): void;
  onSave(): void;
}

function faultView(t: Translator, form: AssignmentForm, ...kinds: FormFault[]) {
  const fault = form.faults.find((each) => kinds.includes(each));
  const args = { limit: String(MOST_PROBLEMS) };
  return refusalView(t, fault && { key: `assign.fault.${fault}`, args });
}

const titleField = (t: Translator, form: AssignmentForm) => html`<div class="field assign-title">
  <label for="assign-title">${t.text('assign.name')}</label>
  <input
    id="assign-title"
    type="text"
    autocomplete="off"
    autofocus
    maxlength=${LONGEST_TITLE}
    .value=${live(form.state.title)}
    @input=${({ target }: { target: HTMLInputElement }) => form.change({ title: target.value })}
  />
  ${faultView(t, form, 'title')}
</div>`;

function problemsField(t: Translator, { form, offered, onMakeVariant }: FormProps) {
  const { problems } = form.state;
  const titled = offered.map((id) => ({ id, title: t.fullTitle(id) }));
  return html`<div class="field assign-problems" role="group" aria-labelledby="assign-problems">
    <span id="assign-problems">${t.text('assign.problems')}</span>
    ${problemChecklist(titled, problems, (id) => form.setTicked(id, !problems.includes(id)))}
    <p class="help">${t.text('assign.order')} ${linkButton(t.text('assign.variant'), onMakeVariant)}</p>
    ${faultView(t, form, 'no-problems', 'many-problems')}
  </div>`;
}

function dueField(t: Translator, form: AssignmentForm) {
  const { dueDate, dueTime } = form.state;
  // Filling a part of an empty input sends no `input` event, so leaving it is heard too.
  const read = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const [date, time] = currentTarget.querySelectorAll('input');
    if (!date || !time) return;
    const isDueIncomplete = date.validity.badInput || time.validity.badInput;
    form.change({ dueDate: date.value, dueTime: time.value, isDueIncomplete });
  };
  const isPast = (form.due ?? Infinity) < Date.now();
  return html`<div class="field">
    <label for="assign-due">${t.text('assign.due')}</label>
    <div class="assign-due" @input=${read} @focusout=${read}>
      <input id="assign-due" type="date" max="2999-12-31" value=${dueDate} />
      <input type="time" aria-label=${t.text('assign.due-time')} value=${dueTime} />
    </div>
    <p class=${isPast ? 'note' : 'help'}>${t.text(isPast ? 'assign.due-past' : 'assign.due-help')}</p>
    ${faultView(t, form, 'due')}
  </div>`;
}

function personalHelp(t: Translator, { form, families }: FormProps) {
  const drawn = form.state.problems.filter((id) => families.includes(id));
  const titles = drawn.map((id) => t.title(id)).join(', ');
  const names = drawn.length > 0 ? titles : families.map((id) => t.title(id)).join(', ');
  return t.text(drawn.length > 0 ? 'assign.personal-rules' : 'assign.personal-tests', { names });
}

function switches(t: Translator, props: FormProps) {
  const { form } = props;
  const tick = (name: 'hints' | 'editorials' | 'personal') =>
    checkbox(t.text(`assign.${name}`), form.state[name], () =>
      form.change({ [name]: !form.state[name] }),
    );
  return html`<div>
    ${tick('hints')} ${tick('editorials')} ${tick('personal')}
    ${form.state.personal ? html`<p class="help">${personalHelp(t, props)}</p>` : nothing}
  </div>`;
}

export const formView = (t: Translator, props: FormProps) =>
  html`<div class="teacher-form assign-form">
    ${titleField(t, props.form)} ${problemsField(t, props)}
    <div class="assign-terms">
      ${dueField(t, props.form)} ${switches(t, props)}
      <div class="field assign-save">
        ${props.isSaved ? html`<p class="help">${t.text('assign.edited')}</p>` : nothing}
        ${button('check', t.text('assign.save'), props.onSave, { primary: true })}
      </div>
    </div>
  </div>`;
