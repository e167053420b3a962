// A puzzle's grid: labels at the top and the left, and sums at the right and the bottom.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { map } from 'lit/directives/map.js';
import { range } from 'lit/directives/range.js';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import type { Axis } from '../board/coordinates.js';
import { keepTabStop, moveFocus } from '../widgets/grid-focus.js';
import { cellView } from './cell-view.js';
import { scrollGuard } from './pointer.js';
import { type PuzzleGridProps, sizeOf } from './props.js';
import { lineLabel, sumView } from './sum-view.js';

/** More columns than this may not fit a phone, and a finger must be able to scroll to them. */
const MOST_COLUMNS_IN_VIEW = 13;

function labelView(t: Translator, { highlight }: PuzzleGridProps, axis: Axis, index: number) {
  const classes = { 'is-lit': highlight?.[axis]?.includes(index) ?? false };
  return html`<span class="solitaire-label ${classMap(classes)}" data-axis=${axis} aria-hidden="true">${lineLabel(t, axis, index)}</span>`;
}

function onKey(event: KeyboardEvent, props: PuzzleGridProps): void {
  const { rows, columns } = sizeOf(props);
  // The arrows reach the sums too, unless they are an editor's fields.
  const sums = props.editor?.sumView ? 0 : 1;
  moveFocus(event, { rows: rows + sums, columns: columns + sums });
  const cell = (event.target as HTMLElement).dataset.cell?.split(',').map(Number);
  if (cell && !event.defaultPrevented) props.editor?.onKey?.(cell as Cell, event);
}

/** Brings a new hint into view on a grid that scrolls sideways. */
function scrollToHighlight(frame: Element | undefined): void {
  requestAnimationFrame(() => {
    const cell = ['.is-ghost', '.is-cause', '.is-lit[data-axis="columns"]']
      .map((selector) => frame?.querySelector(selector))
      .find(Boolean);
    if (!frame || !cell) return;
    const middleOf = (element: Element) =>
      element.getBoundingClientRect().left + element.clientWidth / 2;
    frame.scrollBy(middleOf(cell) - middleOf(frame), 0);
  });
}

export function puzzleGrid(t: Translator, props: PuzzleGridProps) {
  const { view, highlight, onEdit, editor } = props;
  const { rows, columns } = sizeOf(props);
  const classes = {
    'is-playable': onEdit !== undefined,
    'is-editor': editor !== undefined,
    'is-wide': columns > MOST_COLUMNS_IN_VIEW,
    'is-solved': view?.isSolved ?? false,
    'has-mistake': highlight?.kind === 'mistake',
  };
  const rowView = (row: number) => html`<div role="row">
    ${labelView(t, props, 'rows', row)}
    ${map(range(columns), (column) => cellView(t, props, [row, column]))}
    ${sumView(t, props, 'rows', row)}
  </div>`;
  const grid = html`<div
    role="grid"
    aria-label=${t.text('puzzle-grid.label', { rows, columns })}
    aria-readonly=${onEdit || editor ? nothing : 'true'}
    @focusin=${keepTabStop}
    @keydown=${(event: KeyboardEvent) => onKey(event, props)}
    @touchmove=${scrollGuard}
    @contextmenu=${(event: Event) => onEdit && event.preventDefault()}
  >
    <div class="solitaire-margin" aria-hidden="true">${map(range(columns), (column) => labelView(t, props, 'columns', column))}</div>
    ${map(range(rows), rowView)}
    <div class="solitaire-margin" role="row">${map(range(columns), (column) => sumView(t, props, 'columns', column))}</div>
  </div>`;
  return html`<div class="solitaire ${classMap(classes)}" style=${styleMap({ '--rows': rows, '--columns': columns })}
    ${guard([JSON.stringify(highlight)], () => ref((frame) => scrollToHighlight(frame)))}>
    ${keyed(`${rows} ${columns}`, grid)}
  </div>`;
}
