// Skill, luck and the costliest shots of a game.
import { html, nothing } from 'lit';
import type { ReviewSummary } from '../../../wasm/review-types.js';
import type { Translator } from '../../lib/translator.js';
import { button } from '../widgets/controls.js';
import { activity } from '../widgets/status.js';
import { nameOf, type ReviewProps } from './props.js';

function costlyShot(t: Translator, props: ReviewProps, index: number) {
  const { review } = props;
  const [cell, shot] = [review.log.shots[index], review.state.shots[index]];
  const best = shot?.before.bestCells[0];
  if (!cell || !shot || !best) return nothing;
  const odds = t.text('review.costliest.odds', {
    cell: nameOf(t, props, cell),
    percent: shot.chance.percent,
    best: nameOf(t, props, best),
    optimal: shot.before.best.percent,
  });
  const show = ({ currentTarget }: { currentTarget: Element }) => {
    review.seek(index);
    // On a phone the board is above, out of view.
    const board = currentTarget.closest('.review')?.querySelector('.review-shot');
    board?.scrollIntoView({ block: 'nearest' });
  };
  return html`<li><button type="button" aria-current=${index === review.state.step} @click=${show}>
    <b>${t.text('review.costliest.shot', { shot: index + 1 })}</b> <span>${odds}</span>
  </button></li>`;
}

const measure = (name: string, value: string, explanation: string) =>
  html`<div class="review-measure"><dt>${name}</dt><dd><b>${value}</b> <span>${explanation}</span></dd></div>`;

function measures(t: Translator, summary: ReviewSummary) {
  const expected = t.decimal(summary.expectedHits, 1);
  const best = t.decimal(summary.bestExpectedHits, 1);
  return html`<dl>
    ${measure(t.text('review.skill'), `${summary.skillPercent}%`, t.text('review.skill.text', { expected, best }))}
    ${measure(t.text('review.luck'), t.text(`review.luck.${summary.luck}`), t.text('review.luck.text', { hits: summary.hits, expected }))}
  </dl>`;
}

function content(t: Translator, props: ReviewProps) {
  const { review } = props;
  const { summary, shots, error } = review.state;
  if (error) {
    return html`<p class="refusal" role="alert">${t.remark(error)}</p>
      ${button(undefined, t.text('review.retry'), () => review.resume())}`;
  }
  if (shots.length === 0) return nothing;
  if (!summary) {
    return activity(t.text('review.working'), shots.filter(Boolean).length / shots.length);
  }
  return html`${measures(t, summary)}
    <div class="review-costliest">
      <p>${t.text('review.costliest')}</p>
      ${
        summary.costliest.length > 0
          ? html`<ol>${summary.costliest.map((index) => costlyShot(t, props, index))}</ol>`
          : html`<span>${t.text('review.costliest.none')}</span>`
      }
    </div>`;
}

export const summaryView = (t: Translator, props: ReviewProps) =>
  html`<div class="review-summary">${content(t, props)}</div>`;
