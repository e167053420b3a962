// An assignment's page: its problems in the teacher's order, the points, and handing in.
import { html, nothing } from 'lit';
import type { ProblemInfo } from '../../../wasm/types.js';
import { problemLetter } from '../../lib/problem-letter.js';
import type { Translator } from '../../lib/translator.js';
import type { Assignment } from '../../services/assignment/assignment.js';
import { FULL_POINTS } from '../../services/progress/problem-progress.js';
import type { Totals } from '../../services/progress/solved.js';
import { button, linkButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { byHandView, type CardProps, pictureView } from './card-view.js';
import { standingView } from './progress-view.js';

export interface Score extends Totals {
  earned: number;
  total: number;
}

export interface AssignmentProps extends CardProps {
  assignment: Assignment;
  problems: { info: ProblemInfo; titleId: string }[];
  score: Score;
  now: number;
  student: string | undefined;
  /** Undefined where the name cannot be changed. */
  onRename: (() => void) | undefined;
  onHandIn: (() => void) | undefined;
  /** The two are only on the full page. */
  onNewStudent: (() => void) | undefined;
  siteUrl: string | undefined;
}

export const assignmentTitle = (t: Translator, { title }: Assignment) =>
  title.trim() || t.text('tab.assignment');

export function dueView(t: Translator, { due }: Assignment, now: number) {
  if (due === undefined) return nothing;
  const isLate = now > due;
  const text = t.text(isLate ? 'assignment.late' : 'assignment.due', { date: t.dateTime(due) });
  return html`<p class="due ${isLate ? 'note' : 'help'}">${text}</p>`;
}

export const scoreView = (t: Translator, { earned, total, solved, problems }: Score) =>
  html`<p class="assignment-score">
    <b>${t.text('assignment.points', { points: earned, full: total })}</b>
    <span>${t.text('progress.solved', { solved, problems })}</span>
  </p>`;

export function studentView(t: Translator, student: string | undefined, onRename?: () => void) {
  if (student === undefined) return nothing;
  return html`<p class="student-name">
    ${icon('person')}<bdi>${student}</bdi>
    ${onRename ? linkButton(t.text('assignment.rename'), onRename) : nothing}
  </p>`;
}

function problemRow(t: Translator, props: AssignmentProps, index: number) {
  const problem = props.problems[index];
  if (!problem) return nothing;
  const { info, titleId } = problem;
  const result = props.resultOf(info.id);
  const first = props.problems.findIndex((each) => each.info === info);
  const subtitle =
    first < index
      ? t.text('assignment.repeated', { letter: problemLetter(first) })
      : t.problem(titleId, 'subtitle');
  return html`<li>
    <button type="button" @click=${() => props.onOpen(info.id)}>
      ${pictureView(t, info, props)}
      <span class="problem-lines">
        <b><span class="problem-number">${problemLetter(index)}.</span> ${t.title(titleId)}</b>
        ${subtitle ? html`<small>${subtitle}</small>` : nothing}
        <span class="problem-results">${standingView(t, { ...result, points: 0 })}${byHandView(t, info, result)}</span>
      </span>
      <span class="problem-points"><b>${result.points}</b> / ${FULL_POINTS}</span>
    </button>
  </li>`;
}

export function assignmentView(t: Translator, props: AssignmentProps) {
  const { assignment, score, onHandIn, onNewStudent, siteUrl } = props;
  return html`<div class="assignment">
    <div class="assignment-head">
      <h2>${assignmentTitle(t, assignment)}</h2>
      ${dueView(t, assignment, props.now)} ${studentView(t, props.student, props.onRename)}
    </div>
    <div class="assignment-total">
      ${scoreView(t, score)}
      ${onHandIn ? button('send', t.text('menu.hand-in'), onHandIn, { primary: true }) : nothing}
    </div>
    <ol class="problems">${props.problems.map((_, index) => problemRow(t, props, index))}</ol>
    <p class="assignment-links">
      ${onNewStudent ? linkButton(t.text('menu.new-student'), onNewStudent) : nothing}
      ${siteLink(t, siteUrl)}
    </p>
  </div>`;
}

export const siteLink = (t: Translator, url: string | undefined) =>
  url ? html`<a class="link" href=${url}>${t.text('assignment.site')}</a>` : nothing;
