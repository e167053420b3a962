// Puts the header, the open tab and the overlays together, and gives each its props.
import { html, nothing } from 'lit';
import { course } from '../features/course/index.js';
import type { Feature } from '../features/feature.js';
import type { AppState } from '../services/state/app-state.js';
import type { BoardState } from '../services/state/board-state.js';
import { MISSING_PART } from '../services/state/notices.js';
import { isOptionalTab, isPlace } from '../services/state/options.js';
import { filesOf } from '../services/texts/problem-files.js';
import { choices } from '../ui/widgets/controls.js';
import { dialog } from '../ui/widgets/dialog.js';
import { loading, toast } from '../ui/widgets/status.js';
import { openAbout } from './about/about.js';
import type { ElementContext } from './element/context.js';
import { featureOf, labelOf } from './feature-loader.js';
import { FEATURES } from './features.js';
import { fileDropHandlers } from './file-drop.js';
import { openMenu } from './menu.js';
import { handleUndoKeys } from './shortcuts.js';
import { footerView } from './views/footer-view.js';
import { bareHeaderView, type HeaderProps, headerView } from './views/header-view.js';
import { noticesView } from './views/notices-view.js';

function notices({ t, app }: ElementContext) {
  const { byTopic } = app.notices.state;
  const hasFailed = filesOf(app.state.board?.id ?? '')?.state.failed;
  const all = hasFailed ? { ...byTopic, part: MISSING_PART } : byTopic;
  return noticesView(t, all, (topic) => app.notices.dismiss(topic));
}

function problemChooser({ app, features }: ElementContext): HeaderProps['chooser'] {
  if (app.offers('course')) return { isDialog: false, open: () => app.showTab('course') };
  const open = () => features.run(course, (feature) => feature.openPicker());
  return app.offeredProblems.length > 1 ? { isDialog: true, open } : undefined;
}

/** The tab whose button stands for this one. */
function topTabOf(app: AppState, id: string): string {
  const parent = featureOf(id)?.tab?.parent;
  return parent && (!isOptionalTab(parent) || app.offers(parent)) ? parent : id;
}

/** The switch between the open tab and the others that share its button. */
function tabSwitch({ t, app }: ElementContext) {
  const top = topTabOf(app, app.state.tab);
  const parts = FEATURES.flatMap(({ id, tab }) =>
    tab?.switchLabel && topTabOf(app, id) === top && tab.isOffered(app)
      ? [[id, t.text(tab.switchLabel)] as const]
      : [],
  );
  if (parts.length < 2) return undefined;
  return html`<div class="tab-switch">${choices(t.title(top), parts, app.state.tab, (id) => app.showTab(id))}</div>`;
}

function headerProps(context: ElementContext): HeaderProps {
  const { t, app } = context;
  const { board, problem, tab } = app.state;
  const { progress } = app;
  // A place with no title names the problem that the other tabs lead back to.
  const id = featureOf(tab)?.tab?.hasTitle ? tab : (isPlace(tab) ? problem : board)?.id;
  const hasButton = ({ id, tab }: Feature) =>
    tab &&
    topTabOf(app, id) === id &&
    !tab.isInMenu &&
    (tab.isOffered(app) || id === app.state.board?.id);
  return {
    title: id ? app.assignment.prefixOf(id) + t.title(id) : t.text('app.name'),
    subtitle: id ? t.problem(app.assignment.titleId(id), 'subtitle') : '',
    result:
      id && !app.asksAnswer
        ? {
            standing: progress.standing(id),
            points: progress.points(id),
            hasStar: progress.hasStar(id),
          }
        : undefined,
    tabs: FEATURES.filter(hasButton).flatMap(({ id, tab }) =>
      tab ? { id, label: labelOf(tab, app), shortLabel: tab.shortLabel } : [],
    ),
    tab: topTabOf(app, tab),
    tabSwitch: tabSwitch(context),
    onTab: (chosen) => app.showTab(chosen),
    chooser: problemChooser(context),
    onLocale: (locale) => context.setOption('lang', locale),
    onMenu: (anchor) => openMenu(context, anchor),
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
    onClose() {
      if (overlays.state.dialog !== open) return;
      if (open.onClose) open.onClose();
      else overlays.closeDialog();
    },
  });
}

function screen(context: ElementContext, board: BoardState) {
  const { t, app, features, overlays, page } = context;
  const { tab } = app.state;
  const view = features.tab;
  const drop = fileDropHandlers(context);
  const header = app.options.panels.has('header') && headerProps(context);
  const isTabPanel =
    header && header.tabs.length > 1 && header.tabs.some(({ id }) => id === header.tab);
  const onKey = (event: KeyboardEvent) => {
    const { dialog: open } = overlays.state;
    const history = app.showsBoard ? app.isEditable && board : view?.history;
    if (history && (!open || open.showsBoard)) handleUndoKeys(event, history);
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
    ${header && app.isEditable ? view?.intro?.() : nothing} ${tabSwitch(context)}
    <div
      id="panel"
      class="columns tab-${tab}"
      tabindex="-1"
      role=${isTabPanel ? 'tabpanel' : nothing}
      aria-labelledby=${isTabPanel ? `tab-${header.tab}` : nothing}
    >
      ${view ? view.columns() : loading(t)}
    </div>
    ${header && page ? footerView(t, page, () => openAbout(context)) : nothing} ${overlaysView(context)}
  </div>`;
}

/** Stands in the screen's place until the assignment is open. */
function assignmentEntrance(context: ElementContext) {
  const { t, app, features } = context;
  const view = features.instanceOf(course)?.assignmentEntrance();
  if (!app.assignment.status) return loading(t);
  return html`<div class="screen">
    ${bareHeaderView(t, (locale) => context.setOption('lang', locale))} ${notices(context)} ${view}
  </div>`;
}

export function layout(context: ElementContext) {
  const { t, app } = context;
  const { failure } = app.state;
  if (app.assignment.isPending && !failure) return assignmentEntrance(context);
  if (app.displayedBoard) return screen(context, app.displayedBoard);
  if (failure) return html`<p class="placeholder" role="alert">${t.remark(failure)}</p>`;
  return Object.keys(app.notices.state.byTopic).length > 0 ? notices(context) : loading(t);
}
