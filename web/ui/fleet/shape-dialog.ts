// The dialog in which a new ship is drawn.
import { signal } from '@preact/signals-core';
import type { Remark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { shapeEditor } from './shape-editor.js';

interface DialogHost {
  readonly t: Translator;
  readonly overlays: {
    openDialog(dialog: { name: string; title: 'fleet.draw-ship'; render(): unknown }): void;
    closeDialog(): void;
  };
}

/** `addShip` resolves to why the drawing is refused, or to undefined once it is in the fleet. */
export function openShapeDialog(
  host: DialogHost,
  addShip: (drawing: string) => Promise<Remark | undefined>,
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
        else host.overlays.closeDialog();
      },
    });
  host.overlays.openDialog({ name: 'shape', title: 'fleet.draw-ship', render });
}
