// What stands under Run and Submit: the progress of a job, its verdict, or what the buttons do.
import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { Download } from '../../services/runner/download.js';
import { type Coding, LANGUAGES, type LanguageId } from '../../services/runner/languages/index.js';
import { IS_SINGLE_FILE } from '../../services/runner/presence.js';
import type { Diagnostic, RunnerErrorCode } from '../../services/runner/types.js';
import { linkButton } from '../../ui/widgets/controls.js';
import { headline, unfinished } from '../../ui/widgets/headline.js';
import { refusalView } from '../../ui/widgets/refusal.js';
import { activity } from '../../ui/widgets/status.js';
import { type Best, bestView, scoreView } from './score-view.js';
import type { Submissions } from './submissions.js';
import type { ShownVerdict } from './verdict.js';

export interface OutcomeProps {
  submissions: Submissions;
  coding: LanguageId;
  /** Of that language. */
  download: Download;
  verdict: ShownVerdict | undefined;
  /** Those of the code in the editor. */
  errors: Diagnostic[];
  best: Best;
  /** Undefined until the problem is solved. */
  nextStep: unknown;
  onLine(line: number, column?: number): void;
  onRunLocally(): void;
  onShowBoard(): void;
}

/** The same box serves pasted outputs. On a phone it scrolls, so it takes the focus. */
export const outcomeBox = (t: Translator, content: unknown) =>
  html`<div class="outcome" role="group" aria-label=${t.text('outcome')} tabindex="0">${content}</div>`;

/** A run's verdict needs the right answer, which may be a long job. */
function checkActivity(t: Translator, { inView }: Submissions) {
  const { phase, done } = inView.pending.state;
  if (phase === 'slow') return activity(t.text('work.answer'), done);
  const waiting = unfinished(t, inView);
  const sentence = `${t.text('work.needs-answer')} ${waiting.sentence}`;
  return headline(t, { ...waiting, sentence, isSteady: false });
}

function jobActivity(t: Translator, { coding, submissions, download }: OutcomeProps) {
  const { job, isCompiling, isChecking, judging } = submissions.state;
  if (!job) return nothing;
  if (isChecking && submissions.inView.pending.isLong) return checkActivity(t, submissions);
  const { name: language, kind } = LANGUAGES[coding];
  const { progress } = download.state;
  if (progress !== undefined) return activity(t.text('work.downloading', { language }), progress);
  if (isCompiling) return activity(t.text(`work.starting.${kind}`, { language }));
  if (submissions.problem.info.interactive) return activity(t.text('bot.playing'));
  if (job === 'run' || !judging) return activity(t.text('work.running'));
  const { phase, results, tests, randomPassed, challengeResults } = judging;
  if (phase === 'random') return activity(t.text('work.random', { number: randomPassed + 1 }));
  if (phase === 'challenge')
    return activity(t.text('work.challenge', { number: challengeResults.length + 1 }));
  if (phase === 'shrinking') return activity(t.text('work.shrinking'));
  const number = Math.min(results.length + 1, tests.length);
  return activity(t.text('work.test', { number, tests: tests.length }), number / tests.length);
}

function runnerNotice(t: Translator, props: OutcomeProps, cause: RunnerErrorCode) {
  const key = cause === 'absent' && IS_SINGLE_FILE ? 'single-file' : cause;
  const instead = props.submissions.problem.info.interactive ? 'bot.instead' : 'local.instead';
  return html`<p class="refusal">
    ${t.text(`runtime.${key}`, { language: LANGUAGES[props.coding].name })}
    ${linkButton(t.text(instead), props.onRunLocally)}
  </p>`;
}

function errorList(t: Translator, { errors, verdict, onLine }: OutcomeProps) {
  const link = (key: 'code.line' | 'code.go-to', { line, column }: Diagnostic) =>
    line ? linkButton(t.text(key, { line }), () => onLine(line, column)) : nothing;
  // A run's verdict already quotes its error.
  if (verdict?.result) return errors.map((error) => link('code.go-to', error));
  if (errors.length === 0) return nothing;
  return html`<div class="text-error code-errors">
    ${errors.map((error) => html`<p>${link('code.line', error)} <code>${error.message}</code></p>`)}
  </div>`;
}

/** The groups of a failed submission, while its verdict is the one shown. */
export function failedScore(
  t: Translator,
  { submissions, verdict, best }: Pick<OutcomeProps, 'submissions' | 'verdict' | 'best'>,
) {
  const { judging, job } = submissions.state;
  if (job || !judging?.failure || judging.failure.result !== verdict?.result) return nothing;
  const groups = submissions.problem.info.interactive ? nothing : scoreView(t, judging);
  return [groups, best.points > judging.score.points ? bestView(t, best) : nothing];
}

/** The verdict, or why there is none. */
function reply(t: Translator, props: OutcomeProps) {
  const { submissions, download, verdict, nextStep } = props;
  const cause = download.state.status === 'absent' ? 'absent' : submissions.state.runnerError;
  if (cause) return runnerNotice(t, props, cause);
  if (submissions.refusal.reason) return refusalView(t, submissions.refusal.reason);
  if (!verdict) return undefined;
  const more = verdict.isAccepted ? nextStep : [errorList(t, props), failedScore(t, props)];
  return [headline(t, verdict.headline), more];
}

/** The way back to a failure that has left the board. */
export function failureLink(
  t: Translator,
  {
    submissions,
    coding,
    onShowBoard,
  }: Pick<OutcomeProps, 'submissions' | 'onShowBoard'> & { coding: Coding },
) {
  const { judging, submitted } = submissions.state;
  const result = submitted?.coding === coding ? judging?.failure?.result : undefined;
  const show = () => {
    if (result) submissions.show(result);
    onShowBoard();
  };
  return result
    ? linkButton(t.text(result.interaction ? 'bot.return' : 'origin.return'), show)
    : nothing;
}

function idleView(t: Translator, props: OutcomeProps) {
  const { submissions, coding, download, best, nextStep } = props;
  const size = { language: LANGUAGES[coding].name, size: download.megabytesLeft };
  const { info, state } = submissions.inView;
  const help = best.points > 0 ? nothing : t.text(info.interactive ? 'bot.help' : 'outcome.help');
  return html`${best.points > 0 ? bestView(t, best) : nothing}
    <p class="help">
      ${state.error ? t.text('outcome.bad-input') : help}
      ${download.isNeeded ? t.text('runtime.size', size) : nothing}
    </p>
    ${failureLink(t, props)} ${nextStep}`;
}

export function outcomeView(t: Translator, props: OutcomeProps) {
  const answer = reply(t, props);
  return outcomeBox(
    t,
    html`${jobActivity(t, props)}
      <div class="reply" aria-live="polite">${answer}</div>
      ${answer || props.submissions.state.job ? nothing : idleView(t, props)}`,
  );
}
