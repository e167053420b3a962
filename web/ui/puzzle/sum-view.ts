// The sum at the end of a row or a column. Pressing it fills the rest of its line with water.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Translator } from '../../lib/translator.js';
import { type Axis, columnName } from '../board/coordinates.js';
import { icon } from '../widgets/icons.js';
import { fillEdit } from './keys.js';
import { type PuzzleGridProps, sizeOf } from './props.js';

export const lineLabel = (t: Translator, axis: Axis, index: number) =>
  axis === 'rows' ? `${index + 1}` : columnName(t, index);

function sumButton(t: Translator, props: PuzzleGridProps, axis: Axis, index: number) {
  const { puzzle, view, onEdit } = props;
  const sum = (axis === 'rows' ? puzzle.rowSums : puzzle.columnSums)[index];
  const line = view?.[axis][index];
  const canFill = onEdit && line?.unknown !== 0;
  const label = [
    t.text(`puzzle-grid.sum.${axis}`, { line: lineLabel(t, axis, index), sum: sum ?? '?' }),
    line && t.text(`puzzle-grid.sum.${line.state}`, { count: line.ships }),
  ]
    .filter(Boolean)
    .join(', ');
  return html`<button
    type="button"
    tabindex="-1"
    data-state=${line?.state ?? nothing}
    aria-label=${label}
    aria-disabled=${canFill ? nothing : 'true'}
    title=${canFill ? `${label}. ${t.text('puzzle-grid.fill')}` : nothing}
    @click=${() => canFill && onEdit(fillEdit(sizeOf(props), axis, index))}
  ><span>${sum}${line?.state === 'met' ? icon('check') : nothing}</span></button>`;
}

export function sumView(t: Translator, props: PuzzleGridProps, axis: Axis, index: number) {
  const classes = { 'is-lit': props.highlight?.[axis]?.includes(index) ?? false };
  return html`<div role="gridcell" class="solitaire-sum ${classMap(classes)}" data-axis=${axis}>${
    props.editor?.sumView?.(axis, index) ?? sumButton(t, props, axis, index)
  }</div>`;
}
