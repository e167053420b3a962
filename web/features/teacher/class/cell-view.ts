// The dialog of one cell: what counts and why, the notes on it, and a choice of its attempts.
import { html, nothing } from 'lit';
import type { Translator } from '../../../lib/translator.js';
import { FULL_POINTS } from '../../../services/progress/problem-progress.js';
import { button, select } from '../../../ui/widgets/controls.js';
import { type AttemptProps, attemptName, attemptView } from './attempt-view.js';
import type { Attempt } from './attempts.js';
import { type Cell, pointsOfAttempt } from './cell.js';
import { plainName } from './labels.js';
import { type Row, variantName } from './rows.js';

export interface CellProps extends AttemptProps {
  row: Row;
  cell: Cell;
  studentName: string;
  title: string;
  /** Whose program this one resembles. */
  similarity: string | undefined;
  isJudging: boolean;
  onAttempt(index: number): void;
  onEnter(points: number | undefined): void;
  onJudgeAgain(): void;
}

function scoreView(t: Translator, { points, pending, trust }: Cell) {
  if (pending && !points) return nothing;
  const text = t.text(pending ? 'class.points-least' : 'class.points', { points: points ?? 0 });
  return html`<p class="mark-score"><b>${text}</b> <span>${t.text(`class.${trust}`)}</span></p>`;
}

function notesOn(t: Translator, { row, cell, similarity }: CellProps): string[] {
  const { problem, otherId, claimed, points, pending, trust, hints, editorial } = cell;
  const isDisputed =
    trust === 'verified' && !pending && claimed !== undefined && claimed !== points;
  return [
    pending && t.text(`class.pending.${pending}`),
    otherId &&
      t.text('class.other-variant', { sent: t.fullTitle(otherId), own: t.fullTitle(problem) }),
    row.otherName && t.text('class.other-name', { name: plainName(row.otherName) }),
    isDisputed && t.text('class.claimed', { points: claimed }),
    similarity,
    [hints > 0 && t.text('class.hints', { count: hints }), editorial && t.text('class.editorial')]
      .filter(Boolean)
      .join(' '),
  ].flatMap((note) => note || []);
}

function pointsField(t: Translator, { cell, onEnter }: CellProps) {
  const isOffered = cell.trust === 'entered' || (cell.pending && cell.pending !== 'waiting');
  if (!isOffered) return nothing;
  const onChange = ({ target }: { target: HTMLInputElement }) =>
    target.reportValidity() && onEnter(target.value === '' ? undefined : target.valueAsNumber);
  return html`<label class="mark-entry">${t.text('class.enter')}
    <input type="number" min="0" max=${FULL_POINTS} .value=${String(cell.entered ?? '')} @change=${onChange} />
  </label>`;
}

function attemptChoice(t: Translator, { row, cell, attempt, onAttempt }: CellProps) {
  if (cell.attempts.length < 2) return nothing;
  const label = (each: Attempt) => {
    const points = pointsOfAttempt(each, cell.problem);
    const { handedIn, file } = each.file;
    return [
      attemptName(t, each),
      row.files.length > 1 && (handedIn ? t.dateTime(handedIn) : plainName(file)),
      points !== undefined && each.mark?.verdict !== '?' && t.text('class.points', { points }),
    ]
      .filter(Boolean)
      .join(' · ');
  };
  const options = cell.attempts.map((each, i) => [String(i), label(each)] as const);
  const chosen = String(cell.attempts.indexOf(attempt));
  return select(t.text('class.attempt'), options, chosen, (i) => onAttempt(Number(i)));
}

export function cellView(t: Translator, props: CellProps) {
  const { row, cell, attempt, isJudging, onJudgeAgain } = props;
  const variant = { name: plainName(variantName(row)), rules: t.parameters(cell.problem) };
  return html`<div class="mark-details">
    <div>
      <p><b><bdi>${props.studentName}</bdi></b> · ${props.title}</p>
      ${cell.problem === cell.column ? nothing : html`<p class="help">${t.text('class.variant', variant)}</p>`}
    </div>
    ${scoreView(t, cell)} ${notesOn(t, props).map((note) => html`<p class="note">${note}</p>`)}
    ${pointsField(t, props)} ${attemptChoice(t, props)} ${attemptView(t, props)}
    ${attempt.mark?.verdict === 'TLE' ? button('redo', t.text('class.judge-again'), onJudgeAgain, { disabled: isJudging }) : nothing}
  </div>`;
}
