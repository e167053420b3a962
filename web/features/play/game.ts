// A game as storage and links hold it. tests/formats keeps a sample of each.
import * as v from 'valibot';
import type { GameRecord, GameView, PlayRules, Side } from '../../../wasm/play-types.js';
import type { ShotLog } from '../../../wasm/review-types.js';
import { PRESETS, TOUCHING_RULES } from '../../ui/fleet/presets.js';

export const LEVELS = ['random', 'hunter', 'exact'] as const;
export type Level = (typeof LEVELS)[number];

export interface Game extends GameRecord {
  level: Level;
}

export const DEFAULT_RULES: PlayRules = { rows: 10, columns: 10, ...PRESETS.russian };
export const DEFAULT_LEVEL: Level = 'hunter';

// These bounds only keep absurd data from the core, which checks the rules.
const BOUND = 1000;
const integer = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(BOUND));
const cells = v.pipe(v.array(v.strictTuple([integer, integer])), v.maxLength(BOUND));
const ships = v.pipe(v.array(cells), v.maxLength(BOUND));

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  rows: integer,
  columns: integer,
  fleet: v.string(),
  touching: v.picklist(TOUCHING_RULES),
  level: v.picklist(LEVELS),
  player: ships,
  computer: ships,
  shots: cells,
});

export const rulesOf = ({ rows, columns, fleet, touching }: PlayRules): PlayRules => ({
  rows,
  columns,
  fleet,
  touching,
});

/** A game with what the core says of it. */
export interface Match {
  game: Game;
  view: GameView;
}

export const shotsOf = ({ shots }: GameView, side: Side) =>
  shots.filter((shot) => shot.side === side);

/** One side's shots, with the fleet that they were fired at. */
export function logOf({ game, view }: Match, side: Side): ShotLog {
  const { rows, columns, touching } = game;
  const ships = side === 'player' ? game.computer : game.player;
  return { rows, columns, touching, ships, shots: shotsOf(view, side).map(({ cell }) => cell) };
}
