// What is said of a game: whose turn it is, the last shots, and the result.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { GameShot, GameView, Side } from '../../../wasm/play-types.js';
import type { Cell } from '../../../wasm/types.js';
import type { Translator } from '../../lib/translator.js';
import { cellName } from '../../ui/board/coordinates.js';
import { icon } from '../../ui/widgets/icons.js';
import { shotsOf } from './game.js';

/** As many shots as a phone's line holds. */
const SHOTS_IN_LINE = 2;
const SHOTS_IN_LOG = 8;

/** A side's latest run of shots, with none of the other's between them. */
export function volleyOf({ shots }: GameView, side: Side): GameShot[] {
  let volley: GameShot[] = [];
  for (const [i, shot] of shots.entries()) {
    if (shot.side === side) volley = shots[i - 1]?.side === side ? [...volley, shot] : [shot];
  }
  return volley;
}

const shotText = (t: Translator, { cell, reply }: GameShot) =>
  `${cellName(t, cell)} — ${t.text(`play.reply.${reply}`)}`;

function volleyText(t: Translator, view: GameView, side: Side): string {
  const volley = volleyOf(view, side);
  const shots = volley.slice(-SHOTS_IN_LINE).map((shot) => shotText(t, shot));
  const cut = volley.length > shots.length ? '… ' : '';
  return `${t.text(`play.side.${side}`)}: ${cut}${shots.join(', ')}`;
}

function resultText(t: Translator, view: GameView): string {
  const count = shotsOf(view, view.turn).length;
  return t.text(`play.result.${view.turn}`, { count });
}

function linesOf(t: Translator, view: GameView, refusedCell: Cell | undefined): [string, string] {
  const last = view.shots.at(-1);
  if (view.isOver) return [t.text(`play.over.${view.turn}`), resultText(t, view)];
  if (view.conflict) return [t.text('play.place.mend'), t.message(view.conflict)];
  if (!last) return [t.text('play.turn.player'), t.text('play.start')];
  const isAgain = last.side === 'player' && view.turn === 'player';
  return [
    t.text(isAgain ? 'play.turn.again' : `play.turn.${view.turn}`),
    refusedCell
      ? t.text('play.known', { cell: cellName(t, refusedCell) })
      : volleyText(t, view, last.side),
  ];
}

export interface StatusProps {
  view: GameView;
  refusedCell: Cell | undefined;
  /** Whether the player's board is in front, to be arranged. */
  isPlacing: boolean;
}

export function statusView(t: Translator, { view, refusedCell, isPlacing }: StatusProps) {
  const [headline, detail] =
    isPlacing && !view.conflict
      ? [t.text('play.place.title'), t.text('play.place.help')]
      : linesOf(t, view, refusedCell);
  const mood = view.conflict ? 'conflict' : `${view.isOver ? 'won' : 'turn'}-${view.turn}`;
  const symbol = view.isOver ? (view.turn === 'player' ? 'star' : 'flag') : 'target';
  return html`<div class="game-status ${mood}">
    ${icon(view.conflict ? 'warning' : isPlacing ? 'move' : symbol)}
    <div><h2 tabindex="-1">${headline}</h2><p>${detail}</p></div>
  </div>`;
}

/** For a screen reader: each shot once, as it is fired, with what follows from it. */
export function logView(t: Translator, view: GameView) {
  const entry = ([, shot]: [number, GameShot]) => {
    const { side, reply } = shot;
    const sequel =
      reply === 'win'
        ? `${t.text(`play.over.${side}`)} ${resultText(t, view)}`
        : side === 'computer' && reply === 'miss' && t.text('play.turn.player');
    return html`<p>${t.text(`play.side.${side}`)}: ${shotText(t, shot)}. ${sequel || nothing}</p>`;
  };
  const latest = [...view.shots.entries()].slice(-SHOTS_IN_LOG);
  return html`<div class="visually-hidden" role="log" aria-label=${t.text('play.log')}>${repeat(latest, ([i]) => i, entry)}</div>`;
}
