import { type Signal, signal } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { AppState } from '../../services/state/app-state.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import type { FeatureContext } from '../feature.js';
import leadStyles from './lead.css?inline';
import { type Fold, foldButton, type LeadProps, leadView, type NextStep } from './lead-view.js';
import { textsView } from './panels.js';
import problemStyles from './problem.css?inline';

export const styles = problemStyles + leadStyles;

/** The last output stays in view until the next one comes, unless that takes long. */
function outputOf({ state, work, isConcealed, pending }: ProblemState): string | undefined {
  if (isConcealed) return undefined;
  if (state.error) return '';
  if (state.subject === 'sketch') return work.sketch;
  return pending.isLong ? '' : (state.solution?.output ?? '');
}

/** A figure or an exercise shows just what its host named, with no question and nothing folded. */
const hasLead = ({ options, isEditable }: AppState) =>
  options.panels.has('header') && isEditable && !options.exercise;

function nextStepOf(app: AppState, { info, isTextOnly }: ProblemState): NextStep | undefined {
  const next = app.progress.isFinished(info) && app.nextProblem;
  if (next) return { kind: 'problem', onPress: () => app.startProblem(next.id) };
  if (!app.offersPrograms) return undefined;
  const kind = isTextOnly ? 'program-input' : 'program';
  return { kind: info.interactive ? 'bot' : kind, onPress: () => app.showTab('program') };
}

function byHandOf(app: AppState, { id, info }: ProblemState): LeadProps['byHand'] {
  if (!app.offers('by-hand') || info.handBoards === 0) return undefined;
  const solved = app.progress.solvedByHand(id).filter((board) => board < info.handBoards).length;
  return { solved, boards: info.handBoards, onOpen: () => app.showTab('by-hand') };
}

/** `opened` holds the problem for which it is open, so that each problem starts with it folded. */
const foldOf = (opened: Signal<string | undefined>, id: string): Fold => ({
  isOpen: opened.value === id,
  onToggle() {
    opened.value = opened.value === id ? undefined : id;
  },
});

export function create(context: FeatureContext) {
  const { app, problemPanels: panels } = context;
  const openedStatement = signal<string | undefined>(undefined);
  const openedTexts = signal<string | undefined>(undefined);

  const lead = (problem: ProblemState) =>
    leadView(context.t, problem.id, {
      statement: app.options.panels.has('statement')
        ? foldOf(openedStatement, problem.id)
        : undefined,
      byHand: byHandOf(app, problem),
      nextStep: nextStepOf(app, problem),
    });

  function columns(problem: ProblemState) {
    const { id, scene, state, isTextOnly } = problem;
    const { panels: named } = app.options;
    const isLed = hasLead(app);
    const needsText = state.error || isTextOnly || scene?.board?.overview;
    const foldsTexts = isLed && named.has('board') && named.has('text') && !needsText;
    const texts = foldOf(openedTexts, id);
    const classes = {
      led: isLed,
      'text-only': isTextOnly,
      'one-row': scene?.board?.strip ?? false,
      'statement-folded': isLed && openedStatement.value !== id,
      'texts-folded': foldsTexts && !texts.isOpen,
    };
    // An input that was opened by its error must not close under the hand that corrects it.
    const keepOpen = ({ target }: Event) => {
      if ((target as Element).closest('.texts')) openedTexts.value = id;
    };
    const statement = panels.statement(problem);
    return html`<div class="problem-columns ${classMap(classes)}" @focusin=${keepOpen}>
      ${isLed ? statement : nothing} ${panels.boardPanel(problem)}
      ${foldsTexts ? foldButton('texts', context.t.text('lead.texts'), texts) : nothing}
      ${textsView(context, problem, outputOf(problem))} ${isLed ? nothing : statement}
    </div>`;
  }

  const withProblem = (view: (problem: ProblemState) => unknown) => () =>
    app.openProblem && view(app.openProblem.displayed);
  return {
    tab: {
      intro: withProblem((problem) => (hasLead(app) ? lead(problem) : nothing)),
      columns: withProblem(columns),
      projection: withProblem(panels.projection),
    },
  };
}
