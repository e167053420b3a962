// "Hand in" and "New student".
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { download } from '../../app/file-drop.js';
import type { Screen } from '../../app/views/screen.js';
import { LONGEST_NAME, writeArchive } from '../../services/progress/archive.js';
import { button } from '../../ui/widgets/controls.js';
import { hasWork } from '../teacher/marking.js';
import { gather } from './merge.js';
import { standing } from './picker-view.js';
import { exportProgress } from './progress-view.js';

/** Letters and digits alone are safe in a file's name everywhere. */
const fileNameFor = (student: string) =>
  `${['seabattle', ...(student.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-').slice(0, 60)}.json`;

export function handInDialog(screen: Screen) {
  const { t, bench, ui } = screen;
  const { programs } = gather(bench, undefined);
  const worked = Object.keys(programs).filter((id) => hasWork(programs[id]));
  const student = ui.student.trim();
  const isReady = student !== '' && worked.length > 0;
  const save = () => {
    download(
      writeArchive({ student, handedIn: new Date().toISOString(), programs, drafts: {} }),
      fileNameFor(student),
    );
    ui.flash(t.text('hand-in.saved'));
  };
  return html`<p class="help">${t.text(worked.length > 0 ? 'hand-in.help' : 'hand-in.nothing')}</p>
    ${worked.length > 0 ? html`<ul class="rows">${worked.map((id) => html`<li><b>${t.title(id)}</b>${bench.shelf.standing(id) === 'new' ? html`<span class="standing tried">${t.text('hand-in.draft')}</span>` : standing(screen, id)}</li>`)}</ul>` : nothing}
    <label class="field">
      ${t.text('hand-in.name')}
      <input
        type="text"
        autocomplete="off"
        autofocus
        maxlength=${LONGEST_NAME}
        .value=${live(ui.student)}
        @input=${({ target }: { target: HTMLInputElement }) => ui.set({ student: target.value })}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && isReady && save()}
      />
    </label>
    ${button('download', t.text('hand-in.save'), save, { primary: true, disabled: !isReady })}`;
}

export function newStudentDialog(screen: Screen) {
  const { t, host } = screen;
  return html`<p>${t.text('new-student.help')}</p>
    ${button('download', t.text('new-student.save'), () => exportProgress(screen), { primary: true })}
    ${button('clear', t.text('new-student.clear'), () => host.shell?.startAfresh())}`;
}
