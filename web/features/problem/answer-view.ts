import { html, nothing } from 'lit';
import type { Translator } from '../../lib/translator.js';
import type { OutputJudgement } from '../../services/state/problem-data.js';
import type { ProblemState } from '../../services/state/problem-state.js';
import { currentStep } from '../../ui/board/replay-bar.js';
import { brokenInput, type Headline, headline } from '../../ui/widgets/headline.js';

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

function headlineOf(t: Translator, problem: ProblemState): Headline {
  const { scene, isConcealed } = problem;
  const { error, judgement, subject, isTracing } = problem.state;
  if (error) return brokenInput(t, error);
  if (isTracing) return ofTrace(t, problem);
  if (judgement && subject === 'attempt') return ofVerdict(t, judgement, isConcealed);
  if (isConcealed) return { tone: 'quiet', badge: '?', sentence: t.text('exercise.hidden') };
  if (subject === 'attempt')
    return { tone: 'quiet', badge: '?', sentence: t.text('attempt.waiting') };

  const sentence = t.messages(scene?.summary ?? []);
  // A long number needs the whole width of a phone, in the answer or in the sentence.
  if (scene && (scene.answer.length > LONGEST_BADGE || /\d{13}/.test(sentence)))
    return { tone: 'plain', sentence, figure: scene.answer };
  return {
    tone: scene?.marks.some(isFault) ? 'bad' : 'plain',
    badge: scene?.answer || '—',
    sentence,
  };
}

export const answerView = (t: Translator, problem: ProblemState) =>
  headline(t, headlineOf(t, problem));

export function statisticView(t: Translator, { info, state, isConcealed }: ProblemState) {
  if (!info.hasFootnote || isConcealed) return nothing;
  return html`<p class="help footnote">${state.statistic && !state.error ? t.message(state.statistic) : nothing}</p>`;
}
