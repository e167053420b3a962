// The tournament's window: its controls, the standings, and the bots that are out.
import './texts.js';
import { html, nothing } from 'lit';
import type { Translator } from '../../../../lib/translator.js';
import { explainCompileError, reasonOf } from '../../../../services/judge/explanation.js';
import {
  LANGUAGES,
  RUNTIME_IDS,
  runtimeName,
} from '../../../../services/runner/languages/index.js';
import type { Downloads } from '../../../../services/runner/runtimes.js';
import { button } from '../../../../ui/widgets/controls.js';
import { refusalView } from '../../../../ui/widgets/refusal.js';
import { activity } from '../../../../ui/widgets/status.js';
import type { BotFailure } from './bots.js';
import { standingsView } from './standings-view.js';
import { isWaiting, type Player, type Standing, type TournamentData } from './tournament.js';

export interface TournamentProps extends TournamentData {
  downloads: Downloads;
  onPlay(): void;
  onStop(): void;
  onDealAgain(): void;
}

function failureText(t: Translator, failure: BotFailure): string {
  switch (failure.kind) {
    case 'run':
      return reasonOf(t, failure.result, false);
    case 'compile':
      return t.text('tournament.compile', { message: explainCompileError(t, failure.error) });
    case 'runtime':
      return t.text(`runtime.${failure.code}`, { language: LANGUAGES[failure.coding].name });
    case 'language':
      return t.text('tournament.language');
  }
}

function failuresView(t: Translator, players: readonly Player[]) {
  const items = players.flatMap(({ name, result }) =>
    result && result.kind !== 'won'
      ? html`<li><b><bdi>${name}</bdi>.</b> ${failureText(t, result)}</li>`
      : [],
  );
  if (items.length === 0) return nothing;
  return html`<section class="tournament-out"><h3>${t.text('tournament.out')}</h3><ul>${items}</ul></section>`;
}

function outcomeText(t: Translator, standings: readonly Standing[]): string {
  const [first, second] = standings;
  if (!first) return t.text('tournament.nobody');
  if (!second) return t.text('tournament.alone', { name: first.name });
  const count = standings.filter(({ place }) => place === 1).length;
  if (count > 1) return t.text('tournament.tie', { count });
  const isClear = standings.filter(({ isContender }) => isContender).length === 1;
  const args = { name: first.name, gap: t.decimal(second.gap, 2) };
  return t.text(isClear ? 'tournament.clear' : 'tournament.close', args);
}

function statusView(t: Translator, { players, standings, playing, downloads }: TournamentProps) {
  const total = players.length;
  const count = players.filter(({ result }) => result).length;
  if (playing === undefined) {
    const progress = t.text(count ? 'tournament.stopped' : 'tournament.ready', { count, total });
    return html`<p role="status">${count < total ? progress : outcomeText(t, standings)}</p>`;
  }
  const fetching = RUNTIME_IDS.find((id) => downloads[id].state.progress !== undefined);
  return fetching
    ? activity(
        t.text('work.downloading', { language: runtimeName(fetching) }),
        downloads[fetching].state.progress,
      )
    : activity(t.text('tournament.playing', { name: playing, count, total }), count / total);
}

function controlsView(t: Translator, props: TournamentProps) {
  const { players, playing, onPlay, onStop, onDealAgain } = props;
  const isBegun = players.some(({ result }) => result);
  const playLabel = t.text(isBegun ? 'tournament.resume' : 'tournament.start');
  const deal = () => button('dice', t.text('tournament.deal'), onDealAgain);
  // One place in the template, so that the first button keeps the focus as it changes.
  const buttons =
    playing !== undefined
      ? [button('stop', t.text('stop'), onStop, { primary: true })]
      : [
          ...(players.some(isWaiting)
            ? [button('play', playLabel, onPlay, { primary: true })]
            : []),
          ...(isBegun ? [deal()] : []),
        ];
  return html`<div class="actions">${buttons}</div>`;
}

/** Until there is a result: who plays, and what must be downloaded. */
function lineUpView(t: Translator, { players, downloads }: TournamentProps) {
  const waiting = players.filter(({ result }) => !result);
  const used: string[] = waiting
    .flatMap(({ bots }) => bots)
    .map(({ coding }) => LANGUAGES[coding].runtime);
  const sizes = RUNTIME_IDS.filter((id) => used.includes(id) && downloads[id].isNeeded).map((id) =>
    t.text('runtime.size', { language: runtimeName(id), size: downloads[id].megabytesLeft }),
  );
  if (waiting.length === 0) return nothing;
  return html`<div class="tournament-line-up">
    <ul>${waiting.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}</ul>
    <p class="help">${t.text('tournament.rule')} ${sizes.join(' ')}</p>
  </div>`;
}

export function tournamentView(t: Translator, props: TournamentProps) {
  const { seed, players, standings, error } = props;
  const expected = standings.length + players.filter(({ result }) => !result).length;
  const command = html`<code>seabattle judge gunner:seed=${seed}</code>`;
  return html`<div class="tournament-bar">${statusView(t, props)}${controlsView(t, props)}</div>
    ${refusalView(t, error)}
    ${standings.length ? standingsView(t, standings, expected) : lineUpView(t, props)}
    ${
      standings.length
        ? html`<p class="help">${t.text('tournament.bars')} ${t.text('tournament.repeat')} ${command}</p>`
        : nothing
    }
    ${failuresView(t, players)}`;
}
