// Files that are dropped anywhere on the element.
import type { ElementContext } from './element/context.js';
import { featureOf } from './feature-loader.js';
import { FEATURES } from './features.js';

type Files = [File, ...File[]];

export function fileDropHandlers({ app, features, overlays }: ElementContext) {
  /** A feature's own files go to it, wherever they fall. */
  async function open(files: Files, byPlace: (file: File) => unknown): Promise<unknown> {
    for (const feature of new Set([featureOf(app.state.tab), ...FEATURES])) {
      const handler = feature?.files;
      if (handler && (await handler.accepts(files, app)))
        return features.run(feature, (instance) => handler.open(instance, files));
    }
    return byPlace(files[0]);
  }

  function inputOpener(target: Element): ((file: File) => unknown) | undefined {
    // A drop that is not taken would make the browser leave the page for the file.
    if (!app.showsBoard) return () => overlays.showToast('drop.no-board');
    const from = target.closest('.input') ? 'input' : 'board';
    return app.isEditable ? (file) => app.displayedBoard?.openInput(file, from) : undefined;
  }

  function receiverOf(event: DragEvent): ((files: Files) => unknown) | undefined {
    if (!event.dataTransfer?.types.includes('Files')) return undefined;
    const { dialog } = overlays.state;
    if (dialog) return dialog.onDrop;
    const target = event.target as Element;
    const byPlace = features.tab?.dropHandler?.(target) ?? inputOpener(target);
    return byPlace ? (files) => open(files, byPlace) : undefined;
  }

  return {
    over(event: DragEvent) {
      if (!receiverOf(event)) return;
      event.preventDefault();
      overlays.setDropping(true);
    },
    leave: () => overlays.setDropping(false),
    drop(event: DragEvent) {
      const receive = receiverOf(event);
      const [first, ...others] = event.dataTransfer?.files ?? [];
      overlays.setDropping(false);
      if (!receive || !first) return;
      event.preventDefault();
      receive([first, ...others]);
    },
  };
}
