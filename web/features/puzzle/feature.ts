import { computed } from '@preact/signals-core';
import { nothing } from 'lit';
import { runWhile } from '../../lib/run-while.js';
import { Translator } from '../../lib/translator.js';
import { WorkStorage } from '../../services/storage/work-storage.js';
import { puzzleStyles } from '../../ui/puzzle/index.js';
import { button } from '../../ui/widgets/controls.js';
import { focusHeading } from '../../ui/widgets/heading-focus.js';
import { faultView, loading } from '../../ui/widgets/status.js';
import type { FeatureContext, FeatureInstance } from '../feature.js';
import { ChooserState } from './chooser-state.js';
import { chooserView, unreadableView } from './chooser-view.js';
import { entryStyles, openEntryDialog } from './entry/entry-dialog.js';
import { keyOf } from './formats.js';
import screenStyles from './puzzle.css?inline';
import { PuzzleState } from './puzzle-state.js';
import { type PuzzleControls, puzzleView } from './puzzle-view.js';
import type { SolvingState } from './solving-state.js';

Translator.addTexts(import.meta.glob('./texts/*.json', { eager: true, import: 'default' }));

export const styles = puzzleStyles + entryStyles + screenStyles;

/** The problem of writing a program that solves these puzzles. */
const SOLVER_PROBLEM = 'solitaire';

export function create(context: FeatureContext): FeatureInstance {
  const { app, core, overlays } = context;
  const link = computed(() => app.options.puzzle);
  const own = new PuzzleState(core, app.storage, link);
  // A figure neither shows nor changes the reader's work.
  const figure = new PuzzleState(core, new WorkStorage(), link);
  const puzzles = computed(() => (app.options.readonly ? figure : own));
  const chooser = new ChooserState();
  runWhile(
    computed(() => (app.state.isRunning && app.state.tab === 'puzzle' ? puzzles.value : undefined)),
  );

  const leaveLink = () => link.value && context.setOption('puzzle', '');

  const focusTitle = () => focusHeading(context.root, '.puzzle-screen h2');

  /** Where no dialog is open, a refusal opens the one that says it. */
  async function switchTo(open: () => Promise<void>): Promise<void> {
    if (await chooser.attempt(open)) {
      overlays.closeDialog();
      leaveLink();
      focusTitle();
    } else if (chooser.state.refusal) openChooser();
  }
  const generate = () => switchTo(() => own.generate(chooser.state.recipe));
  const openDaily = () => switchTo(() => own.openDaily());

  function openChooser(): void {
    // The core does one job at a time, and the dialogs need it.
    own.state.current?.stopHint();
    const shown = own.state.current?.state.info.puzzle;
    const render = () =>
      chooserView(context.t, {
        ...chooser.state,
        today: own.state.today,
        recent: own.saved.all.filter(({ puzzle }) => !shown || keyOf(puzzle) !== keyOf(shown)),
        onRecipe: (change) => chooser.choose(change),
        onGenerate: generate,
        onDaily: openDaily,
        onEnter() {
          own.stopOpening();
          openEntryDialog(context, {
            onPlay: (puzzle) => switchTo(() => own.open({ puzzle, source: 'entered' })),
          });
        },
        onOpen: (entry) => switchTo(() => own.open(entry)),
        onRemove({ puzzle }) {
          const entry = own.remove(puzzle);
          if (entry) chooser.setRemoved([...chooser.state.removed, entry]);
        },
        onPutBack(entry) {
          own.saved.putBack(entry);
          chooser.setRemoved(chooser.state.removed.filter((each) => each !== entry));
        },
      });
    const onClose = () => {
      own.stopOpening();
      overlays.closeDialog();
    };
    if (overlays.state.dialog?.name !== 'puzzles') chooser.setRemoved([]);
    overlays.openDialog({ name: 'puzzles', title: 'puzzle.new', render, onClose });
  }

  function askToRemoveUnreadable(): void {
    const close = () => overlays.closeDialog();
    const remove = () => {
      own.saved.removeUnreadable();
      close();
      focusTitle();
    };
    const render = () => unreadableView(context.t, remove, close);
    overlays.openDialog({ name: 'unreadable', title: 'puzzle.unreadable.title', render });
  }

  function controlsOf(solving: SolvingState): PuzzleControls {
    const { info, hint, isSeekingHint, failure } = solving.state;
    const isSolverOffered =
      app.offersPrograms &&
      app.options.panels.has('header') &&
      app.offeredProblems.some(({ id }) => id === SOLVER_PROBLEM);
    return {
      hint,
      isSeekingHint,
      canApplyHint: solving.canApplyHint,
      failure,
      canUndo: solving.canUndo,
      canRedo: solving.canRedo,
      isUnsaved: app.options.remember && own.saved.isUnsaved,
      unreadableCount: own.saved.unreadableCount,
      onEdit: (edit, stroke) => solving.edit(edit, stroke),
      onHint: () => (solving.canApplyHint ? solving.applyHint() : solving.showHint()),
      onStopHint: () => solving.stopHint(),
      onUndo: () => solving.undo(),
      onRedo: () => solving.redo(),
      onStartAgain: () => solving.startAgain(),
      onRestore: own.saved.erasedOf(info.puzzle) && (() => solving.restoreErased()),
      onRemoveUnreadable: askToRemoveUnreadable,
      onChoose() {
        chooser.chooseLike(info);
        openChooser();
      },
      onNext() {
        chooser.chooseLike(info);
        return generate();
      },
      onDaily: own.daily || link.value ? undefined : openDaily,
      onShare: context.siteUrl ? context.shareLink : undefined,
      onWriteSolver: isSolverOffered ? () => app.startProblem(SOLVER_PROBLEM) : undefined,
    };
  }

  function columns() {
    const { t } = context;
    const { readonly } = app.options;
    const { current, today, linkFaults, failure } = puzzles.value.state;
    if (failure)
      return faultView(
        t,
        [failure],
        button('redo', t.text('puzzle.retry'), () => puzzles.value.retry()),
      );
    if (linkFaults)
      return faultView(
        t,
        linkFaults,
        readonly ? nothing : button('next', t.text('puzzle.own'), leaveLink),
      );
    if (!current) return loading(t);
    return puzzleView(t, {
      ...current.state,
      today,
      controls: readonly ? undefined : controlsOf(current),
    });
  }

  async function sharedOptions(): Promise<Record<string, string>> {
    const puzzle = await puzzles.value.pack();
    return puzzle ? { puzzle } : {};
  }

  const history = {
    undo: () => puzzles.value.state.current?.undo(),
    redo: () => puzzles.value.state.current?.redo(),
  };
  return { tab: { columns, history, sharedOptions, linkHelp: () => 'puzzle.link.help' } };
}
