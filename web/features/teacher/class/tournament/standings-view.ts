// The ranked bots: a dot for each mean and a bar for its interval, on one scale.
import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Translator } from '../../../../lib/translator.js';
import type { Standing } from './tournament.js';

/** A column of more rows than this is too small to read from the back of a room. */
const MOST_IN_ONE_COLUMN = 14;
const MOST_TICKS = 5;

/** Round numbers of shots that span every bar. */
function ticksFor(standings: readonly Standing[]): number[] {
  const low = Math.min(...standings.map(({ mean, margin }) => mean - margin));
  const high = Math.max(...standings.map(({ mean, margin }) => mean + margin));
  const step = [1, 2, 5, 10].find((each) => high - low <= each * MOST_TICKS) ?? 20;
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, i) => (first + i) * step);
}

function row(t: Translator, standing: Standing, ticks: number[]) {
  const { place, name, mean, margin, isContender } = standing;
  const [from = 0, to = 1] = [ticks[0], ticks.at(-1)];
  const share = (shots: number) => `${(100 * shots) / (to - from)}%`;
  const bar = { left: share(mean - margin - from), width: share(2 * margin) };
  return html`<li class="tournament-row ${isContender ? 'contender' : ''}">
    <span class="tournament-place">${place}</span>
    <bdi title=${name}>${name}</bdi>
    <span class="tournament-mean"><b>${t.decimal(mean, 2)}</b> <small>±${t.decimal(margin, 1)}</small></span>
    <span class="tournament-track"><i style=${styleMap(bar)}></i></span>
  </li>`;
}

/** `expected` is how many rows there may be in the end, so that rows keep their size as it fills. */
export function standingsView(t: Translator, standings: readonly Standing[], expected: number) {
  const ticks = ticksFor(standings);
  const columns = expected > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.ceil(expected / columns);
  const column = (first: number) => html`<div class="tournament-column">
    <div class="tournament-row" aria-hidden="true">
      <span class="tournament-axis">${ticks.map((tick) => html`<small>${tick}</small>`)}</span>
    </div>
    <ol>${standings.slice(first, first + rows).map((each) => row(t, each, ticks))}</ol>
  </div>`;
  const sizes = { '--rows': rows, '--columns': columns, '--steps': ticks.length - 1 };
  return html`<div class="tournament-standings" style=${styleMap(sizes)}>
    ${(standings.length > rows ? [0, rows] : [0]).map(column)}
  </div>`;
}
