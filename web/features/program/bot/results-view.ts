// A bot's submission: its mean beside the computer's levels, and the histogram of its games.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { GameResults, MeanShots } from '../../../../wasm/gunner-types.js';
import type { Translator } from '../../../lib/translator.js';
import type { TestResult } from '../../../services/judge/test-result.js';
import type { LanguageId } from '../../../services/runner/languages/index.js';
import { button } from '../../../ui/widgets/controls.js';
import { usageView } from '../usage-view.js';

interface BotResultsProps {
  run: TestResult;
  coding: LanguageId;
  /** Whether the editor still holds the submitted code. */
  isCurrent: boolean;
  isReplayed: boolean;
  onReplay(): void;
}

const share = (part: number, whole: number) => styleMap({ '--share': String(part / whole) });

function scaleView(t: Translator, { scale, standardError = 0 }: GameResults, mean: MeanShots) {
  const rows = [
    { name: t.text('bot.scale.yours'), mean, isOwn: true },
    ...scale.levels.map(({ level, mean }) => ({
      name: t.text(`level.${level}`),
      mean,
      isOwn: false,
    })),
  ].sort((a, b) => a.mean.value - b.mean.value);
  return html`<section>
    <h2>${t.text('bot.scale')}</h2>
    <ol class="bot-scale">
      ${rows.map(
        ({ name, mean, isOwn }) => html`<li class=${isOwn ? 'own' : nothing}>
          <span>${name}</span>
          <i style=${share(mean.value, scale.noPoints.value)}></i>
          <b>${t.number(mean.text)}</b>
        </li>`,
      )}
    </ol>
    <p class="help">
      ${t.text('bot.scale.help', { mean: scale.fullPoints.text })}
      ${t.text('bot.scale.error', { error: t.decimal(standardError, 1) })}
    </p>
  </section>`;
}

function histogramView(t: Translator, { histogram }: GameResults) {
  const tallest = Math.max(...histogram.map(({ games }) => games));
  const bar = (bin: GameResults['histogram'][number]) => {
    const label = t.text('bot.histogram.bin', bin);
    return html`<li title=${label} aria-hidden=${bin.games === 0 ? 'true' : nothing}>
      <span class="visually-hidden">${label}</span>
      <b aria-hidden="true">${bin.games || nothing}</b>
      <i style=${share(bin.games, tallest)}></i>
      <small aria-hidden="true">${bin.to % 10 === 0 ? bin.to : nothing}</small>
    </li>`;
  };
  return html`<section>
    <h2>${t.text('bot.histogram')}</h2>
    <ol class="bot-histogram">${histogram.map(bar)}</ol>
  </section>`;
}

/** A bot that failed has no mean to compare: its games are only a part of the submission. */
function statisticsView(t: Translator, { verdict }: TestResult, results: GameResults) {
  const { mean, games, total } = results;
  if (verdict === 'OK' && mean) return [scaleView(t, results, mean), histogramView(t, results)];
  const won = games.filter(({ isWon }) => isWon).length;
  return html`<p>${t.text('bot.won', { won, games: total })}</p>`;
}

export function botResultsView(t: Translator, props: BotResultsProps) {
  const { run, coding, isCurrent, isReplayed, onReplay } = props;
  if (!run.interaction) return nothing;
  return html`<div class="results card bot-results ${run.verdict === 'OK' ? 'accepted' : ''}">
    ${isCurrent ? nothing : html`<p class="note">${t.text('results.stale')}</p>`}
    ${statisticsView(t, run, run.interaction)}
    ${isReplayed ? nothing : button('target', t.text('bot.replay'), onReplay)}
    ${usageView(t, [run], coding)}
  </div>`;
}
