// A message of the core, with a picture in place of a ship's drawing.
import './texts.js';
import { html } from 'lit';
import { Look, type Message } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { shipPicture } from './ship-picture.js';

const CELL_SIDE = 12;

function describeRow(t: Translator, cells: string, index: number): string {
  const columns = [...cells].flatMap((cell, column) => (cell === '#' ? column + 1 : []));
  return t.text('fleet.picture.row', { row: index + 1, columns: columns.join(', ') });
}

/** `drawing` is as the core writes it, such as `###/.#.`. */
export function describeDrawing(t: Translator, drawing: string): string {
  const rows = drawing.split('/').map((row, i) => describeRow(t, row, i));
  return [t.text('fleet.picture'), ...rows].join(' ');
}

/** Whether a ship's name is its drawing, and not a length or an L. */
export const isDrawing = (name: string) => name.includes('#');

export function drawingView(t: Translator, drawing: string) {
  const rows = drawing.split('/');
  const looks = Uint8Array.from(rows.join(''), (cell) => (cell === '#' ? Look.ship : Look.water));
  const picture = { rows: rows.length, columns: looks.length / rows.length, looks };
  return html`<span class="inline-ship" role="img" aria-label=${describeDrawing(t, drawing)}>${shipPicture(picture, CELL_SIDE)}</span>`;
}

export function messageView(t: Translator, message: Message) {
  const text = t.message(message);
  const { shape } = message.args;
  if (!shape) return text;
  const [before, after] = text.split(shape);
  return html`${before}${drawingView(t, shape)}${after}`;
}
