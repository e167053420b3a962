// A grid on which to draw a new ship.
import './texts.js';
import { html } from 'lit';
import type { Remark } from '../../../wasm/types.js';
import type { Reason } from '../../lib/reason.js';
import type { Translator } from '../../lib/translator.js';
import { button } from '../widgets/controls.js';
import { refusalView } from '../widgets/refusal.js';

const SIDE = 6;
const LINES = Array.from({ length: SIDE }, (_, i) => i);

export interface ShapeEditorProps {
  /** The indices of the drawn cells, row after row. */
  cells: readonly number[];
  /** Why the drawing was refused. */
  error: Remark | undefined;
  onChange(cells: number[]): void;
  /** Gets the drawing as a fleet's text has it. */
  onAdd(drawing: string): unknown;
}

export function shapeEditor(t: Translator, { cells, error, onChange, onAdd }: ShapeEditorProps) {
  const isDrawn = (row: number, column: number) => cells.includes(row * SIDE + column);
  const cell = (row: number, column: number) => {
    const index = row * SIDE + column;
    const others = cells.filter((drawn) => drawn !== index);
    return html`<button
      type="button"
      aria-label=${t.text('cell.place', { row: row + 1, column: column + 1 })}
      aria-pressed=${isDrawn(row, column)}
      @click=${() => onChange(isDrawn(row, column) ? others : [...others, index])}
    ></button>`;
  };
  const rowText = (row: number) =>
    LINES.map((column) => (isDrawn(row, column) ? '#' : '.')).join('');
  const add = () => onAdd(LINES.map(rowText).join('/'));
  // The core's sentence quotes the drawing as text, which the user has not seen.
  const reason: Reason | undefined =
    error?.cause.key === 'bad-fleet.pieces' ? { key: 'fleet.in-pieces' } : error;
  return html`<p class="help">${t.text('fleet.draw-help')}</p>
    <div class="shape-grid">${LINES.map((row) => LINES.map((column) => cell(row, column)))}</div>
    ${button('plus', t.text('fleet.add-ship'), add, { primary: true, disabled: cells.length === 0 })}
    ${refusalView(t, reason)}`;
}
