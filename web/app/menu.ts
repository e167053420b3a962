// The menu: the commands that work on any board, and those of the features.
import type { MenuItem, TabView } from '../features/feature.js';
import { chooseFile, download } from '../lib/files.js';
import { LONGEST_LINK, toFragment } from '../services/storage/link.js';
import { findBoard } from '../ui/board/board-element.js';
import type { ElementContext } from './element/context.js';
import type { FeatureLoader } from './feature-loader.js';
import { FEATURES } from './features.js';
import { licensesItem } from './licenses/licenses.js';
import { linkView } from './views/link-view.js';
import { menuView } from './views/menu-view.js';

async function shareLink(context: ElementContext, tab: TabView | undefined): Promise<void> {
  const { app, overlays, siteUrl, t } = context;
  const snapshot = app.sharedSnapshot;
  if (!snapshot || !siteUrl) return;
  const url = new URL(siteUrl);
  url.searchParams.set('problem', snapshot.problem);
  url.searchParams.set('lang', t.locale);
  if (app.options.exercise) url.searchParams.set('exercise', app.asksAnswer ? 'answer' : 'program');
  const fragment = await toFragment({ ...snapshot, ...tab?.sharedWork?.() }, LONGEST_LINK);
  if (!fragment) return app.notices.refuse({ key: 'link.too-long' });
  const render = () => linkView(context.t, `${url}#${fragment}`, overlays.copy);
  overlays.openDialog({ name: 'link', title: 'link.title', render });
}

async function savePicture({ app, root }: ElementContext): Promise<void> {
  const picture = await findBoard(root)?.picture();
  if (picture) download(picture, `${app.state.board?.id}.png`);
}

function boardItems(context: ElementContext, tab: TabView | undefined): MenuItem<void>[] {
  const { app, overlays } = context;
  const board = app.displayedBoard;
  const render = () => tab?.projection?.();
  return [
    {
      group: 'board',
      order: 30,
      icon: 'open',
      label: 'input.open',
      isShown: () => app.isEditable,
      run: () => chooseFile((file) => board?.openInput(file)),
    },
    {
      group: 'board',
      order: 40,
      icon: 'link',
      label: 'menu.link',
      isShown: () => context.siteUrl,
      run: () => shareLink(context, tab),
    },
    {
      group: 'board',
      order: 50,
      icon: 'picture',
      label: 'menu.picture',
      isShown: () => board?.scene?.board && app.options.panels.has('board'),
      run: () => savePicture(context),
    },
    {
      group: 'teacher',
      order: 40,
      icon: 'projector',
      label: 'menu.projector',
      isShown: () => board?.scene && tab?.projection,
      run: () =>
        overlays.openDialog({
          name: 'projector',
          title: 'menu.projector',
          render,
          showsBoard: true,
        }),
    },
  ];
}

export function openMenu(context: ElementContext, features: FeatureLoader, anchor: Element): void {
  const { app, overlays } = context;
  const ofFeatures = FEATURES.flatMap((feature) =>
    (feature.menu ?? []).map((item) => ({ ...item, run: () => features.run(feature, item.run) })),
  );
  const render = () =>
    menuView(context.t, {
      items: [...boardItems(context, features.tab), ...ofFeatures, licensesItem(context)].filter(
        (item) => item.isShown(context),
      ),
      theme: app.options.theme,
      onChoose(item) {
        overlays.closeDialog();
        item.run();
      },
      onTheme: (theme) => context.setOption('theme', theme),
    });
  overlays.openDialog({ name: 'menu', title: 'menu', render, anchor });
}
