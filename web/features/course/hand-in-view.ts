import { html } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { Assignment } from '../../services/assignment/assignment.js';
import { cleanName } from '../../services/assignment/student-name.js';
import { button } from '../../ui/widgets/controls.js';
import { dueView, type Score, scoreView, studentView } from './assignment-view.js';
import { nameField } from './name-view.js';
import { type ProblemResult, standingView } from './progress-view.js';

interface Row {
  title: string;
  result: ProblemResult;
  /** True for points that an LMS restored without their program. */
  isMissing: boolean;
}

export interface HandInProps {
  /** Those that the student has worked on. */
  problems: Row[];
  assignment: Assignment | undefined;
  score: Score;
  now: number;
  name: string;
  isNameFixed: boolean;
  onName(name: string): void;
  onSave(name: string): void;
}

function resultView(t: Translator, { result, isMissing }: Row) {
  if (!isMissing && result.standing !== 'new') return standingView(t, result);
  return html`<span class="standing tried">${t.text(isMissing ? 'hand-in.no-program' : 'hand-in.draft')}</span>`;
}

function summary(t: Translator, { problems, assignment, score, now }: HandInProps) {
  if (problems.length === 0) return html`<p class="help">${t.text('hand-in.nothing')}</p>`;
  const rows = problems.map((row) => html`<li><b>${row.title}</b>${resultView(t, row)}</li>`);
  const { solved } = score;
  return html`<p class="help">${t.text('hand-in.help')}</p>
    <ul class="rows">${rows}</ul>
    ${assignment ? [scoreView(t, score), dueView(t, assignment, now)] : html`<p>${t.text('progress.solved', { solved, problems: score.problems })}</p>`}`;
}

export function handInView(t: Translator, props: HandInProps) {
  const { name, onName } = props;
  const isReady = cleanName(name) !== '' && props.problems.length > 0;
  const onDone = () => isReady && props.onSave(cleanName(name));
  return html`${summary(t, props)}
    ${props.isNameFixed ? studentView(t, name) : nameField(t, 'hand-in.name', { name, onName, onDone })}
    ${button('download', t.text('hand-in.save'), onDone, { primary: true, disabled: !isReady })}`;
}
