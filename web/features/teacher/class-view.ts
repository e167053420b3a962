// "Check a class": a table of students by problems.
import { html, nothing } from 'lit';
import type { ProblemInfo } from '../../../wasm/types.js';
import { askForFiles, download } from '../../app/file-drop.js';
import type { Screen } from '../../app/views/screen.js';
import { toCsv } from '../../lib/csv.js';
import type { Translator } from '../../lib/translator.js';
import { explainTrial } from '../../services/judge/test-result.js';
import { megabytes, RUNTIMES } from '../../services/runner/download.js';
import type { LanguageId } from '../../services/runner/languages/index.js';
import { button, iconButton } from '../../ui/widgets/controls.js';
import { icon } from '../../ui/widgets/icons.js';
import { textBox } from '../program/views/common.js';
import { type Classroom, type Student, solvedBy } from './classroom.js';
import { hasWork, type Marking, programsIn } from './marking.js';

const wordFor = (t: Translator, { verdict, source }: Marking) =>
  source ? verdict : t.text('class.pasted', { verdict });

const titlesOf = (t: Translator, { problems }: Classroom) => [
  t.text('class.student'),
  t.text('class.solved'),
  ...problems.map(({ id }) => t.title(id)),
];

/** What tells a student's file from another under the same name. */
function tagOf(t: Translator, student: Student, { students }: Classroom): string {
  const { name, file, handedIn } = student;
  if (!students.some((other) => other !== student && other.name === name)) return '';
  return handedIn ? new Date(handedIn).toLocaleString(t.language) : file;
}

function exportTable({ t }: Screen, classroom: Classroom): void {
  const { students, problems } = classroom;
  const cell = ({ markings, programs }: Student, id: string) => {
    const marking = markings.get(id);
    if (marking) return wordFor(t, marking);
    return hasWork(programs[id]) ? t.text('class.waiting') : '';
  };
  const row = (student: Student) => {
    const tag = tagOf(t, student, classroom);
    return [
      student.name + (tag && ` (${tag})`),
      solvedBy(student),
      ...problems.map(({ id }) => cell(student, id)),
    ];
  };
  const rows = [titlesOf(t, classroom), ...students.map(row)];
  // Where the comma is the decimal mark, Excel parts cells at semicolons.
  download(toCsv(rows, t.language === 'en' ? ',' : ';'), 'seabattle-class.csv');
}

function cell({ t, host }: Screen, classroom: Classroom, student: Student, info: ProblemInfo) {
  const marking = student.markings.get(info.id);
  if (!marking)
    return hasWork(student.programs[info.id])
      ? html`<small>${t.text('class.waiting')}</small>`
      : nothing;
  const [chosenStudent, chosenProblem] = classroom.chosen ?? [];
  const { verdict } = marking;
  const choose = () => {
    classroom.choose([student, info]);
    requestAnimationFrame(() =>
      host.renderRoot.querySelector('.mark-details p')?.scrollIntoView({ block: 'center' }),
    );
  };
  return html`<button
    type="button"
    class="chip ${{ OK: 'yes', '?': '' }[verdict as string] ?? 'no'}"
    aria-pressed=${chosenStudent === student && chosenProblem === info}
    @click=${choose}
  >${verdict === 'OK' ? icon('check') : nothing}<b>${wordFor(t, marking)}</b></button>`;
}

function table(screen: Screen, classroom: Classroom) {
  const { t } = screen;
  const { students, problems } = classroom;
  const row = (student: Student) => html`<tr>
    <th scope="row"><bdi>${student.name}</bdi><small>${tagOf(t, student, classroom)}</small></th>
    <td><b>${solvedBy(student)}</b></td>
    ${problems.map((info) => html`<td>${cell(screen, classroom, student, info)}</td>`)}
  </tr>`;
  return html`<div class="marks-sheet" tabindex="0" role="group" aria-label=${t.text('menu.class')}>
    <table>
      <thead><tr>${titlesOf(t, classroom).map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${students.map(row)}</tbody>
    </table>
  </div>`;
}

function explain(t: Translator, { trial, rejection, reason, trouble, source }: Marking): string {
  if (trouble && source) return t.text(`runtime.${trouble}`, { language: RUNTIMES[source.coding] });
  if (trial) return explainTrial(t, trial, false);
  if (rejection?.browserLimit) return t.text(`limit.${rejection.browserLimit}`);
  if (rejection) return rejection.errors[0]?.message ?? '';
  if (reason) return t.remark(reason);
  return t.text(source ? 'class.passed' : 'paste.passed');
}

function details(screen: Screen, classroom: Classroom, [student, { id }]: [Student, ProblemInfo]) {
  const { t } = screen;
  const marking = student.markings.get(id);
  if (!marking) return nothing;
  const { failed, verdict } = marking;
  const { source, trial } = failed ?? marking;
  const claimed = student.programs[id]?.submission?.verdict ?? verdict;
  return html`<div class="mark-details" role="status">
    <p><b><bdi>${student.name}</bdi>, ${t.title(id)}.</b> ${explain(t, marking)}</p>
    ${failed ? html`<p class="note">${t.text('class.failed', { verdict: failed.verdict })} ${explain(t, failed)}</p>` : nothing}
    ${claimed === verdict ? nothing : html`<p class="note">${t.text('class.claimed', { verdict: claimed })}</p>`}
    ${trial ? html`<div class="text-boxes">${textBox(screen, t.text('input'), trial.input)} ${textBox(screen, t.text('output'), trial.execution.output)}</div>` : nothing}
    ${source ? html`<div class="text-box"><b>${RUNTIMES[source.coding]}</b><pre tabindex="0">${source.code}</pre></div>` : nothing}
    ${button('minus', t.text('class.remove'), () => classroom.remove(student))}
  </div>`;
}

/** The sizes of the runtimes that judging would have to fetch. */
function downloadsAhead({ t }: Screen, { waiting, runtimes }: Classroom) {
  const sources = waiting.flatMap(([{ programs }, { id }]) =>
    programs[id] ? programsIn(programs[id]) : [],
  );
  return [...new Set<LanguageId>(sources.map(({ coding }) => coding))].map((coding) => {
    const { status } = runtimes.downloads[coding];
    if (typeof status !== 'object' || status.loaded) return nothing;
    const size = megabytes(status.bytes - status.storedBytes);
    return html`<p class="help">${t.text('runtime.size', { language: RUNTIMES[coding], size })}</p>`;
  });
}

function activity({ t }: Screen, { busy, cells, waiting, runtimes }: Classroom) {
  if (!busy) return nothing;
  const fetching = Object.entries(runtimes.downloads).find(
    ([, { progress }]) => progress !== undefined,
  );
  const text = fetching
    ? t.text('work.downloading', { language: RUNTIMES[fetching[0] as LanguageId] })
    : `${busy[0].name}: ${t.title(busy[1].id)}`;
  const done = fetching?.[1].progress ?? 1 - waiting.length / (cells.length || 1);
  return html`<label class="activity">${text}<progress value=${done}></progress></label>`;
}

export function classDialog(screen: Screen, classroom: Classroom) {
  const { t } = screen;
  const { students, faults, busy, waiting, chosen } = classroom;
  const add = button('open', t.text('class.add'), () =>
    askForFiles((files) => classroom.add(files), true),
  );
  const complaints = html`<div role="alert">${faults.map(({ key, name }) => html`<p class="note">${t.text(key, { name })}</p>`)}</div>`;
  if (students.length === 0)
    return html`<p class="help">${t.text('class.help')}</p>${complaints}${add}`;
  return html`${complaints} ${busy ? nothing : downloadsAhead(screen, classroom)}
    <div class="actions">
      ${busy ? button('stop', t.text('lab.stop'), () => classroom.stop(), { primary: true }) : button('play', t.text('class.judge'), () => classroom.judge(), { primary: true, disabled: waiting.length === 0 })}
      ${button('download', t.text('class.export'), () => exportTable(screen, classroom))} ${add}
      ${iconButton('clear', t.text('class.clear'), () => classroom.clear())} ${activity(screen, classroom)}
    </div>
    ${table(screen, classroom)} ${chosen ? details(screen, classroom, chosen) : nothing}`;
}
