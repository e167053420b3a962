// Puts the header, the open tab and the overlays together, and gives each its props.
import { html, nothing } from 'lit';
import { course } from '../features/course/index.js';
import type { BoardState } from '../services/state/board-state.js';
import { MISSING_PART } from '../services/state/notices.js';
import { filesOf } from '../services/texts/problem-files.js';
import { dialog } from '../ui/widgets/dialog.js';
import { loading, toast } from '../ui/widgets/status.js';
import type { ElementContext } from './element/context.js';
import type { FeatureLoader } from './feature-loader.js';
import { FEATURES } from './features.js';
import { fileDropHandlers } from './file-drop.js';
import { openMenu } from './menu.js';
import { handleUndoKeys } from './shortcuts.js';
import { footerView } from './views/footer-view.js';
import { type HeaderProps, headerView } from './views/header-view.js';
import { noticesView } from './views/notices-view.js';

function notices({ t, app }: ElementContext) {
  const { byTopic } = app.notices.state;
  const hasFailed = filesOf(app.state.board?.id ?? '')?.state.failed;
  const all = hasFailed ? { ...byTopic, part: MISSING_PART } : byTopic;
  return noticesView(t, all, (topic) => app.notices.dismiss(topic));
}

function headerProps(context: ElementContext, features: FeatureLoader, id: string): HeaderProps {
  const { t, app } = context;
  const chooseProblem = () =>
    app.offers('course')
      ? app.showTab('course')
      : features.run(course, (feature) => feature.openPicker());
  const selected = FEATURES.find(({ id }) => id === app.state.tab)?.tab?.parent ?? app.state.tab;
  return {
    title: t.title(id),
    subtitle: app.openProblem?.info.source ?? t.problem(id, 'subtitle'),
    tabs: FEATURES.flatMap(({ id, tab }) =>
      tab && !tab.parent && (tab.isOffered(app) || id === app.state.board?.id)
        ? { id, label: tab.label }
        : [],
    ),
    tab: selected,
    onTab: (tab) => app.showTab(tab),
    onChooseProblem: app.offeredProblems.length > 1 ? chooseProblem : undefined,
    onLocale: (locale) => context.setOption('lang', locale),
    onMenu: (anchor) => openMenu(context, features, anchor),
  };
}

function overlaysView({ t, overlays }: ElementContext) {
  const { dialog: open, toast: key } = overlays.state;
  const toastView = toast(key && t.text(key));
  if (!open) return toastView;
  return dialog(t, {
    name: open.name,
    title: t.text(open.title),
    anchor: open.anchor,
    // Outside a modal dialog, a toast would be neither seen nor announced.
    content: [open.render(), toastView],
    onClose: () => overlays.state.dialog === open && overlays.closeDialog(),
  });
}

function screen(context: ElementContext, features: FeatureLoader, board: BoardState) {
  const { t, app, overlays, page } = context;
  const { tab } = app.state;
  const view = features.tab;
  const drop = fileDropHandlers(context, features, view);
  const header = app.options.panels.has('header') && headerProps(context, features, board.id);
  const hasTabs = header && header.tabs.length > 1;
  const onKey = (event: KeyboardEvent) => {
    const { dialog: open } = overlays.state;
    if (app.showsBoard && app.isEditable && (!open || open.showsBoard))
      handleUndoKeys(event, board);
  };
  return html`<div
    class="screen ${overlays.state.isDropping ? 'dropping' : ''}"
    tabindex="-1"
    @keydown=${onKey}
    @dragover=${drop.over}
    @dragleave=${drop.leave}
    @drop=${drop.drop}
  >
    ${header ? headerView(t, header) : nothing} ${notices(context)}
    ${header && app.isEditable ? view?.intro?.() : nothing}
    <div
      id="panel"
      class="columns tab-${tab}"
      role=${hasTabs ? 'tabpanel' : nothing}
      aria-labelledby=${hasTabs ? `tab-${header.tab}` : nothing}
    >
      ${view ? view.columns() : loading(t)}
    </div>
    ${header && page ? footerView(t, page) : nothing} ${overlaysView(context)}
  </div>`;
}

export function layout(context: ElementContext, features: FeatureLoader) {
  const { t, app } = context;
  const { failure } = app.state;
  if (app.displayedBoard) return screen(context, features, app.displayedBoard);
  if (failure) return html`<p class="placeholder" role="alert">${t.remark(failure)}</p>`;
  return Object.keys(app.notices.state.byTopic).length > 0 ? notices(context) : loading(t);
}
