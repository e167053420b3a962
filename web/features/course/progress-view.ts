// How far the student has got, and the file that carries that to another computer.
import { html, nothing } from 'lit';
import { chooseFile } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import { FULL_POINTS, type Standing } from '../../services/progress/problem-progress.js';
import type { Totals } from '../../services/progress/solved.js';
import { button } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';

export interface ProblemResult {
  standing: Standing;
  points: number;
  hasStar: boolean;
  /** How many boards are solved by hand. */
  byHand: number;
}

export function standingView(t: Translator, { standing, points, hasStar }: ProblemResult) {
  if (standing === 'new') return nothing;
  const isPartial = standing !== 'checked' && points > 0 && points < FULL_POINTS;
  const text = isPartial
    ? t.text('standing.points', { points, full: FULL_POINTS })
    : t.text(`standing.${standing}`);
  const star = html`<span class="star" role="img" aria-label=${t.text('standing.star')} title=${t.text('standing.star')}>${icon('star')}</span>`;
  return html`<span class="standing ${standing}">${icon(standing === 'tried' ? 'code' : 'check')}${text}${hasStar ? star : nothing}</span>`;
}

export const progressBar = (t: Translator, totals: Totals) =>
  html`<label class="activity">
    ${t.text('progress.solved', { ...totals })}
    <progress max=${totals.problems} value=${totals.solved}></progress>
  </label>`;

interface ProgressProps {
  totals: Totals;
  isStored: boolean;
  onExport(): void;
  onImport(file: File): unknown;
}

export const progressView = (t: Translator, props: ProgressProps) =>
  html`${progressBar(t, props.totals)}
    ${props.isStored ? nothing : html`<p class="note">${t.text('progress.not-stored')}</p>`}
    <p class="help">${t.text('progress.help')}</p>
    <div class="actions">
      ${button('download', t.text('progress.export'), props.onExport)}
      ${button('open', t.text('progress.import'), () => chooseFile(props.onImport))}
    </div>`;

interface NewStudentProps {
  /** Whether the device holds a class table or a teacher's assignments. */
  hasTeacherData: boolean;
  hasPuzzles: boolean;
  onExport(): void;
  onErase(): void;
}

export const newStudentView = (t: Translator, props: NewStudentProps) =>
  html`<p>${t.text('new-student.help')}</p>
    ${props.hasPuzzles ? html`<p class="note">${t.text('new-student.puzzles')}</p>` : nothing}
    ${props.hasTeacherData ? html`<p class="note">${t.text('new-student.teacher')}</p>` : nothing}
    ${button('download', t.text('new-student.save'), props.onExport, { primary: true })}
    ${button('clear', t.text('new-student.clear'), props.onErase)}`;
