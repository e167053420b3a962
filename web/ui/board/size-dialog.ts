import { signal } from '@preact/signals-core';
import type { BoardEdit } from '../../../wasm/page-types.js';
import type { Remark, Scene } from '../../../wasm/types.js';
import type { Key, Translator } from '../../lib/translator.js';
import { refusalView } from '../widgets/refusal.js';
import { sizeForm } from './size-form.js';

interface DialogHost {
  readonly t: Translator;
  readonly overlays: {
    readonly state: { dialog: object | undefined };
    openDialog(dialog: { name: string; title: Key; render(): unknown }): void;
    closeDialog(): void;
  };
}

interface Resizable {
  readonly scene: Scene | undefined;
  tryEdit(edit: BoardEdit): Promise<Remark | undefined>;
}

/** It stays open, with the typed values, until the core accepts them. */
export function openSizeDialog(host: DialogHost, board: Resizable, resizable: boolean): void {
  const { overlays } = host;
  const refusal = signal<Remark | undefined>(undefined);
  async function apply(edit: BoardEdit): Promise<void> {
    refusal.value = await board.tryEdit(edit);
    if (!refusal.value && overlays.state.dialog === dialog) overlays.closeDialog();
  }
  const render = () => [
    sizeForm(host.t, { scene: board.scene, resizable }, apply),
    refusalView(host.t, refusal.value),
  ];
  const dialog = { name: 'size', title: 'size.title', render } as const;
  overlays.openDialog(dialog);
}
