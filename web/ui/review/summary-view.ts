// Skill, luck and the costliest shots of a game.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Chance, ReviewSummary } from '../../../wasm/review-types.js';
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

interface Bar {
  label: string;
  value: number;
  text: string;
}

/** A verdict over the two bars that it compares: the shooter's own, and what it is set against. */
function measure(name: string, verdict: string, bars: [own: Bar, reference: Bar]) {
  const longest = Math.max(...bars.map(({ value }) => value)) || 1;
  const row = ({ label, value, text }: Bar) =>
    html`<div style=${styleMap({ '--share': String(value / longest) })}><dt>${label}</dt><dd>${text}</dd></div>`;
  return html`<div class="review-measure">
    <p><span>${name}</span> <b>${verdict}</b></p>
    <dl>${bars.map(row)}</dl>
  </div>`;
}

function measures(t: Translator, summary: ReviewSummary) {
  const { mean, bestMean, hits, expectedHits } = summary;
  if (bestMean.odds === 0) return html`<p>${t.text('review.odds.none')}</p>`;
  const chance = (label: string, { odds, percent }: Chance) => ({
    label,
    value: odds,
    text: `${t.number(percent)}%`,
  });
  return html`<div class="review-measures">
    ${measure(t.text('review.skill'), `${summary.skillPercent}%`, [
      chance(t.text('review.skill.own'), mean),
      chance(t.text('review.skill.best'), bestMean),
    ])}
    ${measure(t.text('review.luck'), t.text(`review.luck.${summary.luck}`), [
      { label: t.text('review.luck.hits'), value: hits, text: String(hits) },
      {
        label: t.text('review.luck.expected'),
        value: expectedHits,
        text: t.decimal(expectedHits, 1),
      },
    ])}
  </div>`;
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
    const done = shots.filter(Boolean).length / shots.length;
    return html`<div class="review-pending">${activity(t.text('review.working'), done)}</div>`;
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
  html`<div class="review-summary">${content(t, props)}${props.actions ?? nothing}</div>`;
