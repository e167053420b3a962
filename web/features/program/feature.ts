import '../../ui/editor/code-element.js';
import { computed, effect, untracked } from '@preact/signals-core';
import { nothing } from 'lit';
import { Translator } from '../../lib/translator.js';
import { findOutputFile } from '../../services/judge/output-file-kind.js';
import { Runtimes } from '../../services/runner/runtimes.js';
import codeStyles from '../../ui/editor/code.css?inline';
import { reviewStyles } from '../../ui/review/review-view.js';
import type { FeatureContext, TabView } from '../feature.js';
import botStyles from './bot/bot.css?inline';
import guideStyles from './guide.css?inline';
import layoutStyles from './layout.css?inline';
import { offlineView } from './offline-view.js';
import localRunStyles from './other/local-run.css?inline';
import { SOURCE_EXTENSIONS } from './other/test-kit.js';
import outcomeStyles from './outcome.css?inline';
import programStyles from './program.css?inline';
import { ProgramState } from './program-state.js';
import resultsStyles from './results.css?inline';
import { reveal } from './reveal.js';
import { programTab } from './tab.js';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = [
  layoutStyles,
  programStyles,
  outcomeStyles,
  localRunStyles,
  resultsStyles,
  guideStyles,
  codeStyles,
  reviewStyles,
  botStyles,
].join('');

export function create(context: FeatureContext) {
  const { app, core, overlays, problemPanels: panels, root, scriptUrl } = context;
  const runtimes = Runtimes.of(root, context.siteUrl ?? scriptUrl);
  const { downloads, compile } = runtimes;
  const program = new ProgramState(app, { core, compile, onReport: context.reportVerdict });
  const openCode = (file: File) => program.openCode(file);
  const stop = () => program.state.submissions?.stop();
  const isSource = ({ name }: File) =>
    SOURCE_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));

  /** A source that is dropped with a results file goes with those results. */
  async function openFiles(files: [File, ...File[]]): Promise<void> {
    const results = await findOutputFile(files);
    if (!results) return program.local.needsSource ? openOnCard(files[0]) : openCode(files[0]);
    await program.local.openResults(context.t, results);
    const source = files.find(isSource);
    if (source && !program.local.refusal.reason) await program.local.openSource(source);
  }
  const openOnCard = (file: File) =>
    isSource(file) ? program.local.openSource(file) : program.local.openResults(context.t, file);

  // A host hears of a verdict when its job ends, so the job is ended before the page is.
  const isWorking = computed(() => program.state.submissions?.state.job !== undefined);
  effect(() => {
    if (!isWorking.value) return undefined;
    addEventListener('pagehide', stop);
    return () => removeEventListener('pagehide', stop);
  });

  effect(() => {
    if (program.fileRefusal.reason) reveal(root, '.file-refusal');
  });

  // A file may be dropped anywhere, and its verdict or refusal is in the card.
  const localReply = computed(
    () => program.local.refusal.reason ?? program.state.submissions?.state.outputFile,
  );
  effect(() => {
    if (localReply.value) reveal(root, '.local-run .outcome');
  });

  // What a right answer uncovers under the board may push Check and its verdict off a phone's screen.
  const checked = computed(
    () =>
      program.state.checkedAt === app.state.navigations &&
      app.openProblem?.displayed.state.solution,
  );
  effect(() => {
    if (checked.value) reveal(root, '.attempt > .primary');
  });

  // Only the game on the screen has its odds worked out.
  const review = computed(() =>
    app.state.isRunning && app.state.tab === 'program'
      ? program.state.submissions?.state.replays?.state.review
      : undefined,
  );
  effect(() => {
    const shown = review.value;
    untracked(() => shown?.resume());
    return () => shown?.suspend();
  });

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
      if (target.closest('.local-run')) return openOnCard;
      if (target.closest('.attempt')) return (file) => program.openAttempt(file);
      return target.closest('.code') ? openCode : undefined;
    },
  };

  return {
    tab,
    openFiles,
    openOfflineDialog: () =>
      overlays.openDialog({
        name: 'offline',
        title: 'menu.offline',
        render: () => offlineView(context.t, downloads, context.page?.offline.isReady ?? false),
      }),
    suspend() {
      stop();
      program.local.stop();
      runtimes.close();
    },
  };
}
