// What stands in the app's place until an assignment is open: the name form, or why it cannot open.
import { html, nothing } from 'lit';
import { problemLetter } from '../../lib/problem-letter.js';
import { reasonText } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import type { Assignment } from '../../services/assignment/assignment.js';
import type { AssignmentFault } from '../../services/assignment/student-assignment.js';
import { assignmentTitle, dueView, siteLink } from './assignment-view.js';
import { type NameFormProps, nameForm } from './name-view.js';

const LONGEST_QUOTE = 60;

export const askNameView = (
  t: Translator,
  props: NameFormProps & { assignment: Assignment; now: number },
) =>
  html`<div class="assignment-entrance card">
    <h2>${assignmentTitle(t, props.assignment)}</h2>
    ${dueView(t, props.assignment, props.now)} ${nameForm(t, props)}
  </div>`;

export function faultView(t: Translator, fault: AssignmentFault, siteUrl: string | undefined) {
  const { reason, problem } = fault;
  const place = problem && {
    letter: problemLetter(problem.index),
    id: problem.id.slice(0, LONGEST_QUOTE),
  };
  return html`<div class="assignment-entrance card" role="alert">
    <h2>${t.text('assignment.failed')}</h2>
    <p>${place ? t.text('assignment.at-problem', place) : nothing} ${reasonText(t, reason)}</p>
    ${place ? html`<p>${t.text('assignment.tell-teacher')}</p>` : nothing} ${siteLink(t, siteUrl)}
  </div>`;
}
