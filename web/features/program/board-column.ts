// What stands beside the editor: the board with its input, or the replay of a bot's game.
import { nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import { originView, outputsView, previewBanner } from './board-notes-view.js';
import { replayView } from './bot/replay-view.js';
import { type NoteActions, notesView } from './notes-view.js';
import { goToLine } from './reveal.js';
import type { TabProps } from './tab-props.js';
import type { ShownVerdict } from './verdict.js';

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
  const hasHints =
    app.options.panels.has('guide') && app.assignment.current?.assignment.hints !== false;
  return {
    onLine: (line) => goToLine(root, line),
    onRecursionHint: recursionHint > 0 && hasHints ? showHint : undefined,
  };
}

function aboveBoard(t: Translator, props: TabProps, verdict: ShownVerdict | undefined) {
  const { app, program, submissions, panels } = props;
  const problem = submissions.inView;
  // The verdict on a pasted output stands by its box.
  const isPasting =
    !program.draft &&
    (app.asksAnswer || problem.info.interactive || submissions.state.isPasteChosen);
  if (isPasting && !problem.state.isTracing) return nothing;
  // Under **Other** the usual answer would ask for a pasted output.
  const hasOrigin = verdict || !(program.draft || problem.state.isTracing || problem.state.error);
  return hasOrigin && !problem.pending.isLong && !problem.info.interactive
    ? originView(t, submissions, verdict?.result)
    : panels.answer(problem);
}

function boardCard(t: Translator, props: TabProps, verdict: ShownVerdict | undefined) {
  const { submissions, panels } = props;
  const problem = submissions.inView;
  const result = verdict?.result;
  return panels.boardPanel(problem, {
    answer: aboveBoard(t, props, verdict),
    underBoard: [
      result && !result.interaction ? outputsView(t, problem, result, problem.output) : nothing,
      notesView(t, verdict?.notes ?? [], noteActions(props)),
      previewBanner(t, submissions.problem),
    ],
  });
}

export function boardColumn(t: Translator, props: TabProps, verdict: ShownVerdict | undefined) {
  const { app, submissions, panels } = props;
  const problem = submissions.inView;
  const { replays } = submissions.state;
  if (replays && !problem.state.isTracing && app.options.panels.has('board')) {
    const notes = notesView(t, verdict?.notes ?? [], noteActions(props));
    return replayView(t, { replays, notes, onClose: () => submissions.replay(undefined) });
  }
  // The paste card shows a tricky input itself.
  const isTrickyInput = submissions.pasted.state.inputs.includes(problem);
  return [boardCard(t, props, verdict), isTrickyInput ? nothing : panels.input(problem)];
}
