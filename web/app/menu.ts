// The menu: the commands that work on any board, and those of the features.
import type { MenuItem } from '../features/feature.js';
import { chooseFile, download, safeFileStem } from '../lib/files.js';
import { findBoard } from '../ui/board/board-element.js';
import { openAbout } from './about/about.js';
import type { ElementContext } from './element/context.js';
import { FEATURES } from './features.js';
import { menuView } from './views/menu-view.js';

async function savePicture({ app, root }: ElementContext): Promise<void> {
  const picture = await findBoard(root)?.picture();
  if (picture) download(picture, `${safeFileStem(app.state.board?.id ?? '')}.png`);
}

function commonItems(context: ElementContext): MenuItem<void>[] {
  const { app, features, siteUrl } = context;
  const { panels } = app.options;
  const board = app.showsBoard ? app.displayedBoard : undefined;
  return [
    {
      group: 'board',
      order: 30,
      icon: 'open',
      label: 'input.open',
      // The input's card has a button for this.
      isShown: () => board && app.isEditable && !panels.has('text'),
      run: () => chooseFile((file) => board?.openInput(file)),
    },
    {
      group: 'board',
      order: 40,
      icon: 'link',
      label: 'menu.link',
      isShown: () => siteUrl,
      run: context.shareLink,
    },
    {
      group: 'board',
      order: 50,
      icon: 'picture',
      label: 'menu.picture',
      isShown: () => board?.scene?.board && findBoard(context.root),
      run: () => savePicture(context),
    },
    {
      group: 'app',
      order: 10,
      icon: 'projector',
      label: 'menu.projector',
      isShown: () =>
        !app.offers('teacher') && !app.assignment.isSet && board?.scene && features.tab?.projection,
      run: context.openProjector,
    },
    {
      group: 'app',
      order: 90,
      icon: 'info',
      label: 'about.title',
      isShown: () => true,
      run: () => openAbout(context),
    },
  ];
}

export function openMenu(context: ElementContext, anchor: Element): void {
  const { app, features, overlays } = context;
  const ofFeatures = FEATURES.flatMap((feature) =>
    (feature.menu ?? []).map((item) => ({ ...item, run: () => features.run(feature, item.run) })),
  );
  const render = () =>
    menuView(context.t, {
      items: [...commonItems(context), ...ofFeatures].filter((item) => item.isShown(context)),
      theme: app.options.theme,
      onChoose(item) {
        overlays.closeDialog();
        item.run();
      },
      onTheme: (theme) => context.setOption('theme', theme),
    });
  overlays.openDialog({ name: 'menu', title: 'menu', render, anchor });
}
