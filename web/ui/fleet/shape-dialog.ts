// The dialog in which a new ship is drawn.
import { signal } from '@preact/signals-core';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { shapeEditor } from './shape-editor.js';

interface DialogHost {
  readonly t: Translator;
  readonly overlays: {
    openDialog(dialog: {
      name: string;
      title: 'fleet.draw-ship';
      render(): unknown;
      onClose(): void;
    }): void;
    closeDialog(): void;
  };
}

/**
 * `addShip` resolves to why the drawing is refused, or to undefined once it is in the fleet.
 * `onClose` is for a caller that is a dialog itself, and comes back afterwards.
 */
export function openShapeDialog(
  host: DialogHost,
  addShip: (drawing: string) => Promise<Remark | undefined>,
  onClose = () => host.overlays.closeDialog(),
): void {
  const shape = signal<{ cells: number[]; error?: Remark }>({ cells: [] });
  const render = () =>
    shapeEditor(host.t, {
      cells: shape.value.cells,
      error: shape.value.error,
      onChange(cells) {
        shape.value = { cells };
      },
      async onAdd(drawing) {
        const error = await addShip(drawing);
        if (error) shape.value = { ...shape.value, error };
        else onClose();
      },
    });
  host.overlays.openDialog({ name: 'shape', title: 'fleet.draw-ship', render, onClose });
}
