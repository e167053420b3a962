import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { safeFileStem } from '../../lib/files.js';
import type { Translator } from '../../lib/translator.js';
import { LONGEST_NAME } from '../../services/progress/archive.js';
import { button } from '../../ui/widgets/controls.js';
import { type ProblemResult, standingView } from './progress-view.js';

interface HandInProps {
  /** Those that the student has worked on. */
  problems: { id: string; result: ProblemResult }[];
  name: string;
  onName(name: string): void;
  onSave(name: string): void;
}

export const homeworkFileName = (student: string) => `${safeFileStem(`seabattle ${student}`)}.json`;

export function handInView(t: Translator, { problems, name, onName, onSave }: HandInProps) {
  const isReady = name.trim() !== '' && problems.length > 0;
  const save = () => onSave(name.trim());
  const unsubmitted = html`<span class="standing tried">${t.text('hand-in.draft')}</span>`;
  const rows = problems.map(
    ({ id, result }) =>
      html`<li><b>${t.fullTitle(id)}</b>${result.standing === 'new' ? unsubmitted : standingView(t, result)}</li>`,
  );
  return html`<p class="help">${t.text(rows.length > 0 ? 'hand-in.help' : 'hand-in.nothing')}</p>
    ${rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : nothing}
    <label class="field">
      ${t.text('hand-in.name')}
      <input
        type="text"
        autocomplete="off"
        autofocus
        maxlength=${LONGEST_NAME}
        .value=${live(name)}
        @input=${({ target }: { target: HTMLInputElement }) => onName(target.value)}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && isReady && save()}
      />
    </label>
    ${button('download', t.text('hand-in.save'), save, { primary: true, disabled: !isReady })}`;
}
