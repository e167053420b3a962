// A submission's points by test group, and the star of the challenge.
import { html, nothing } from 'lit';
import type { Score } from '../../../wasm/page-types.js';
import type { Translator } from '../../lib/translator.js';
import type { Judging } from '../../services/judge/judging.js';
import { FULL_POINTS } from '../../services/progress/problem-progress.js';
import { icon } from '../../ui/widgets/icons.js';

/** The best of a problem's submissions. */
export interface Best {
  points: number;
  hasStar: boolean;
}

export const pointsText = (t: Translator, points: number) =>
  t.text('score.points', { points, full: FULL_POINTS });

export const bestView = (t: Translator, { points, hasStar }: Best) =>
  html`<span class="best-score">
    ${t.text('score.best', { points, full: FULL_POINTS })}
    ${hasStar ? html`<span class="star-mark earned" role="img" aria-label=${t.text('challenge.earned')}>${icon('star')}</span>` : nothing}
  </span>`;

type GroupScore = Score['groups'][number];

/** A group that is not earned is drawn as still to do, and never in the colour of a mistake. */
function groupView(t: Translator, score: GroupScore) {
  const { group, points, maxPoints, hasSamples, isUndecided } = score;
  return html`<li class=${points > 0 ? 'earned' : ''} title=${hasSamples ? t.text('score.samples-too') : nothing}>
    <span>${t.text(`score.${group as Exclude<typeof group, 'samples' | 'challenge'>}`)}</span>
    <b>${isUndecided ? '?' : points} / ${maxPoints}</b>
  </li>`;
}

export const scoreView = (t: Translator, judging: Judging) =>
  html`<ul class="group-scores" aria-label=${t.text('score.title')}>
    ${judging.score.groups.map((group) => groupView(t, group))}
  </ul>`;

function challengeStatus({ score, challengeResults }: Judging) {
  const verdict = challengeResults.at(-1)?.verdict ?? 'OK';
  if (score.hasStar) return 'earned';
  if (verdict === 'OK') return 'stopped';
  return verdict === 'TLE' ? 'slow' : 'left';
}

/** For an accepted submission. A failed challenge is an invitation, and has no verdict. */
export function challengeView(t: Translator, id: string, judging: Judging) {
  const status = challengeStatus(judging);
  return html`<div class="challenge-note">
    <span class="star-mark ${status}">${icon('star')}</span>
    <p>
      <b>${t.text(status === 'earned' ? 'challenge.earned' : 'challenge.title')}.</b>
      ${t.problem(id, 'challenge')} ${status === 'earned' ? nothing : t.text(`challenge.${status}`)}
    </p>
  </div>`;
}
