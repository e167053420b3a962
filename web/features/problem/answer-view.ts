import { html, nothing } from 'lit';
import type { Scene } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import type { OutputJudgement } from '../../services/state/problem-data.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { currentStep } from '../../ui/board/replay-bar.js';
import { failed, type Headline, headline, unfinished } from '../../ui/widgets/headline.js';
import './texts.js';

const LONGEST_BADGE = 7;

const isFault = ({ kind }: { kind: string }) => kind === 'fault' || kind === 'contact';

function ofTrace(t: Translator, { scene, replay }: ProblemState): Headline {
  const step = scene && currentStep(scene, replay);
  const sentence = step ? t.message(step.message) : t.text('trace.start');
  return { tone: step && isFault(step) ? 'bad' : 'plain', sentence };
}

function ofVerdict(
  t: Translator,
  { verdict, reason }: OutputJudgement,
  isConcealed: boolean,
): Headline {
  // The reason for a wrong answer names the right one.
  const sentence = isConcealed && verdict === 'WA' ? t.text('exercise.again') : t.remark(reason);
  const tone = verdict === 'OK' ? 'good' : 'bad';
  return { tone, badge: verdict, title: t.text(`verdict.${verdict}`), sentence };
}

function ofAnswer(t: Translator, scene: Scene | undefined): Headline {
  const sentence = t.messages(scene?.summary ?? []);
  const isLong = scene !== undefined && scene.answer.length > LONGEST_BADGE;
  const isList = isLong && scene.answer.includes(' ');
  // A long number needs the whole width of a phone, in the answer or in the sentence.
  if (scene && !isList && (isLong || /\d{13}/.test(sentence)))
    return { tone: 'plain', sentence, figure: scene.answer, isSteady: true };
  return {
    tone: scene?.marks.some(isFault) ? 'bad' : 'plain',
    badge: scene?.answer || '—',
    isList,
    sentence,
    isSteady: true,
  };
}

function headlineOf(t: Translator, problem: ProblemState): Headline {
  const { scene, isConcealed } = problem;
  const { error, judgement, subject, isTracing } = problem.state;
  if (error) return failed(t, error, problem);
  if (problem.isAnswerHidden && !problem.isUnsolvedExercise)
    return { tone: 'quiet', badge: '?', sentence: t.text('projection.hidden'), isSteady: true };
  if (isTracing) return ofTrace(t, problem);
  if (judgement && subject === 'attempt') return ofVerdict(t, judgement, isConcealed);
  if (isConcealed) return { tone: 'quiet', badge: '?', sentence: t.text('exercise.hidden') };
  if (subject === 'attempt')
    return { tone: 'quiet', badge: '?', sentence: t.text('attempt.waiting') };
  return ofAnswer(t, scene);
}

function ofPending(t: Translator, problem: ProblemState): Headline {
  const { pending, state } = problem;
  if (pending.isLong) return unfinished(t, problem);
  // The last answer stays for a moment, greyed. A verdict or a trace does not.
  const isAnswer = state.subject !== 'attempt' && !state.isTracing && !problem.isConcealed;
  const last = isAnswer && state.solution && ofAnswer(t, state.solution.scene);
  return {
    ...(last || { sentence: t.text('solve.working') }),
    tone: 'quiet',
    isStale: true,
    isSteady: true,
  };
}

export const answerView = (t: Translator, problem: ProblemState) =>
  headline(t, problem.pending.isStale ? ofPending(t, problem) : headlineOf(t, problem));

export function statisticView(t: Translator, { info, state, isConcealed, pending }: ProblemState) {
  if (!info.hasFootnote || isConcealed) return nothing;
  const statistic = state.error || pending.isStale ? undefined : state.statistic;
  return html`<p class="help footnote">${statistic ? t.message(statistic) : nothing}</p>`;
}
