// Files that are dropped anywhere on the element.
import type { FeatureContext, TabView } from '../features/feature.js';
import type { FeatureLoader } from './feature-loader.js';
import { FEATURES } from './features.js';

type Files = [File, ...File[]];

export function fileDropHandlers(
  { app, overlays }: Pick<FeatureContext, 'app' | 'overlays'>,
  features: FeatureLoader,
  tab: TabView | undefined,
) {
  /** A feature's own files go to it, wherever they fall. */
  async function open(files: Files, byPlace: (file: File) => unknown): Promise<unknown> {
    for (const feature of FEATURES) {
      const handler = feature.files;
      if (handler && (await handler.accepts(files, app)))
        return features.run(feature, (instance) => handler.open(instance, files));
    }
    return byPlace(files[0]);
  }

  function receiverOf(event: DragEvent): ((files: Files) => unknown) | undefined {
    if (!event.dataTransfer?.types.includes('Files')) return undefined;
    const { dialog } = overlays.state;
    if (dialog) return dialog.onDrop;
    const asInput = (file: File) => app.displayedBoard?.openInput(file);
    const byPlace =
      tab?.dropHandler?.(event.target as Element) ?? (app.showsBoard && app.isEditable && asInput);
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
