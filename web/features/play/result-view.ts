// A finished game's review, of either side's shots.
import { html, nothing } from 'lit';
import type { Side } from '../../../wasm/play-types.js';
import type { Translator } from '../../lib/translator.js';
import type { ReviewState } from '../../services/state/review-state.js';
import { reviewView } from '../../ui/review/review-view.js';
import { button, choices, labelled, linkButton } from '../../ui/widgets/controls.js';
import { type Match, shotsOf } from './game.js';

const SIDES: Side[] = ['player', 'computer'];

export interface ResultProps {
  match: Match;
  /** Whether the game came in a link, and so may be somebody else's. */
  isShared: boolean;
  side: Side;
  review: ReviewState;
  onSide(side: Side): void;
  /** Goes from a shared game to the user's own, or from their own to a new one. */
  onPlay(): void;
  onShare: (() => void) | undefined;
  /** Undefined where the problem of writing a bot is not on offer. */
  onWriteBot: (() => unknown) | undefined;
}

export function resultView(t: Translator, props: ResultProps) {
  const { match, isShared, onShare, onWriteBot } = props;
  const { game, view } = match;
  const count = shotsOf(view, view.turn).length;
  const sides = labelled(
    SIDES.filter((side) => shotsOf(view, side).length > 0),
    (side) => t.text(`play.shots.${side}`),
  );
  const actions = html`${sides.length > 1 ? choices(t.text('play.shots'), sides, props.side, props.onSide) : nothing}
    <div class="actions">
      ${button(isShared ? 'target' : 'redo', t.text(isShared ? 'play.own' : 'play.new'), props.onPlay, { primary: true })}
      ${onShare ? button('link', t.text('play.share'), onShare) : nothing}
    </div>
    ${onWriteBot ? html`<p class="game-review-bot">${linkButton(t.text('play.write-bot'), onWriteBot)}</p>` : nothing}`;
  return html`<div class="game-review card">
    <div class="game-review-title">
      <h2 tabindex="-1">${t.text(`play.winner.${view.turn}`, { count })}</h2>
      <p class="help">${t.text('play.level')}: ${t.text(`level.${game.level}`)}</p>
    </div>
    ${reviewView(t, { review: props.review, actions })}
  </div>`;
}
