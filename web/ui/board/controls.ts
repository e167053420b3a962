// What stands beside a board: at most five controls. The rest are in the menu.
import { html } from 'lit';
import type { BoardEdit } from '../../../wasm/page-types.js';
import { randomSeed } from '../../lib/random.js';
import type { Key, Translator } from '../../lib/translator.js';
import { button, iconButton, labelled, select } from '../widgets/controls.js';

interface Editable {
  edit(edit: BoardEdit): unknown;
}

interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

export const controlBar = (t: Translator, controls: unknown) =>
  html`<div class="controls" role="group" aria-label=${t.text('controls')}>${controls}</div>`;

export function presetSelect(t: Translator, board: Editable, presets: readonly string[]) {
  const label = t.text('control.presets');
  const named = labelled(presets, (name) => t.text(`preset.${name}` as Key));
  return select(label, [['', label], ...named], '', (preset, element) => {
    if (preset) board.edit({ kind: 'preset', preset, seed: randomSeed() });
    element.value = '';
  });
}

export const historyButtons = (t: Translator, board: Undoable) => [
  iconButton('undo', t.text('control.undo'), () => board.undo(), { disabled: !board.canUndo }),
  iconButton('redo', t.text('control.redo'), () => board.redo(), { disabled: !board.canRedo }),
];

export const clearButton = (t: Translator, board: Editable) =>
  button('clear', t.text('control.clear'), () => board.edit({ kind: 'clear' }), { compact: true });

export const randomButton = (t: Translator, board: Editable) =>
  button('dice', t.text('control.random'), () =>
    board.edit({ kind: 'random', seed: randomSeed() }),
  );
