// The problem's views with their props, for this tab and for the other features that show a problem.
import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit';
import type { ProblemState } from '../../services/state/problem-state.js';
import { boardPanel } from '../../ui/board/board-panel.js';
import { findings } from '../../ui/board/findings.js';
import { openSizeDialog } from '../../ui/board/size-dialog.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { textCards } from '../../ui/widgets/text-cards.js';
import type { FeatureContext, ProblemPanels } from '../feature.js';
import { answerView, statisticView } from './answer-view.js';
import { controlsView, pictureView } from './board-view.js';
import { partsView } from './parts-view.js';
import { projectionView } from './projection-view.js';
import { statementView } from './statement-view.js';

const SAMPLE_DIALOGUE_LINES = 13;

export function textsView(context: FeatureContext, problem: ProblemState, output?: string) {
  const { t, app, overlays } = context;
  const isInvited = app.isEditable && app.state.tab === 'problem' && problem.isTextOnly;
  const title = problem.info.interactive ? t.text('texts.secret') : undefined;
  const props = {
    board: problem,
    notes: problem.notes,
    editable: app.isEditable,
    invitation: isInvited ? t.problem(problem.id, 'invitation') : title,
    // A drawn output is the student's own text, and is never stale.
    isOutputStale: problem.pending.isStale && problem.state.subject !== 'sketch',
    onCopy: overlays.copy,
  };
  return app.options.panels.has('text') ? textCards(t, props, output) : nothing;
}

/** The choice to hide the answer lasts from one problem to the next, and holds only on the projector. */
function createProjection(
  context: FeatureContext,
  editsShips: ReadonlySignal<boolean>,
): ProblemPanels['projection'] {
  const { app, overlays } = context;
  const hidesAnswer = signal(false);
  const hidden = computed(() =>
    hidesAnswer.value && overlays.state.dialog?.showsBoard ? app.openProblem?.displayed : undefined,
  );
  effect(() => {
    const problem = hidden.value;
    untracked(() => problem?.setAnswerHidden(true));
    return () => problem?.setAnswerHidden(false);
  });
  const toggle = () => {
    hidesAnswer.value = !hidesAnswer.value;
  };
  return (problem) =>
    projectionView(context.t, problem, {
      editable: app.isEditable,
      editsShips: editsShips.value,
      onToggleAnswer: problem.isUnsolvedExercise ? undefined : toggle,
    });
}

export function createProblemPanels(context: FeatureContext): ProblemPanels {
  const { app, overlays } = context;
  const showsAllFindings = signal(false);
  const editsShips = signal(false);

  const details = (problem: ProblemState) => [
    findings(context.t, {
      scene: problem.state.error || problem.pending.isStale ? undefined : problem.scene,
      isExpanded: showsAllFindings.value,
      onToggle: () => {
        showsAllFindings.value = !showsAllFindings.value;
      },
    }),
    app.state.tab === 'problem' ? statisticView(context.t, problem) : nothing,
  ];

  const controls = (problem: ProblemState) =>
    controlsView(context.t, problem, {
      editsShips: editsShips.value,
      onEditShips(isOn) {
        editsShips.value = isOn;
      },
      onResize: () => openSizeDialog(context, problem, problem.info.resizable),
      onSketch: app.state.tab === 'problem' ? (isOn) => app.setSketching(isOn) : undefined,
    });

  function board(problem: ProblemState) {
    if (overlays.state.dialog?.showsBoard) return nothing;
    const { t } = context;
    const editable = app.isEditable;
    const invites = app.state.tab === 'problem';
    return html`${partsView(t, problem, editable && app.options.panels.has('controls'))}
    ${pictureView(t, problem, { editable, invites, editsShips: editsShips.value })}`;
  }

  return {
    boardPanel(problem, extra) {
      const { t } = context;
      const { panels } = app.options;
      const hasBoard = panels.has('board') && problem.scene?.board;
      return boardPanel({
        // The question before a long job needs a place, even where the answer has none.
        panels: problem.isLongJobPending ? new Set([...panels, 'answer']) : panels,
        scene: problem.scene,
        answer: extra?.answer ?? answerView(t, problem),
        board: board(problem),
        // A board says its own refusals.
        underBoard: [
          hasBoard ? nothing : refusalView(t, problem.refusal.reason),
          extra?.underBoard,
        ],
        controls: app.isEditable ? controls(problem) : nothing,
        details: details(problem),
      });
    },
    answer: (problem) => answerView(context.t, problem),
    projection: createProjection(context, editsShips),
    input: (problem) => textsView(context, problem),
    statement(problem) {
      if (!app.options.panels.has('statement')) return nothing;
      const trySample = (input: string) => {
        problem.replaceInput(input);
        context.root.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
      };
      return statementView(context.t, {
        info: problem.info,
        secretInput: problem.isConcealed && app.asksAnswer ? problem.input : undefined,
        onTry: app.isEditable ? trySample : undefined,
        dialogueOf: ({ input, output }) =>
          context.core.call('dialogue', [problem.id, input, output, SAMPLE_DIALOGUE_LINES]),
      });
    },
  };
}
