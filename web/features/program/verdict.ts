// The verdict to show for the code in the editor.
import type { Translator } from '../../lib/translator.js';
import { explainAccepted, reasonOf } from '../../services/judge/explanation.js';
import { isAccepted, type Judging } from '../../services/judge/judging.js';
import { type Note, notesOn, portabilityNotes } from '../../services/judge/notes.js';
import { runnable, type Submitted } from '../../services/judge/submitted.js';
import type { TestResult } from '../../services/judge/test-result.js';
import type { Headline } from '../../ui/widgets/headline.js';
import { pointsText } from './score-view.js';
import type { Submissions } from './submissions.js';

export interface ShownVerdict {
  headline: Headline;
  /** The run of the board's input. A compile error and an accepted submission have none. */
  result: TestResult | undefined;
  notes: Note[];
  /** Whether it is the OK of a whole submission. */
  isAccepted: boolean;
}

const browserLimit = (t: Translator, sentence: string): Headline => ({
  tone: 'quiet',
  badge: '?',
  title: t.text('limit'),
  sentence,
});

function ofResult(t: Translator, { state, problem }: Submissions, result: TestResult): Headline {
  const { verdict } = result;
  const { judging, job } = state;
  const sentence = reasonOf(t, result, problem.isConcealed);
  if (verdict === 'OK') {
    const isTest = judging?.results.includes(result);
    const ofRun = result.interaction ? `${sentence} ${t.text('bot.run')}` : t.text('run.right');
    return { tone: 'good', badge: verdict, sentence: isTest ? sentence : ofRun };
  }
  const { end } = result.execution;
  const isStuck = verdict === 'TLE' && (end === 'unflushed' || end === 'waiting');
  const title = t.text(isStuck ? 'verdict.stuck' : `verdict.${verdict}`);
  const named: Headline = result.isBrowserLimit
    ? browserLimit(t, sentence)
    : { tone: 'bad', badge: verdict, title, sentence };
  if (job || judging?.failure?.result !== result) return named;
  const { points } = judging.score;
  const earned = result.isBrowserLimit ? t.text('score.least', { points }) : pointsText(t, points);
  return { ...named, title: `${named.title}. ${earned}` };
}

function ofAccepted(t: Translator, { problem, state }: Submissions, judging: Judging): Headline {
  const { points, hasStar } = judging.score;
  const title = `${t.text('verdict.OK')}. ${pointsText(t, points)}`;
  const sentence =
    problem.info.hasChallenge && !state.job && runnable(state.submitted)
      ? t.text(hasStar ? 'submit.star' : 'submit.star-left')
      : explainAccepted(t, judging);
  return { tone: 'good', badge: 'OK', title, sentence };
}

function ofJob(t: Translator, submissions: Submissions): Headline | undefined {
  const { compileError, judging, lastJob } = submissions.state;
  if (compileError?.browserLimit)
    return browserLimit(t, t.text(`limit.${compileError.browserLimit}`));
  if (compileError) return { tone: 'bad', badge: 'CE', title: t.text('verdict.CE'), sentence: '' };
  return lastJob === 'submit' && judging && isAccepted(judging)
    ? ofAccepted(t, submissions, judging)
    : undefined;
}

/** A run's verdict is shown only while the board holds that run's input, or replays its games. */
export function verdictFor(
  t: Translator,
  submissions: Submissions,
  inEditor: Submitted,
): ShownVerdict | undefined {
  const { source, shown, compileError, replays } = submissions.state;
  const { input, state: board } = submissions.inView;
  if (inEditor.coding !== source?.coding || board.isTracing) return undefined;
  if (board.error && !replays) return undefined;
  const result = shown?.input === input || shown === replays?.run ? shown : undefined;
  const headline = result ? ofResult(t, submissions, result) : ofJob(t, submissions);
  if (!headline) return undefined;
  const program = runnable(source);
  const notes = result ? notesOn(t, result, program) : [];
  if (compileError && program) notes.push(...portabilityNotes(t, program));
  const verdict = { headline, result, notes, isAccepted: !result && !compileError };
  if (inEditor.code === source.code) return verdict;
  // A verdict stays while the code is fixed, but is greyed as that of older code, whose lines may have moved.
  return {
    ...verdict,
    headline: { ...headline, tone: 'quiet', title: t.text('verdict.stale') },
    notes: notes.map(({ lines: _, ...note }) => note),
  };
}
