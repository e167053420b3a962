// "Check a class": a table of students by problems.
import { html, nothing } from 'lit';
import { chooseFiles, download } from '../../../lib/files.js';
import type { Translator } from '../../../lib/translator.js';
import { explainCompileError, explainResult } from '../../../services/judge/explanation.js';
import { programsIn } from '../../../services/progress/problem-progress.js';
import { LANGUAGES, RUNTIME_IDS, runtimeName } from '../../../services/runner/languages/index.js';
import type { Downloads } from '../../../services/runner/runtimes.js';
import { button, iconButton } from '../../../ui/widgets/controls.js';
import { icon } from '../../../ui/widgets/icons.js';
import { activity, notice } from '../../../ui/widgets/status.js';
import { textBox } from '../../../ui/widgets/text-cards.js';
import { classCsv, columnTitles, namesakeTag, verdictText } from './class-table.js';
import type { Classroom, Entry, Student } from './classroom.js';
import type { Marking } from './marking.js';

function cell(t: Translator, classroom: Classroom, entry: Entry | undefined) {
  if (!entry) return nothing;
  const marking = classroom.markingOf(entry);
  if (!marking) return html`<small>${t.text('class.waiting')}</small>`;
  const { verdict } = marking;
  const select = ({ target }: Event) => {
    const container = (target as Element).closest('.marks-sheet')?.parentElement;
    classroom.select(entry);
    requestAnimationFrame(() =>
      container?.querySelector('.mark-details p')?.scrollIntoView({ block: 'center' }),
    );
  };
  return html`<button
    type="button"
    class="chip ${{ OK: 'yes', '?': '' }[verdict as string] ?? 'no'}"
    aria-pressed=${classroom.state.selected?.work === entry.work}
    @click=${select}
  >${verdict === 'OK' ? icon('check') : nothing}<b>${verdictText(t, marking)}</b></button>`;
}

function table(t: Translator, classroom: Classroom) {
  const { students } = classroom.state;
  const { problems } = classroom;
  const row = (student: Student) => html`<tr>
    <th scope="row"><bdi>${student.name}</bdi><small>${namesakeTag(t, student, students)}</small></th>
    <td><b>${classroom.solvedBy(student)}</b></td>
    ${problems.map((id) => html`<td>${cell(t, classroom, classroom.entry(student, id))}</td>`)}
  </tr>`;
  return html`<div class="marks-sheet" tabindex="0" role="group" aria-label=${t.text('class.title')}>
    <table>
      <thead><tr>${columnTitles(t, classroom).map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${students.map(row)}</tbody>
    </table>
  </div>`;
}

function explain(t: Translator, marking: Marking) {
  const { result, compileError, reason, runnerError, source, coverage, bot } = marking;
  if (bot) return t.text('class.bot-passed', { mean: bot.mean.text, points: bot.points });
  if (runnerError && source)
    return t.text(`runtime.${runnerError}`, { language: LANGUAGES[source.coding].name });
  if (result) return explainResult(t, result, false, source);
  if (compileError) return explainCompileError(t, compileError);
  if (reason) return t.remark(reason);
  if (coverage) return t.text('class.some-right', coverage);
  return t.text(source ? 'class.passed' : 'paste.passed');
}

function details(t: Translator, classroom: Classroom, entry: Entry) {
  const { student, problem, work } = entry;
  const marking = classroom.markingOf(entry);
  if (!marking) return nothing;
  const { failed, verdict } = marking;
  const { source, result } = failed ?? marking;
  const claimed = work.submission?.verdict ?? verdict;
  return html`<div class="mark-details" role="status">
    <p><b><bdi>${student.name}</bdi>, ${t.fullTitle(problem)}.</b> ${explain(t, marking)}</p>
    ${failed ? html`<p class="note">${t.text('class.failed', { verdict: failed.verdict })} ${explain(t, failed)}</p>` : nothing}
    ${claimed === verdict ? nothing : html`<p class="note">${t.text('class.claimed', { verdict: claimed })}</p>`}
    ${result ? html`<div class="text-boxes">${textBox(t, t.text('input'), result.input)} ${textBox(t, t.text('output'), result.execution.output)}</div>` : nothing}
    ${source ? html`<div class="text-box"><b>${LANGUAGES[source.coding].name}</b><pre tabindex="0">${source.code}</pre></div>` : nothing}
    ${button('minus', t.text('class.remove'), () => classroom.remove(student))}
  </div>`;
}

/** The sizes of the runtimes that judging would have to download. */
function neededDownloads(t: Translator, { waiting }: Classroom, downloads: Downloads) {
  const used = waiting.flatMap(({ work }) =>
    programsIn(work).map(({ coding }) => LANGUAGES[coding].runtime),
  );
  return RUNTIME_IDS.filter((id) => used.some((each) => each === id) && downloads[id].isNeeded)
    .map((id) => ({ language: runtimeName(id), size: downloads[id].megabytesLeft }))
    .map((args) => html`<p class="help">${t.text('runtime.size', args)}</p>`);
}

function judgingActivity(t: Translator, classroom: Classroom, downloads: Downloads) {
  const { judging } = classroom.state;
  if (!judging) return nothing;
  const fetching = RUNTIME_IDS.find((id) => downloads[id].state.progress !== undefined);
  if (fetching) {
    const text = t.text('work.downloading', { language: runtimeName(fetching) });
    return activity(text, downloads[fetching].state.progress);
  }
  const done = 1 - classroom.waiting.length / (classroom.entries.length || 1);
  return activity(`${judging.student.name}: ${t.fullTitle(judging.problem)}`, done);
}

function undoOffer(t: Translator, classroom: Classroom) {
  const removed = classroom.state.removals.at(-1);
  if (!removed) return nothing;
  const undo = button('undo', t.text('control.undo'), () => classroom.undoRemoval());
  return notice(t.text('class.removed', { count: removed.length }), undo);
}

export function classView(t: Translator, classroom: Classroom, downloads: Downloads) {
  const { students, faults, judging, selected } = classroom.state;
  const add = button('open', t.text('class.add'), () =>
    chooseFiles((files) => classroom.add(files)),
  );
  const messages = html`<div role="alert">${faults.map(({ key, name }) => html`<p class="note">${t.text(key, { name })}</p>`)}${undoOffer(t, classroom)}</div>`;
  if (students.length === 0)
    return html`<p class="help">${t.text('class.help')}</p>${messages}${add}`;
  const save = () => download(classCsv(t, classroom), 'seabattle-class.csv');
  return html`${messages} ${judging ? nothing : neededDownloads(t, classroom, downloads)}
    <div class="actions">
      ${judging ? button('stop', t.text('stop'), () => classroom.stop(), { primary: true }) : button('play', t.text('class.judge'), () => classroom.judge(), { primary: true, disabled: classroom.waiting.length === 0 })}
      ${button('download', t.text('class.export'), save)} ${add}
      ${iconButton('clear', t.text('class.clear'), () => classroom.clear())}
      ${judgingActivity(t, classroom, downloads)}
    </div>
    ${table(t, classroom)} ${selected ? details(t, classroom, selected) : nothing}`;
}
