// Lays out the tab: the student's work on one side, and the board on the other.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { CODINGS, LANGUAGES, languageFor } from '../../services/runner/languages/index.js';
import type { Downloads } from '../../services/runner/runtimes.js';
import type { AppState } from '../../services/state/app-state.js';
import { revealBoardPanel } from '../../ui/board/board-panel.js';
import type { CodeElement } from '../../ui/editor/code-element.js';
import { choices, labelled } from '../../ui/widgets/controls.js';
import { headline } from '../../ui/widgets/headline.js';
import { loading } from '../../ui/widgets/status.js';
import type { ProblemPanels } from '../feature.js';
import type { CodeDraft } from './code-draft.js';
import { codeView } from './code-view.js';
import { guideView } from './guide-view.js';
import { type NoteActions, notesView } from './notes-view.js';
import { pasteView, questionView } from './paste-view.js';
import type { ProgramState } from './program-state.js';
import { resultsView } from './results-view.js';
import type { Submissions } from './submissions.js';
import { bannerView, outputsView, verdictOnBoard } from './verdict-view.js';

export interface TabProps {
  app: AppState;
  program: ProgramState;
  submissions: Submissions;
  downloads: Downloads;
  panels: ProblemPanels;
  root: ParentNode;
  scriptUrl: string | undefined;
  onCopy(text: string): unknown;
}

function codingChoices(t: Translator, app: AppState) {
  const named = labelled(CODINGS, (coding) =>
    coding === 'other' ? t.text('coding.other') : LANGUAGES[coding].name,
  );
  return choices(t.text('coding'), named, app.coding, (coding) => app.setCoding(coding));
}

function codeCards(t: Translator, props: TabProps, draft: CodeDraft) {
  const { app, program, submissions, downloads, root, scriptUrl, onCopy } = props;
  if (!draft.isReady) return loading(t);
  const onShowBoard = () => revealBoardPanel(root);
  const code = codeView(t, {
    draft,
    submissions,
    download: downloads[draft.coding],
    codingChoices: codingChoices(t, app),
    isUnsaved: app.progress.isUnsaved,
    scriptUrl,
    onOpenFile: (file) => program.openCode(file),
    onPasteInstead: () => app.setCoding('other'),
    onShowBoard,
  });
  return [code, resultsView(t, { submissions, source: draft.source(t), onCopy, onShowBoard })];
}

function pasteCard(t: Translator, { app, program, submissions, onCopy }: TabProps) {
  const attempt = {
    problem: submissions.inView,
    isExercise: app.options.exercise,
    onInput: (text: string, group: unknown) => program.setAttempt(text, group),
    onOpenFile: (file: File) => program.openAttempt(file),
  };
  if (app.asksAnswer) return questionView(t, attempt);
  const { problem: own, pasted } = submissions;
  return pasteView(t, {
    attempt,
    own,
    pasted,
    codingChoices: codingChoices(t, app),
    isUnsaved: app.progress.isUnsaved,
    onCopy,
  });
}

function noteActions({ app, submissions, root }: TabProps): NoteActions {
  const { id, recursionHint } = submissions.problem.info;
  const showHint = () => {
    for (let shown = app.progress.get(id).hints; shown < recursionHint; shown++) {
      app.progress.revealHint(id);
    }
    requestAnimationFrame(() =>
      root.querySelector<HTMLElement>(`.hints li:nth-child(${recursionHint})`)?.focus(),
    );
  };
  return {
    onLine: (line) => root.querySelector<CodeElement>('.code sea-battle-code')?.goTo(line, 1),
    onRecursionHint: recursionHint > 0 && app.options.panels.has('guide') ? showHint : undefined,
  };
}

function boardCard(t: Translator, props: TabProps) {
  const { program, submissions, panels } = props;
  const problem = submissions.inView;
  const { verdict, result, notes = [] } = verdictOnBoard(t, submissions, program.draft?.source(t));
  return panels.boardPanel(problem, {
    answer: [
      bannerView(t, submissions),
      verdict ? headline(t, verdict) : nothing,
      notesView(t, notes, noteActions(props)),
      !verdict || problem.pending.isLong ? panels.answer(problem) : nothing,
    ],
    underBoard: result ? outputsView(t, problem, result, problem.output) : nothing,
  });
}

function guideCard(t: Translator, { app, program, submissions, root, ...props }: TabProps) {
  const problem = submissions.inView;
  const { id } = problem;
  const { editorial, modelLanguage = languageFor(app.coding) } = program.state;
  return guideView(t, {
    id,
    hints: app.progress.get(id).hints,
    isLocked: problem.isConcealed,
    isOpen: editorial === id,
    canTrace: !problem.state.error,
    language: modelLanguage,
    scriptUrl: props.scriptUrl,
    onHint: () => app.progress.revealHint(id),
    onOpen: (isOpen) => program.showEditorial(isOpen ? id : undefined),
    onLanguage: (language) => program.setModelLanguage(language),
    onTrace() {
      problem.setTracing(true);
      revealBoardPanel(root);
    },
    onCopy: props.onCopy,
  });
}

export function programTab(t: Translator, props: TabProps) {
  const { app, program, submissions, panels } = props;
  const { asksAnswer } = app;
  const { draft } = program;
  const problem = submissions.inView;
  // The paste card shows a tricky input itself.
  const isTrickyInput = submissions.pasted.state.inputs.includes(problem);
  const hasGuide = app.options.panels.has('guide') && !(asksAnswer && problem.isConcealed);
  return html`<div class="program-columns ${asksAnswer ? 'question' : ''}">
    <div class="column">
      ${draft ? codeCards(t, props, draft) : pasteCard(t, props)} ${panels.statement(problem)}
    </div>
    <div class="column">${[
      boardCard(t, props),
      isTrickyInput ? nothing : panels.input(problem),
      hasGuide ? guideCard(t, props) : nothing,
    ]}</div>
  </div>`;
}
