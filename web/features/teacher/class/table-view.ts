// The table of students by problems, and its legend.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { problemLetter } from '../../../lib/problem-letter.js';
import type { Key, Translator } from '../../../lib/translator.js';
import { FULL_POINTS } from '../../../services/progress/problem-progress.js';
import { type IconName, icon } from '../../../ui/widgets/icons.js';
import type { Cell } from './cell.js';
import { lateText, namesakeTag, plainName } from './labels.js';
import type { Row } from './rows.js';
import type { Sheet } from './sheets.js';

export interface TableProps {
  sheet: Sheet;
  columns: string[];
  rows: Row[];
  isSimilar(row: Row, cell: Cell): boolean;
  onCell(row: Row, cell: Cell): void;
  onStudent(row: Row): void;
}

const FLAGS = {
  hints: { icon: 'bulb', label: 'class.flag.hints' },
  editorial: { icon: 'book', label: 'class.flag.editorial' },
  similar: { icon: 'copy', label: 'class.flag.similar' },
  variant: { icon: 'warning', label: 'class.flag.variant' },
} as const satisfies Record<string, { icon: IconName; label: Key }>;

type Flag = keyof typeof FLAGS;

function flagsOf({ isSimilar }: TableProps, row: Row, cell: Cell): Flag[] {
  const { hints, editorial, otherId } = cell;
  const raised = { hints, editorial, similar: isSimilar(row, cell), variant: otherId };
  return (Object.keys(FLAGS) as Flag[]).filter((flag) => raised[flag]);
}

const SUFFIXES = { verified: '', reported: '*', entered: '°' };

/** A result that is not known is never a 0. */
export function pointsText({ points, pending, trust }: Cell): string {
  if (!pending) return `${points}${SUFFIXES[trust]}`;
  if (points) return `≥${points}${SUFFIXES[trust]}`;
  return pending === 'waiting' ? '…' : '?';
}

function statusKey({ pending, trust }: Cell): Key {
  if (!pending) return `class.${trust}`;
  return pending === 'waiting' ? 'class.waiting' : 'class.undecided';
}

function cellView(t: Translator, props: TableProps, row: Row, cell: Cell | undefined) {
  if (!cell) return html`<td></td>`;
  const flags = flagsOf(props, row, cell).map((flag) => FLAGS[flag]);
  const words = [statusKey(cell), ...flags.map(({ label }) => label)].map((key) => t.text(key));
  const { points, pending, trust } = cell;
  const level = points === FULL_POINTS ? 'full' : points ? 'some' : 'none';
  const look = pending === 'waiting' ? pending : pending ? 'undecided' : `${trust} ${level}`;
  return html`<td><button
    type="button"
    class="mark ${look}"
    title=${words.join(', ')}
    @click=${() => props.onCell(row, cell)}
  ><b>${pointsText(cell)}</b>${flags.length > 0 ? html`<span>${flags.map((flag) => icon(flag.icon))}</span>` : nothing}</button></td>`;
}

/** What stands for the total and the count of a row that has no points so far. */
function unknownText({ total, isPending, cells }: Row): string | undefined {
  if (!isPending || total > 0) return undefined;
  return cells.some((cell) => cell?.pending === 'waiting') ? '…' : '?';
}

function totalText({ total, isPending, cells }: Row): string {
  const isReported = cells.some((cell) => cell?.trust === 'reported' && cell.points);
  return `${isPending ? '≥' : ''}${total}${isReported ? '*' : ''}`;
}

function rowView(t: Translator, props: TableProps, row: Row) {
  const { name, files, lateBy, otherName } = row;
  const tag = namesakeTag(t, row, props.rows);
  const tagView = tag ? html`<small><bdi>${tag}</bdi></small>` : nothing;
  if (files.length === 0) {
    return html`<tr class="absent">
      <th scope="row"><bdi>${name}</bdi>${tagView}</th>
      <td colspan=${props.columns.length + 2}>${t.text('class.absent')}</td>
    </tr>`;
  }
  return html`<tr>
    <th scope="row">
      <button type="button" @click=${() => props.onStudent(row)}><bdi>${name}</bdi></button>
      ${tagView}
      ${otherName ? html`<small class="alert">${t.text('class.signed', { name: plainName(otherName) })}</small>` : nothing}
      ${lateBy ? html`<small class="alert">${lateText(t, lateBy)}</small>` : nothing}
    </th>
    <td class="row-total">${unknownText(row) ?? totalText(row)}</td>
    <td class="row-solved">${unknownText(row) ?? row.solved}</td>
    ${row.cells.map((cell) => cellView(t, props, row, cell))}
  </tr>`;
}

/** It explains only what the table has, besides the two words for trust. */
function legendView(t: Translator, props: TableProps) {
  const cells = props.rows.flatMap((row) =>
    row.cells.flatMap((cell) => (cell ? { row, cell } : [])),
  );
  const flags = new Set(cells.flatMap(({ row, cell }) => flagsOf(props, row, cell)));
  const statuses = new Set(cells.map(({ cell }) => statusKey(cell)));
  const item = (sign: unknown, key: Key) => html`<li><b>${sign}</b> ${t.text(key)}</li>`;
  const ifAny = (sign: string, key: Key) => (statuses.has(key) ? item(sign, key) : nothing);
  return html`<ul class="marks-legend">
    ${item('70', 'class.legend.verified')} ${item(html`<i>70*</i>`, 'class.legend.reported')}
    ${ifAny('70°', 'class.entered')} ${ifAny('…', 'class.waiting')} ${ifAny('?', 'class.undecided')}
    ${(Object.keys(FLAGS) as Flag[]).filter((flag) => flags.has(flag)).map((flag) => item(icon(FLAGS[flag].icon), FLAGS[flag].label))}
  </ul>`;
}

export function tableView(t: Translator, props: TableProps) {
  const { sheet, columns, rows } = props;
  const heading = (id: string, i: number) => html`<th scope="col" title=${t.fullTitle(id)}>
    ${sheet.assignment ? html`<b>${problemLetter(i)}</b>` : nothing} <span>${t.fullTitle(id)}</span>
  </th>`;
  return html`<div class="marks-sheet" tabindex="0" role="group" aria-label=${t.text('class.title')}>
      <table>
        <thead><tr>
          <th scope="col">${t.text('class.student')}</th>
          <th scope="col">${t.text('class.total')}</th>
          <th scope="col">${t.text('class.solved')}</th>
          ${columns.map(heading)}
        </tr></thead>
        <tbody>${repeat(
          rows,
          ({ key }) => key,
          (row) => rowView(t, props, row),
        )}</tbody>
      </table>
    </div>
    ${legendView(t, props)}`;
}
