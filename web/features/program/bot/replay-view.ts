// One of a bot's games under review, in place of the board.
import { html, nothing } from 'lit';
import type { Translator } from '../../../lib/translator.js';
import type { Interaction } from '../../../services/judge/test-result.js';
import { reviewView } from '../../../ui/review/review-view.js';
import { iconButton, select } from '../../../ui/widgets/controls.js';
import { dialogueView } from '../../../ui/widgets/dialogue.js';
import { textBox } from '../../../ui/widgets/text-cards.js';
import type { GameReplays } from './game-replays.js';

interface ReplayProps {
  replays: GameReplays;
  /** Those of the verdict. */
  notes: unknown;
  onClose(): void;
}

function gameName(t: Translator, { games, worstFirst }: Interaction, index: number) {
  const game = games[index];
  if (!game?.isWon) return t.text('bot.game.lost', { game: index + 1 });
  const name = t.text('bot.game', { game: index + 1, shots: game.log.shots.length });
  return games.length > 1 && index === worstFirst[0] ? t.text('bot.game.worst', { name }) : name;
}

function gamePicker(t: Translator, replays: GameReplays) {
  const { interaction, state } = replays;
  if (interaction.games.length < 2) return html`<h2>${gameName(t, interaction, state.game)}</h2>`;
  const names = interaction.worstFirst.map(
    (index) => [String(index), gameName(t, interaction, index)] as const,
  );
  return select(t.text('bot.games'), names, String(state.game), (game) =>
    replays.select(Number(game)),
  );
}

export function replayView(t: Translator, { replays, notes, onClose }: ReplayProps) {
  const { run, interaction, illegalShot: illegal } = replays;
  const { review } = replays.state;
  const { log } = run.execution;
  const illegalShot = illegal && { cell: illegal.cell, reason: t.remark(illegal.reason) };
  return html`<div class="stage card bot-replay">
    <div class="card-title">
      ${gamePicker(t, replays)} ${iconButton('close', t.text('bot.close'), onClose)}
    </div>
    ${review ? reviewView(t, { review, numbered: true, illegalShot }) : nothing} ${notes}
    ${log ? textBox(t, t.text('output.log'), log) : nothing}
    <details ?open=${!review}>
      <summary>${t.text('bot.dialogue')}</summary>
      <div class="bot-dialogue" tabindex="0" role="group" aria-label=${t.text('bot.dialogue')}>
        ${dialogueView(t, interaction.dialogue)}
      </div>
    </details>
  </div>`;
}
