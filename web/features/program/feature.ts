import '../../ui/editor/code-element.js';
import { nothing } from 'lit';
import { Translator } from '../../lib/translator.js';
import { Runtimes } from '../../services/runner/runtimes.js';
import codeStyles from '../../ui/editor/code.css?inline';
import type { FeatureContext, TabView } from '../feature.js';
import { offlineView } from './offline-view.js';
import programStyles from './program.css?inline';
import { ProgramState } from './program-state.js';
import { programTab } from './tab.js';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = programStyles + codeStyles;

export function create(context: FeatureContext) {
  const { app, core, overlays, problemPanels: panels, root, scriptUrl } = context;
  const runtimes = Runtimes.of(root, context.siteUrl ?? scriptUrl);
  const { downloads, compile } = runtimes;
  const program = new ProgramState(app, { core, compile, onReport: context.reportVerdict });
  const openCode = (file: File) => program.openCode(file);

  const tab: TabView = {
    columns() {
      const { submissions } = program.state;
      if (!submissions) return nothing;
      const onCopy = overlays.copy;
      const props = { app, program, submissions, downloads, panels, root, scriptUrl, onCopy };
      return programTab(context.t, props);
    },
    projection: () => app.openProblem && panels.projection(app.openProblem.displayed),
    sharedWork: () => ({
      ...app.openProblem?.displayed.work,
      program: program.draft?.source(context.t),
    }),
    dropHandler(target) {
      if (target.closest('.attempt')) return (file) => program.openAttempt(file);
      return target.closest('.code') ? openCode : undefined;
    },
  };

  return {
    tab,
    openCode,
    openOfflineDialog: () =>
      overlays.openDialog({
        name: 'offline',
        title: 'menu.offline',
        render: () => offlineView(context.t, downloads, context.page?.offline.isReady ?? false),
      }),
    suspend() {
      program.state.submissions?.stop();
      runtimes.close();
    },
  };
}
