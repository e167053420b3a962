// The dialog of one student: their files, and what can be done with each.
import { html, nothing } from 'lit';
import type { Translator } from '../../../lib/translator.js';
import type { Assignment } from '../../../services/assignment/assignment.js';
import { button, iconButton, select } from '../../../ui/widgets/controls.js';
import type { ClassFile } from './class-store.js';
import { assignmentTitle, columnTitle, fullName, lateText, plainName } from './labels.js';
import type { Row } from './rows.js';
import { problemOfSource, type Sheet } from './sheets.js';

/** No problem's id is this. */
const UNDECIDED = '?';

export interface SourceProps {
  sheet: Sheet;
  onPlace(file: ClassFile, index: number, problem: string): void;
}

export interface StudentProps extends SourceProps {
  row: Row;
  rows: Row[];
  /** The other rows of this name. */
  namesakes: Row[];
  assignments: Assignment[];
  onMove(file: ClassFile, assignmentId: string): void;
  onJoin(other: Row | undefined): void;
  onRemove(file: ClassFile): void;
}

/** A source file, with the choice of its problem. `owner` is shown before its name. */
export function sourceView(
  t: Translator,
  props: SourceProps,
  file: ClassFile,
  index: number,
  owner?: string,
) {
  const { sheet, onPlace } = props;
  const source = file.sources[index];
  if (!source) return nothing;
  const chosen = problemOfSource(sheet, file, source) ?? UNDECIDED;
  const options = [
    ...(chosen === UNDECIDED ? [[UNDECIDED, t.text('class.choose-problem')] as const] : []),
    ...sheet.choices.map((id) => [id, columnTitle(t, sheet, id)] as const),
    ['', t.text('class.no-problem')] as const,
  ];
  const name = plainName(owner ? `${owner}: ${source.fileName}` : source.fileName);
  return html`<li>
    <details><summary><bdi>${name}</bdi></summary><pre class="plain-source" tabindex="0">${source.code.slice(0, 2000)}</pre></details>
    ${select(t.text('class.problem-of', { name }), options, chosen, (id) => onPlace(file, index, id))}
  </li>`;
}

export function assignmentSelect(
  t: Translator,
  assignments: Assignment[],
  chosen: string,
  onChoose: (id: string) => void,
) {
  if (assignments.length === 0) return nothing;
  const options = [undefined, ...assignments].map(
    (each) => [each?.id ?? '', assignmentTitle(t, each)] as const,
  );
  const label = t.text('class.move');
  return html`<label class="class-move">${label} ${select(label, options, chosen, onChoose)}</label>`;
}

function fileView(t: Translator, props: StudentProps, file: ClassFile) {
  const { sheet, assignments, onMove, onRemove } = props;
  const { handedIn, sources } = file;
  const lateBy = Date.parse(handedIn ?? '') - (sheet.assignment?.due ?? Infinity);
  return html`<section>
    <div class="card-title">
      <h3><bdi>${file.file}</bdi></h3>
      ${iconButton('clear', t.text('class.remove'), () => onRemove(file))}
    </div>
    ${handedIn ? html`<p>${t.text('class.handed-in', { time: t.dateTime(handedIn) })} ${lateBy > 0 ? html`<b>${lateText(t, lateBy)}</b>` : nothing}</p>` : nothing}
    ${sources.length > 0 ? html`<ul class="class-sources">${sources.map((_, i) => sourceView(t, props, file, i))}</ul>` : nothing}
    ${assignmentSelect(t, assignments, sheet.id, (id) => onMove(file, id))}
  </section>`;
}

export function studentView(t: Translator, props: StudentProps) {
  const { row, rows, namesakes, onJoin } = props;
  const { otherName, leftOut, files } = row;
  const note = (text: string) => html`<p class="note">${text}</p>`;
  const join = (other: Row) =>
    button('link', t.text('class.join', { name: fullName(t, other, rows) }), () => onJoin(other));
  return html`<div class="mark-details">
    <p><b><bdi>${fullName(t, row, rows)}</bdi></b></p>
    ${otherName ? note(t.text('class.other-name', { name: plainName(otherName) })) : nothing}
    ${leftOut.length > 0 ? note(t.text('class.left-out', { names: leftOut.map((id) => t.fullTitle(id) || id).join(', ') })) : nothing}
    ${files.map((file) => fileView(t, props, file))} ${namesakes.map(join)}
    ${files.length > 1 && files.some(({ sameAs }) => sameAs) ? button('undo', t.text('class.part'), () => onJoin(undefined)) : nothing}
  </div>`;
}
