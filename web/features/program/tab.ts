// Lays out the tab: the statement, the student's work, and the board.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Translator } from '../../lib/translator.js';
import { isOutputFile } from '../../services/judge/output-file-kind.js';
import { LANGUAGES } from '../../services/runner/languages/index.js';
import { offeredCodings } from '../../services/runner/offered.js';
import type { AppState } from '../../services/state/app-state.js';
import { choices, labelled } from '../../ui/widgets/controls.js';
import { loading } from '../../ui/widgets/status.js';
import { boardColumn } from './board-column.js';
import { traceBanner } from './board-notes-view.js';
import { commandView } from './bot/command-view.js';
import type { CodeDraft } from './code-draft.js';
import { codeView, errorsOf, versionsView } from './code-view.js';
import { guideProps } from './guide-props.js';
import { guideView } from './guide-view.js';
import { modelView } from './model-view.js';
import { nextStepView } from './next-step-view.js';
import { localRunView } from './other/local-run-view.js';
import { outcomeView } from './outcome-view.js';
import { exerciseView, pasteView } from './paste-view.js';
import { questionView } from './question-view.js';
import { resultsView } from './results-view.js';
import { goToLine, reveal, revealOutcome } from './reveal.js';
import type { TabProps } from './tab-props.js';
import { type ShownVerdict, verdictFor } from './verdict.js';

function codingChoices(t: Translator, app: AppState) {
  const named = labelled(offeredCodings(), (coding) =>
    coding === 'other' ? t.text('coding.other') : LANGUAGES[coding].name,
  );
  return choices(t.text('coding'), named, app.coding, (coding) => app.setCoding(coding));
}

function nextStep(t: Translator, { app, submissions }: TabProps) {
  // With no header there would be no way back from the next problem's first tab.
  const canGoOn = app.offeredProblems.length > 1 && app.options.panels.has('header');
  if (!canGoOn || !app.progress.isFinished(submissions.problem.info)) return undefined;
  const next = app.nextProblem;
  return nextStepView(t, {
    next: next && {
      title: t.fullTitle(app.assignment.titleId(next.id)),
      onStart: () => app.startProblem(next.id),
    },
    isAssignment: app.assignment.isSet,
    onCourse: app.offers('course') ? () => app.showTab('course') : undefined,
  });
}

const bestOf = ({ app: { progress }, submissions: { problem } }: TabProps) => ({
  points: progress.points(problem.id),
  hasStar: progress.hasStar(problem.id),
});

/** A results file that is chosen as a program or an output would be judged as one, and fail. */
function fileOpener(t: Translator, { app, program }: TabProps, open: 'openCode' | 'openAttempt') {
  return async (file: File) =>
    !app.asksAnswer && (await isOutputFile(file))
      ? program.local.openResults(t, file)
      : program[open](file);
}

function codeCards(t: Translator, props: TabProps, draft: CodeDraft, verdict?: ShownVerdict) {
  const { app, program, submissions, downloads, root, scriptUrl, onCopy } = props;
  if (!draft.isReady) return loading(t);
  const source = draft.source(t);
  const download = downloads[draft.coding];
  const errors = errorsOf(submissions.state, source.code);
  const onShowBoard = () => reveal(root, '.stage');
  const outcome = outcomeView(t, {
    submissions,
    coding: draft.coding,
    download,
    verdict,
    errors,
    best: bestOf(props),
    nextStep: nextStep(t, props),
    onLine: (line, column) => goToLine(root, line, column),
    onRunLocally: () => app.setCoding('other'),
    onShowBoard,
  });
  const code = codeView(t, {
    draft,
    submissions,
    errors,
    outcome,
    canRun: download.state.status !== 'absent',
    codingChoices: codingChoices(t, app),
    fileRefusal: program.fileRefusal,
    scriptUrl,
    onOpenFile: fileOpener(t, props, 'openCode'),
    onShowOutcome: () => revealOutcome(root),
  });
  const results = resultsView(t, { submissions, source, onCopy, onShowBoard });
  return [code, results, versionsView(t, draft)];
}

function localRunCards(t: Translator, props: TabProps, verdict: ShownVerdict | undefined) {
  const { app, program, submissions, root, onCopy } = props;
  const source = submissions.outputFile;
  const onShowBoard = () => reveal(root, '.stage');
  const card = localRunView(t, {
    local: program.local,
    submissions,
    verdict,
    best: bestOf(props),
    codingChoices: codingChoices(t, app),
    nextStep: nextStep(t, props),
    onShowBoard,
  });
  return [card, source ? resultsView(t, { submissions, source, onCopy, onShowBoard }) : nothing];
}

function otherCards(t: Translator, props: TabProps, verdict: ShownVerdict | undefined) {
  const { app, program, submissions, panels, onCopy } = props;
  const problem = submissions.inView;
  const attempt = {
    problem,
    isExercise: app.options.exercise,
    verdict: problem.state.isTracing ? nothing : panels.answer(problem),
    fileRefusal: program.fileRefusal,
    onInput: (text: string, group: unknown) => program.setAttempt(text, group),
    onOpenFile: fileOpener(t, props, 'openAttempt'),
    onCheck: () => program.check(),
  };
  if (app.asksAnswer) return exerciseView(t, attempt);
  const { problem: own, pasted, refusal } = submissions;
  if (problem.info.interactive)
    return commandView(t, {
      id: problem.id,
      codingChoices: codingChoices(t, app),
      refusal: program.local.refusal.reason,
      onCopy,
    });
  if (!submissions.state.isPasteChosen) return localRunCards(t, props, verdict);
  return pasteView(t, {
    attempt,
    own,
    pasted,
    refusal: refusal.reason,
    codingChoices: codingChoices(t, app),
    nextStep: nextStep(t, props),
    onCopy,
    onLeave: () => submissions.choosePasting(false),
  });
}

function taskColumn(t: Translator, { app, program, submissions, panels }: TabProps) {
  if (!app.options.panels.has('statement')) return nothing;
  return questionView(t, {
    id: submissions.problem.id,
    statement: panels.statement(submissions.inView),
    isOpen: program.state.isStatementOpen,
    onOpen: (isOpen) => program.showStatement(isOpen),
  });
}

export function programTab(t: Translator, props: TabProps) {
  const { app, program, submissions } = props;
  const { asksAnswer } = app;
  const { draft } = program;
  const problem = submissions.inView;
  const hasFile = !asksAnswer && !submissions.state.isPasteChosen;
  const source = draft?.source(t) ?? (hasFile ? submissions.outputFile : undefined);
  const verdict = source && verdictFor(t, submissions, source);
  // The stock problem's hints and editorial would mislead where the rules differ.
  const hasGuide =
    app.options.panels.has('guide') &&
    !problem.info.hasOwnRules &&
    !(asksAnswer && problem.isConcealed);
  const guide = guideProps(props);
  // The editor is only hidden during a step-through, so that it keeps its undo.
  const work = html`<div class="column work-column">${[
    draft ? codeCards(t, props, draft, verdict) : otherCards(t, props, verdict),
    app.progress.isUnsaved && !asksAnswer
      ? html`<p class="note unsaved" role="alert">${t.text('code.unsaved')}</p>`
      : nothing,
    guide.isTracing ? [modelView(t, guide), traceBanner(t, problem)] : nothing,
    hasGuide ? guideView(t, guide) : nothing,
  ]}</div>`;
  const board = html`<div class="column board-column">${boardColumn(t, props, verdict)}</div>`;
  const classes = classMap({
    exercise: asksAnswer,
    tracing: problem.state.isTracing,
    'has-sums': !!problem.scene?.board?.puzzle,
    failed: (verdict?.result?.verdict ?? 'OK') !== 'OK',
  });
  return html`<div class="program-columns ${classes}">
    ${taskColumn(t, props)} ${asksAnswer ? [board, work] : [work, board]}
  </div>`;
}
