import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit';
import type { ProblemState } from '../../services/state/problem-state.js';
import { boardPanel } from '../../ui/board/board-panel.js';
import { findings } from '../../ui/board/findings.js';
import { openSizeDialog } from '../../ui/board/size-dialog.js';
import { textCards } from '../../ui/widgets/text-cards.js';
import type { FeatureContext, ProblemPanels } from '../feature.js';
import { answerView, statisticView } from './answer-view.js';
import { controlsView, pictureView } from './board-view.js';
import { partsView } from './parts-view.js';
import { introView, statementView } from './statement-view.js';

export { default as styles } from './problem.css?inline';

function textsView({ t, app, overlays }: FeatureContext, problem: ProblemState, output?: string) {
  const props = {
    board: problem,
    notes: problem.notes,
    editable: app.isEditable,
    // A drawn output is the student's own text, and is never stale.
    isOutputStale: problem.pending.isStale && problem.state.subject !== 'sketch',
    onCopy: overlays.copy,
  };
  return app.options.panels.has('text') ? textCards(t, props, output) : nothing;
}

/** The last output stays in view until the next one comes, unless that takes long. */
function outputOf({ state, work, isConcealed, pending }: ProblemState): string | undefined {
  if (isConcealed) return undefined;
  if (state.error) return '';
  if (state.subject === 'sketch') return work.sketch;
  return pending.isLong ? '' : (state.solution?.output ?? '');
}

export function createProblemPanels(context: FeatureContext): ProblemPanels {
  const { app, overlays } = context;
  const showsAllFindings = signal(false);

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
      onResize: () => openSizeDialog(context, problem, problem.info.resizable),
      onSketch: app.state.tab === 'problem' ? (isOn) => app.setSketching(isOn) : undefined,
    });

  return {
    boardPanel(problem, extra) {
      const { t } = context;
      const { isEditable } = app;
      return boardPanel({
        panels: app.options.panels,
        answer: extra?.answer ?? answerView(t, problem),
        board: overlays.state.dialog?.showsBoard
          ? nothing
          : html`${partsView(t, problem, isEditable)}${pictureView(t, problem, isEditable)}`,
        underBoard: extra?.underBoard,
        controls: isEditable ? controls(problem) : nothing,
        details: details(problem),
      });
    },
    answer: (problem) => answerView(context.t, problem),
    projection: (problem) =>
      html`${answerView(context.t, problem)}${pictureView(context.t, problem, app.isEditable)}`,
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
      });
    },
  };
}

export function create(context: FeatureContext) {
  const { app, problemPanels: panels } = context;
  const withProblem = (view: (problem: ProblemState) => unknown) => () =>
    app.openProblem && view(app.openProblem.displayed);
  return {
    tab: {
      intro: withProblem(({ info, isConcealed }) => {
        const isFirstPage = !app.options.problems && info === app.state.problems[0];
        return isConcealed ? nothing : introView(context.t, info, isFirstPage);
      }),
      columns: withProblem((problem) => [
        panels.boardPanel(problem),
        textsView(context, problem, outputOf(problem)),
        panels.statement(problem),
      ]),
      projection: withProblem(panels.projection),
    },
    addPart: withProblem((problem) => problem.edit({ kind: 'add-part' })),
    removePart: withProblem((problem) => problem.edit({ kind: 'remove-part' })),
  };
}
