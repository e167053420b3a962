// The slider over a game's shots, under a bar for the odds of each.
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { ShotReview } from '../../../wasm/review-types.js';
import type { Translator } from '../../lib/translator.js';
import { iconButton } from '../widgets/controls.js';
import type { ReviewModel } from './props.js';

const bar = (kind: string, index: number, odds: number) =>
  svg`<rect class=${kind} x=${index + 0.1} y=${1 - odds} width="0.8" height=${odds} />`;

const barsOf = (shot: ShotReview | undefined, index: number) =>
  shot
    ? [
        bar('best', index, shot.before.best.odds),
        bar(shot.reply === 'miss' ? 'miss' : 'hit', index, shot.chance.odds),
      ]
    : nothing;

export function timelineView(t: Translator, review: ReviewModel) {
  const { step, shots } = review.state;
  const end = shots.length;
  if (end === 0) return nothing;
  const seekBar = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    review.seek(Math.floor(((clientX - left) / width) * (end + 1)));
  };
  return html`<div class="review-timeline">
    ${iconButton('previous', t.text('review.previous'), () => review.seek(step - 1), { disabled: step === 0 })}
    <div class="review-track" title=${t.text('review.chart')}>
      <svg viewBox="0 0 ${end + 1} 1" preserveAspectRatio="none" aria-hidden="true" @click=${seekBar}>
        ${guard([shots], () => shots.map(barsOf))}
      </svg>
      <input
        type="range"
        min="1"
        max=${end + 1}
        .value=${live(String(step + 1))}
        aria-label=${t.text('review.step')}
        aria-valuetext=${step === end ? t.text('review.end', { shots: end }) : nothing}
        @input=${({ target }: { target: HTMLInputElement }) => review.seek(target.valueAsNumber - 1)}
      />
    </div>
    ${iconButton('next', t.text('review.next'), () => review.seek(step + 1), { disabled: step === end, primary: true })}
  </div>`;
}
