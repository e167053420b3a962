// "Check a class": the controls and the messages around the table.
import { html, nothing } from 'lit';
import { chooseFiles } from '../../../lib/files.js';
import { reasonText } from '../../../lib/reason.js';
import type { Translator } from '../../../lib/translator.js';
import { LANGUAGES, RUNTIME_IDS, runtimeName } from '../../../services/runner/languages/index.js';
import type { Downloads } from '../../../services/runner/runtimes.js';
import { button, iconButton, select } from '../../../ui/widgets/controls.js';
import { activity, notice } from '../../../ui/widgets/status.js';
import type { Cell } from './cell.js';
import type { Classroom } from './classroom.js';
import { type Fault, faultText } from './intake/fault.js';
import { assignmentTitle, columnTitle, plainName } from './labels.js';
import { matchView } from './roster/match-view.js';
import type { Sheet } from './sheets.js';
import { assignmentSelect, sourceView } from './student-view.js';
import { type TableProps, tableView } from './table-view.js';

export interface ClassProps extends Pick<TableProps, 'isSimilar' | 'onCell' | 'onStudent'> {
  classroom: Classroom;
  downloads: Downloads;
  tournamentButton: unknown;
  onRoster(): void;
  onGradebook(): void;
}

const FAULTS_SHOWN = 5;

const note = (text: string) => html`<p class="note">${text}</p>`;

/** A zip with a password has a fault for each of its files. */
function faultsView(t: Translator, faults: Fault[]) {
  const notes = faults.map((fault) =>
    note(faultText(t, { ...fault, name: plainName(fault.name) })),
  );
  const folded = notes.splice(FAULTS_SHOWN);
  if (folded.length === 0) return notes;
  const summary = t.text('class.more-faults', { count: folded.length });
  return html`${notes}<details><summary>${summary}</summary>${folded}</details>`;
}

function messagesView(t: Translator, classroom: Classroom) {
  const { faults, removals, unprepared } = classroom.state;
  const errors = [...classroom.judge.state.errors.values()].map((reason) => reasonText(t, reason));
  const texts = [
    ...new Set(errors),
    ...(classroom.sheets.length > 0 && classroom.store.isUnsaved ? [t.text('class.unsaved')] : []),
  ];
  const rowless = unprepared.map(({ student: { name, files }, reason }) =>
    notice(
      t.text('class.unprepared', { name: plainName(name), reason: reasonText(t, reason) }),
      button('clear', t.text('class.remove'), () => classroom.remove(files)),
    ),
  );
  const removed = removals.at(-1);
  const undo = button('undo', t.text('control.undo'), () => classroom.undoRemoval());
  return html`<div class="class-messages" role="alert">${faultsView(t, faults)}${texts.map(note)}${rowless}${removed ? notice(t.text('class.removed', { count: removed.length }), undo) : nothing}</div>`;
}

function sheetView(t: Translator, classroom: Classroom, sheet: Sheet) {
  const { sheets, assignments } = classroom;
  const { assignment, isOwn, files } = sheet;
  const unused = assignments
    .filter(({ id }) => !sheets.some((each) => each.id === id))
    .map((each) => ({ id: each.id, assignment: each, files: [] }));
  const options = [...sheets, ...unused].map(
    (each) => [each.id, `${assignmentTitle(t, each.assignment)} (${each.files.length})`] as const,
  );
  const title = html`<b><bdi>${assignmentTitle(t, assignment)}</bdi></b>`;
  const facts = [
    assignment?.due !== undefined && t.text('class.due', { time: t.dateTime(assignment.due) }),
    assignment && !isOwn && t.text('class.not-own'),
  ].filter(Boolean);
  return html`<div class="class-sheet">${options.length > 1 ? select(t.text('class.assignment'), options, sheet.id, (id) => classroom.choose(id)) : title}${facts.length > 0 ? html`<span class="help">${facts.join(' ')}</span>` : nothing}${assignment ? nothing : assignmentSelect(t, assignments, '', (id) => classroom.move(files, id))}</div>`;
}

/** The sizes of the runtimes that judging would have to download. */
function neededDownloads(t: Translator, waiting: Cell[], downloads: Downloads) {
  const used = waiting
    .flatMap((cell) => cell.waiting)
    .map((each) => each.kind === 'program' && LANGUAGES[each.source.coding].runtime);
  const sizes = RUNTIME_IDS.filter(
    (id) => used.some((each) => each === id) && downloads[id].isNeeded,
  )
    .map((id) => ({ language: runtimeName(id), size: downloads[id].megabytesLeft }))
    .map((args) => t.text('runtime.size', args));
  return sizes.length > 0 ? html`<p class="help">${sizes.join(' ')}</p>` : nothing;
}

function progressView(t: Translator, props: ClassProps, sheet: Sheet, done: number, all: number) {
  const { classroom, downloads } = props;
  const fetching = RUNTIME_IDS.find((id) => downloads[id].state.progress !== undefined);
  if (fetching) {
    const text = t.text('work.downloading', { language: runtimeName(fetching) });
    return activity(text, downloads[fetching].state.progress);
  }
  const { student = '', column = '', isSlow } = classroom.judge.state.current ?? {};
  const args = { done, all, name: plainName(student), problem: columnTitle(t, sheet, column) };
  return activity(t.text(isSlow ? 'class.progress.slow' : 'class.progress', args), done / all);
}

function unplacedView(t: Translator, classroom: Classroom, sheet: Sheet) {
  const unplaced = classroom.rows.flatMap(({ name, unplaced }) =>
    unplaced.map((each) => ({ ...each, name })),
  );
  if (unplaced.length === 0) return nothing;
  const props = { sheet, onPlace: classroom.placeSource.bind(classroom) };
  return html`<div class="class-unplaced">
    ${note(t.text('class.unplaced', { count: unplaced.length }))}
    <ul class="class-sources">${unplaced.map(({ file, index, name }) => sourceView(t, props, file, index, name))}</ul>
  </div>`;
}

export function classView(t: Translator, props: ClassProps) {
  const { classroom, downloads } = props;
  const { chosen, rows, store, judge } = classroom;
  const add = button('open', t.text('class.add'), () =>
    chooseFiles((files) => classroom.add(files)),
  );
  const roster = button('person', t.text('roster.open'), props.onRoster);
  const { reading } = classroom.state;
  const messages = html`${reading === undefined ? nothing : activity(t.text('class.reading'), reading)}${messagesView(t, classroom)}`;
  const help = html`<p class="help">${t.text('class.help')}</p>`;
  if (!chosen) {
    return html`${help}
      <div class="actions class-actions">${add} ${roster}</div>
      ${messages}`;
  }
  const { sheet, columns, matches, students } = chosen;
  const cells = rows.flatMap((row) => row.cells.flatMap((cell) => cell ?? []));
  const waiting = cells.filter((cell) => cell.waiting.length > 0);
  const { isRunning } = judge.state;
  const isPreparing = rows.length + classroom.state.unprepared.length < students.length;
  const canJudge = !isPreparing && (waiting.length > 0 || rows.length < students.length);
  const isDone =
    cells.length > 0 &&
    waiting.length === 0 &&
    !isPreparing &&
    rows.every(({ unplaced }) => unplaced.length === 0);
  return html`<div class="class-heading">
      ${sheetView(t, classroom, sheet)}
      ${iconButton('clear', t.text('class.clear'), () => classroom.clear())}
    </div>
    <div class="actions class-actions">
      ${isRunning ? button('stop', t.text('stop'), () => judge.stop(), { primary: true }) : button('play', t.text('class.judge'), () => classroom.judgeAll(), { primary: canJudge, disabled: !canJudge })}
      ${add}
      <div class="actions">
        ${roster} ${props.tournamentButton}
        ${button('download', t.text('gradebook.open'), props.onGradebook, { primary: isDone && !isRunning, disabled: rows.length < students.length })}
      </div>
    </div>
    ${isPreparing ? activity(t.text('class.preparing'), rows.length / students.length) : nothing}
    ${isRunning ? progressView(t, props, sheet, cells.length - waiting.length, cells.length || 1) : neededDownloads(t, waiting, downloads)}
    ${messages} ${unplacedView(t, classroom, sheet)}
    ${matchView(t, {
      matches,
      students: store.settings.roster?.students ?? [],
      onChoose: ({ id }, rosterKey) => store.change(id, () => ({ rosterKey })),
    })}
    ${sheet.files.length > 0 ? tableView(t, { ...props, sheet, columns, rows }) : help}`;
}
