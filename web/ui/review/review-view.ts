// A game shot by shot, with the odds before each shot, and what the shots were worth in all.
import './texts.js';
import { html, nothing } from 'lit';
import type { ShotReview } from '../../../wasm/review-types.js';
import type { Cell, Mark } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import type { Drawing } from '../board/frame.js';
import { heatLabel } from '../board/heat.js';
import { nameOf, type ReviewProps } from './props.js';
import { summaryView } from './summary-view.js';
import { timelineView } from './timeline-view.js';

export { default as reviewStyles } from './review.css?inline';

/** The board outlines a `miss` in the colour of shots, and a `focus` in ink. */
const outline = (kind: Mark['kind'], cell: Cell): Mark => ({
  kind,
  cells: [cell],
  message: { key: '', args: {}, english: '' },
});

/** While the step in view is being worked out, the board of an earlier one stands in for it. */
function drawingOf({ review, illegalShot }: ReviewProps): Drawing | undefined {
  const { step, shots, finalBoard } = review.state;
  const [cell, shot] = [review.log.shots[step], shots[step]];
  if (!cell) {
    const marks = illegalShot ? [outline('miss', illegalShot.cell)] : [];
    return finalBoard && { board: finalBoard, marks, steps: [] };
  }
  if (!shot) {
    const board = shots.slice(0, step).filter(Boolean).at(-1)?.before.board ?? finalBoard;
    return board && { board, marks: [], steps: [] };
  }
  const best = shot.isBest ? [] : shot.before.bestCells.slice(0, 1);
  const marks = [...best.map((cell) => outline('focus', cell)), outline('miss', cell)];
  return { board: shot.before.board, marks, steps: [] };
}

function comparison(t: Translator, props: ReviewProps, { before, chance, isBest }: ShotReview) {
  const [best] = before.bestCells;
  if (!best) return t.text('review.odds.none');
  const { percent } = before.best;
  return html`<span class="review-key own">${t.text('review.odds', { percent: chance.percent })}</span>
    ${
      isBest
        ? html`<span class="review-praise">${t.text('review.odds.was-best')}</span>`
        : html`<span class="review-key">${t.text('review.odds.best', { cell: nameOf(t, props, best), percent })}</span>`
    }`;
}

function headline(t: Translator, props: ReviewProps): [title: string, detail: unknown] {
  const { log, state } = props.review;
  const [cell, shot, shots] = [log.shots[state.step], state.shots[state.step], log.shots.length];
  if (!cell) {
    return props.illegalShot
      ? [t.text('review.illegal', { shot: shots + 1 }), props.illegalShot.reason]
      : [t.text('review.end', { shots }), t.text('review.end.fleet')];
  }
  const reply = shot ? t.text(`review.reply.${shot.reply}`) : '…';
  return [
    t.text('review.shot', { shot: state.step + 1, shots, cell: nameOf(t, props, cell), reply }),
    shot ? comparison(t, props, shot) : t.text('review.working'),
  ];
}

function caption(t: Translator, props: ReviewProps) {
  const { step, shots, pointed } = props.review.state;
  const shot = shots[step];
  if (!shot) return step === shots.length && step > 0 ? t.text('review.chart') : nothing;
  const odds = shot.before;
  const chance = pointed && odds.board.heat[pointed[0] * odds.board.columns + pointed[1]];
  if (pointed && chance !== undefined) {
    return t.text('review.pointed', {
      cell: nameOf(t, props, pointed),
      percent: heatLabel(chance),
    });
  }
  if (odds.isEstimate) return t.text('review.odds.estimated');
  const isWasted = shot.chance.odds === 0 && odds.bestCells.length > 0;
  return t.text(isWasted ? 'review.wasted' : 'review.legend');
}

export function reviewView(t: Translator, props: ReviewProps) {
  const { review } = props;
  const { step, shots } = review.state;
  const drawing = drawingOf(props);
  const [title, detail] = headline(t, props);
  const isStale = step < shots.length && !shots[step];
  return html`<section class="review" aria-label=${t.text('review.title')}>
    <div class="review-columns">
      <div class="review-shot">
        <div class="review-headline" aria-live="polite"><b>${title}</b><p>${detail}</p></div>
        ${
          drawing
            ? html`<sea-battle-board
                class=${isStale ? 'stale' : ''}
                .t=${t}
                .drawing=${drawing}
                .lettered=${!props.numbered}
                .onPoint=${(cell: Cell | undefined) => review.point(cell)}
              ></sea-battle-board>`
            : nothing
        }
        ${timelineView(t, review)}
        <p class="review-caption" aria-live="polite">${caption(t, props)}</p>
      </div>
      ${summaryView(t, props)}
    </div>
  </section>`;
}
